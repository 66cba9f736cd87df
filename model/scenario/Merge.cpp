#include "scenario/Merge.h"

#include "core/Text.h"

#include <set>

namespace hearsay {
namespace {

template <typename T>
void addMissing(std::vector<T>& list, const std::vector<T>& more)
{
    for (const T& entry : more) {
        if (std::ranges::count(list, entry) == 0)
            list.push_back(entry);
    }
}

void mergePeople(Scenario& scenario, std::vector<Person> people, const auto& warnOfClash)
{
    std::map<std::string, std::size_t> known;
    for (const Person& person : scenario.people)
        known.emplace(person.id, known.size());
    for (Person& person : people) {
        const Person bare{person.id};
        if (const auto found = known.find(person.id); found == known.end())
            scenario.people.push_back(std::move(person));
        else if (Person& existing = scenario.people[found->second]; existing == bare)
            existing = std::move(person);
        else if (person != bare && person != existing)
            warnOfClash("description of " + inQuotes(person.id));
    }
}

void mergeRelationships(Scenario& scenario, std::vector<Relationship> relationships, const auto& warnOfClash)
{
    using Direction = std::pair<std::string, std::string>;
    std::map<Direction, float> strengths;
    std::set<std::pair<Direction, std::string>> ties;
    for (const Relationship& each : scenario.relationships) {
        const Direction there{each.from, each.to};
        const Direction back{each.to, each.from};
        ties.insert({{there, each.kind}, {scenario.isOneWay(each.kind) ? there : back, each.kind}});
        if (each.strength)
            strengths[there] = *each.strength;
        if (const auto strength = scenario.strengthBackOf(each))
            strengths[back] = *strength;
    }
    const auto disagrees = [&](const Direction& direction, std::optional<float> strength) {
        return strength && strengths.contains(direction) && strengths[direction] != *strength;
    };
    for (Relationship& each : relationships) {
        if (disagrees({each.from, each.to}, each.strength)
            || disagrees({each.to, each.from}, scenario.strengthBackOf(each))) {
            warnOfClash("strength between " + inQuotes(each.from) + " and " + inQuotes(each.to));
            each.strength = each.strengthBack = std::nullopt;
        }
        if (!ties.contains({{each.from, each.to}, each.kind}))
            scenario.relationships.push_back(std::move(each));
    }
}

} // namespace

void mergeInto(Scenario& scenario, Scenario addition, const std::string& file, Diagnostics& diagnostics)
{
    const auto warnOfClash = [&](const std::string& what) {
        diagnostics.warn({file}, "left out its " + what + ", which differs from that of an earlier file");
    };
    const Scenario defaults;
    const auto mergeSetting = [&]<typename T>(T Scenario::* member, const std::string& name) {
        if (scenario.*member == defaults.*member)
            scenario.*member = std::move(addition.*member);
        else if (addition.*member != defaults.*member && addition.*member != scenario.*member)
            warnOfClash(name);
    };
    mergeSetting(&Scenario::title, "title");
    mergeSetting(&Scenario::seed, "seed");
    mergeSetting(&Scenario::stage, "stage");
    mergeSetting(&Scenario::crowd, "crowd");
    mergeSetting(&Scenario::society, "society");
    mergeSetting(&Scenario::packs, "list of packs");
    scenario.kinds.merge(addition.kinds);
    scenario.unknown.merge(addition.unknown);
    mergePeople(scenario, std::move(addition.people), warnOfClash);
    mergeRelationships(scenario, std::move(addition.relationships), warnOfClash);
    addMissing(scenario.history, addition.history);
    addMissing(scenario.beliefs, addition.beliefs);
    addMissing(scenario.rulesOff, addition.rulesOff);
    if (addition.rules != scenario.rules)
        scenario.rules.insert(scenario.rules.end(), addition.rules.begin(), addition.rules.end());
}

} // namespace hearsay
