#include "simulation/NearMisses.h"

#include <algorithm>
#include <utility>

namespace hearsay {
namespace {

/// Each way to give the people roles of the rule.
std::vector<Binding> bindingsOf(const Rule& rule, const Cast& everybody, const std::vector<std::string>& people)
{
    std::vector<Binding> bindings;
    if (const std::optional<Binding> named = namedPeopleOf(rule, everybody))
        bindings.push_back(*named);
    for (const std::string& id : people) {
        const PersonId person = everybody.find(id);
        for (const Binding& partial : std::exchange(bindings, {})) {
            forEachSlot(person ? rule.needed & allPeople : 0, [&](Slot slot) {
                if (Binding fuller = partial; bindRole(rule, fuller, slot, person))
                    bindings.push_back(fuller);
            });
        }
    }
    return bindings;
}

/// Lines left to pass, and then the more passed the nearer. A rule that has had its turn is no miss, so comes last.
auto distanceOf(const NearMiss& miss)
{
    return std::tuple(miss.diagnosis.isResting, miss.linesPassed() == 0,
                      miss.diagnosis.lines.size() - miss.linesPassed(), -static_cast<int>(miss.linesPassed()));
}

} // namespace

std::vector<NearMiss> nearMisses(Simulation& run, const std::vector<std::string>& people, const std::stop_token& stop)
{
    std::vector<NearMiss> misses;
    for (const Rule& rule : run.rules().rules) {
        std::vector<NearMiss> tries;
        for (const Binding& binding : bindingsOf(rule, run.society().cast(), people)) {
            if (!rule.wordings.empty() && !stop.stop_requested())
                tries.push_back({rule.name, run.diagnose(rule, binding)});
        }
        if (!tries.empty())
            misses.push_back(*std::ranges::min_element(tries, {}, distanceOf));
    }
    std::ranges::stable_sort(misses, {}, distanceOf);
    return misses;
}

} // namespace hearsay
