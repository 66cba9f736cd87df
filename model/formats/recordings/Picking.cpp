#include "formats/recordings/Picking.h"

#include "core/Text.h"
#include "formats/recordings/Conditions.h"
#include "story/matching/Solver.h"

#include <bit>

namespace hearsay {
namespace {

constexpr std::string_view pickedRole = "A";

/// A number counts by its value, so that 1 and 1.0 draw alike.
Random streamFor(const nlohmann::json& purpose, Random stream)
{
    if (purpose.is_number())
        return stream.with(std::bit_cast<std::uint64_t>(purpose.get<double>()));
    if (!purpose.is_structured())
        return stream.with(purpose.dump());
    for (const auto& member : purpose.items()) {
        if (member.key() != "count" && member.key() != "share" && !member.value().is_null())
            stream = streamFor(member.value(), stream.with(member.key()));
    }
    return stream;
}

/// Conditions on whoever might be picked.
struct Criterion {
    JsonField field;
    Rule rule;
    Slot slot = omitted;
};

std::optional<Criterion> criterionIn(const std::optional<JsonField>& field, std::string_view opening, const Run& run,
                                     Lexicon& lexicon, Diagnostics& diagnostics)
{
    if (!field)
        return std::nullopt;
    Rule rule = conditionsIn(*field, opening, run, lexicon, diagnostics);
    const std::optional<Slot> slot = named<Slot>(pickedRole, rule.roles);
    if (!slot)
        field->fail("this must speak of A, who stands for each person in turn");
    if ((rule.sorts[*slot] & sorts::person) == 0)
        field->fail("A stands for a person here");
    return Criterion{*field, std::move(rule), *slot};
}

bool isOneSum(const Criterion& by)
{
    const std::vector<Condition>& conditions = by.rule.conditions;
    return conditions.size() == 1 && conditions.front().anyOf.size() == 1 && by.rule.variables == setOf(by.slot)
           && by.rule.claimVariables.empty();
}

/// Those who have yet to come on stage are among them.
std::vector<PersonId> candidatesFor(const std::optional<Criterion>& when, std::span<const std::string> others,
                                    const Run& run)
{
    const Cast& cast = run.society().cast();
    const bool mayBeGone = when && (when->rule.mayBeGone & setOf(when->slot)) != 0;
    std::vector<PersonId> people;
    for (std::size_t i = 0; i < cast.size(); ++i) {
        const PersonId person(i);
        if (run.has(person) && (mayBeGone || cast.fateOf(person) == Fate::Living)
            && std::ranges::count(others, cast[person].id) == 0)
            people.push_back(person);
    }
    return people;
}

void keepThoseWhoFit(std::vector<PersonId>& people, const Criterion& when, const Situation& situation)
try {
    const Binding named = namedPeopleOf(when.rule, situation.society.cast()).value();
    TrialBudget budget;
    Solver solver(when.rule, situation, budget, setOf(when.slot));
    std::vector<Binding> ways;
    std::erase_if(people, [&](PersonId person) {
        ways.clear();
        if (Binding binding = named; bindRole(when.rule, binding, when.slot, person))
            solver.solve(binding, ways);
        return ways.empty();
    });
} catch (const Explosion& explosion) {
    when.field.fail(std::string("this cannot be worked out, because ") + explosion.what());
}

std::vector<PersonId> ranked(const std::vector<PersonId>& people, const std::optional<Criterion>& by, Random stream,
                             const Situation& situation)
{
    const Cast& cast = situation.society.cast();
    Binding binding = by ? namedPeopleOf(by->rule, cast).value() : Binding();
    std::vector<std::tuple<float, std::uint64_t, PersonId>> ranks;
    for (const PersonId person : people) {
        float shortfall = 0;
        if (by) { // It was read as "0 < SUM", whose test holds 0 - SUM.
            binding.set(by->slot, person);
            shortfall = valueOf(by->rule.conditions.front().anyOf.front().sum, binding, situation);
        }
        ranks.emplace_back(shortfall, stream.with(cast[person].luck).bits(), person);
    }
    std::ranges::sort(ranks);
    const auto inOrder = std::views::elements<2>(ranks);
    return {inOrder.begin(), inOrder.end()};
}

/// The society as it will be when all have come on stage, with any new words. Unset if it is so already.
std::optional<Society> completed(const Run& run, Lexicon lexicon)
{
    const Society& present = run.society();
    std::optional<Society> society;
    if (lexicon.size() > present.lexicon().size())
        society.emplace(present).setLexicon(std::move(lexicon));
    for (std::size_t i = 0; i < present.cast().size(); ++i) {
        if (const PersonId person(i); run.has(person) && !present.cast().isAdmitted(person))
            (society ? *society : society.emplace(present)).setAdmitted(person, true);
    }
    return society;
}

} // namespace

std::vector<std::string> pickedBy(JsonField& pick, const nlohmann::json& purpose, std::span<const std::string> others,
                                  const Run& run, Diagnostics& diagnostics)
{
    constexpr std::array<std::string_view, 4> keys{"when", "by", "count", "share"};
    for (const auto& [key, value] : pick.members()) { // A slip here would pick everybody.
        if (std::ranges::count(keys, key) == 0)
            value.fail(R"(people are picked with "when", "by", "count" and "share")" + didYouMean(key, keys));
    }
    const auto count = pick.find("count"), share = pick.find("share");
    if (count && share)
        pick.fail(R"(this has a "count" or a "share", and not both)");
    if (share)
        std::ignore = share->number(0, 1);
    Lexicon lexicon = run.society().lexicon();
    const auto when = criterionIn(pick.find("when"), {}, run, lexicon, diagnostics);
    const auto by = criterionIn(pick.find("by"), "0 < ", run, lexicon, diagnostics);
    if (by && !isOneSum(*by))
        by->field.fail(R"(this is one sum about A, such as "ties of A")");

    const std::optional<Society> copy = when || by ? completed(run, std::move(lexicon)) : std::nullopt;
    const std::optional<Perception> perception =
        when && when->rule.readsStage() ? std::optional(run.perception()) : std::nullopt;
    const Whereabouts nowhere;
    const Situation situation = readOnly(copy ? *copy : run.society(), perception ? *perception : nowhere);
    std::vector<PersonId> people = candidatesFor(when, others, run);
    if (when)
        keepThoseWhoFit(people, *when, situation);
    const Random stream = streamFor(purpose, Random(run.scenario().seed).with("pick").with(run.now()));
    people = ranked(people, by, stream, situation);

    const std::uint64_t wanted =
        count   ? count->count()
        : share ? static_cast<std::uint64_t>(std::llround(share->number() * static_cast<double>(people.size())))
                : people.size();
    std::vector<std::string> ids;
    for (std::size_t i = 0; i < people.size() && i < wanted; ++i)
        ids.push_back(run.society().cast()[people[i]].id);
    return ids;
}

} // namespace hearsay
