#include "formats/scenarios/Migration.h"

#include <algorithm>

namespace hearsay {
namespace {

bool uses(const Scenario& scenario, const std::string& word)
{
    const auto isInLine = [&](const std::string& line) {
        return line.find(word + '(') != std::string::npos || line.find(word + " (") != std::string::npos;
    };
    const auto isBelieved = [&](const PriorBelief& belief) { return belief.claim.kind == word; };
    return scenario.kinds.contains(word) || std::ranges::count(scenario.relationships, word, &Relationship::kind) > 0
           || std::ranges::count(scenario.history, word, &PastEvent::type) > 0
           || std::ranges::any_of(scenario.beliefs, isBelieved) || std::ranges::any_of(scenario.rules, isInLine);
}

/// Version 1 had no such kinds built in, so they were the author's own, and held both ways unless declared otherwise.
void keepOwnKinds(Scenario& scenario)
{
    for (const std::string word : {"parent", "sibling"}) {
        if (uses(scenario, word)) {
            KindSettings& kind = scenario.kinds[word];
            kind.oneWay = kind.oneWay.value_or(false);
            kind.is = "";
        }
    }
}

void takeAgesFromTraits(Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    std::vector<float> ages;
    for (const Person& person : scenario.people) {
        if (person.traits.contains("age"))
            ages.push_back(person.traits.at("age"));
    }
    if (!ages.empty() && std::ranges::min(ages) == 0 && std::ranges::max(ages) == 100) {
        diagnostics.warn(
            {.file = file, .field = "people"},
            "the trait \"age\" runs from exactly 0 to 100, so an import rescaled it, and it is not taken for "
            "years. Those who have it are of unknown age: import the cast again");
        for (Person& person : scenario.people.editAll())
            person.isAgeUnknown = !person.age && person.traits.contains("age");
        return;
    }
    for (Person& person : scenario.people.editAll()) {
        if (person.traits.contains("age") && !person.age)
            person.age = person.traits.at("age");
    }
}

} // namespace

Scenario migrated(Scenario scenario, const std::string& file, Diagnostics& diagnostics)
{
    if (scenario.sourceVersion.number == 1) {
        keepOwnKinds(scenario);
        takeAgesFromTraits(scenario, file, diagnostics);
    }
    return scenario;
}

} // namespace hearsay
