#include "party/CaseSearch.h"

#include "core/Text.h"
#include "party/PartyWords.h"

#include <mutex>
#include <tbb/parallel_for.h>

namespace hearsay::party {
namespace {

constexpr std::size_t mostOffered = 5;
constexpr std::array<std::string_view, 9> flawNames{"no killing", "two killings",  "witnessed",
                                                    "no scene",   "unfit culprit", "too few",
                                                    "too many",   "asleep",        "unsolved"};

std::string withLimits(std::string_view heading, std::string_view key)
{
    return phrase(heading, key,
                  {{"most", std::to_string(mostGuests)},
                   {"fewest", std::to_string(fewestSuspects)},
                   {"minutes", numberText(longestWaitForKilling / 60)}});
}

bool anyRuleKills(const RunSetup& setup)
{
    const Word kill = setup.lexicon.find("kill");
    return kill && std::ranges::any_of(setup.rules->rules, [&](const Rule& rule) {
               return std::ranges::any_of(rule.effects,
                                          [&](const Effect& effect) { return effect.event.type == kill; });
           });
}

/// What can be told without playing, which for a town would take minutes.
std::optional<std::string_view> plainFlawOf(const RunSetup& setup, std::span<const TimedInput> inputs)
{
    const auto present = std::ranges::count_if(setup.scenario->people, [](const Person& person) {
        return !person.absent && !person.dead && person.likelyAge() >= infantAge;
    });
    if (inputs.empty() && !anyRuleKills(setup))
        return "no rule";
    return std::cmp_greater(present, mostGuests + 1) ? std::optional<std::string_view>("too many") : std::nullopt;
}

} // namespace

std::string Findings::whyNot() const
{
    std::vector<std::pair<Flaw, std::size_t>> ranked(flaws.begin(), flaws.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Flaw, std::size_t>::second);
    std::vector<std::string> reasons;
    for (const auto& [flaw, count] : ranked)
        reasons.push_back((tries > 1 ? "in " + withThousands(count) + ", " : "")
                          + withLimits("flaw", nameOf(flaw, flawNames)));
    return joined(reasons, "; ");
}

std::string Findings::whyNone() const
{
    if (flaws.empty())
        return withLimits("mend", obstacle);
    const std::string first = std::to_string(firstSeed);
    if (tries == 1)
        return "Seed " + first + " makes no party: " + whyNot() + ". " + withLimits("mend", "seed");
    const Flaw commonest = std::ranges::max_element(flaws, {}, [](const auto& each) { return each.second; })->first;
    return "None of seeds " + first + " to " + std::to_string(firstSeed + tries - 1) + " makes a party: " + whyNot()
           + ". " + withLimits("mend", nameOf(commonest, flawNames));
}

Findings findCases(const RunSetup& setup, std::span<const TimedInput> inputs, std::size_t tries,
                   const std::function<void(std::size_t)>& report, const std::stop_token& stop)
{
    Findings findings{.firstSeed = setup.scenario->seed, .tries = tries};
    if (const auto flaw = plainFlawOf(setup, inputs)) {
        findings.obstacle = *flaw;
        return findings;
    }
    std::map<std::pair<int, std::size_t>, Case> ranked;
    std::size_t played = 0;
    std::mutex counting;
    tbb::parallel_for(std::size_t{0}, tries, [&](std::size_t index) {
        if (stop.stop_requested())
            return;
        std::variant<Case, Flaw> found = caseOf(withSeed(setup, findings.firstSeed + index), inputs, stop);
        const std::scoped_lock lock(counting);
        if (Case* mystery = std::get_if<Case>(&found)) {
            const int merit = mystery->merit();
            ranked.emplace(std::pair(-merit, index), std::move(*mystery));
            ++findings.solvable;
        } else {
            ++findings.flaws[std::get<Flaw>(found)];
        }
        if (ranked.size() > mostOffered)
            ranked.erase(std::prev(ranked.end()));
        if (report)
            report(++played);
    });
    for (auto& [rank, mystery] : ranked)
        findings.best.push_back(std::move(mystery));
    return findings;
}

std::string adviceOn(const Case& mystery)
{
    const bool isAsleep = mystery.evening.isHouseAsleep(mystery.evening.traces.front().minute);
    return isAsleep ? phrase("advice", "asleep") + ' ' + phrase("mend", "asleep") : "";
}

std::string summaryOf(const Case& mystery)
{
    return counted(mystery.evening.guests.size(), "guest", "guests") + ", "
           + counted(mystery.testimony.clues.size(), "clue card", "clue cards") + ", "
           + counted(mystery.redHerrings().size(), "red herring", "red herrings");
}

} // namespace hearsay::party
