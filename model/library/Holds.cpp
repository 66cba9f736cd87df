#include "library/Holds.h"

#include "core/Text.h"
#include "formats/logs/RunLogs.h"
#include "formats/recordings/Ids.h"
#include "speech/Senses.h"
#include "story/matching/Solver.h"
#include "story/rules/LineSetBuilder.h"
#include "story/rules/Roles.h"
#include "story/syntax/LineParser.h"

namespace hearsay {
namespace {

/// They are read as the conditions of a line with no words.
Rule ruleFrom(const JsonField& field, const Run& run, Lexicon& lexicon, Diagnostics& diagnostics)
{
    constexpr std::size_t longest = 4000;
    std::vector<std::string> conditions;
    for (const std::string text = field.text(); const std::string_view each : linesOf(text)) {
        if (!trimmed(each).empty())
            conditions.emplace_back(each);
    }
    if (conditions.empty() || field.text().size() > longest)
        field.fail(conditions.empty() ? "this needs a condition" : "this is " + overLimit(longest, "bytes"));
    const syntax::Line line =
        syntax::parseLine("\"\" if " + joined(conditions, " and "), {syntax::Clause::Lines, syntax::Clause::Lines});
    if (line.fault)
        field.fail(line.fault->cause);
    std::vector<Mention> mentions;
    LineSet::Line built;
    try {
        built = buildLine(line, {}, {{}, lexicon, mentions, run.society().canon().words(), {}, Succession({})});
        settleRoles(built, lexicon);
    } catch (const InputError& error) {
        field.fail(error.errors().front().cause);
    }
    for (const Mention& mention : mentions) {
        const auto isOf = [&](Mention::Kind kind) { return mention.kind == kind; };
        if (isOf(Mention::Kind::Claim))
            checkKind(mention.word, field, run, diagnostics);
        else if (isOf(Mention::Kind::Person) || isOf(Mention::Kind::Place) || isOf(Mention::Kind::Group))
            checkId(mention.word.substr(mention.word.starts_with('@') ? 1 : 0), sorts::anyRole, field, run);
        else if (isOf(Mention::Kind::Trait) && !run.society().lexicon().find(mention.word))
            diagnostics.warn(field.location(), "nobody has the trait " + inQuotes(mention.word)
                                                   + didYouMean(mention.word, builtInTraits));
    }
    const auto isUntracked = [&](const Test& test) {
        const Lexicon& own = run.society().lexicon();
        const bool isKept = own.tracksKnowingOfAll
                            || (!test.claim.isVariable() && test.claim.kind.index() < own.size()
                                && own[test.claim.kind].isKnowingAskedAbout);
        return (test.form->test.reads == Reads::Sightings && !run.society().sightings().areUsed)
               || (test.form->test.reads == Reads::Belief && test.b != omitted && !isKept);
    };
    for (const Condition& condition : built.rule.conditions) {
        if (std::ranges::any_of(condition.anyOf, isUntracked))
            field.fail("people keep track of " + inQuotes(condition.text)
                       + " only if a rule or a set of lines asks the same");
    }
    return std::move(built.rule);
}

JsonText waysOf(const Rule& rule, const JsonField& field, const Situation& situation)
{
    std::vector<Binding> casts;
    TrialBudget budget;
    try {
        if (const std::optional<Binding> named = namedPeopleOf(rule, situation.society.cast()))
            Solver(rule, situation, budget).solve(*named, casts);
    } catch (const Explosion& explosion) {
        field.fail(std::string("this cannot be answered, because ") + explosion.what());
    }
    std::ranges::sort(casts);
    casts.erase(std::ranges::unique(casts).begin(), casts.end());
    return JsonText::list(casts, [&](const Binding& cast) {
        JsonText json = JsonText::object();
        forEachSlot(rule.variables,
                    [&](Slot slot) { json.add(rule.roles[slot], situation.society.cast()[cast[slot]].id); });
        forEachSlot(rule.needed & ~allPeople, [&](Slot slot) {
            json.add(rule.claimVariables[slot - personSlots], claimJson(cast.claim(slot), situation.society));
        });
        return json;
    });
}

} // namespace

JsonText Holds::answer(const JsonField& conditions, const Run& run, Diagnostics& diagnostics)
{
    constexpr std::size_t mostKept = 2000;
    if (std::exchange(m_scenario, run.sharedScenario()) != run.sharedScenario() || m_rules.size() > mostKept)
        m_rules.clear();
    const Senses senses(run);
    auto known = m_rules.find(conditions.text());
    if (known == m_rules.end()) {
        Lexicon lexicon = run.society().lexicon();
        Rule rule = ruleFrom(conditions, run, lexicon, diagnostics);
        if (lexicon.size() > run.society().lexicon().size()) { // The run must not learn a word by being asked.
            Society wiser = run.society();
            wiser.setLexicon(std::move(lexicon));
            return waysOf(rule, conditions, {wiser, senses.neededBy(rule)});
        }
        known = m_rules.emplace(conditions.text(), std::move(rule)).first;
    }
    return waysOf(known->second, conditions, readOnly(run.society(), senses.neededBy(known->second)));
}

} // namespace hearsay
