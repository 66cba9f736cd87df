#include "story/rules/PlotLinks.h"

#include "core/Text.h"

#include <set>
#include <unordered_map>

namespace hearsay {

namespace {

void findFollowers(std::vector<Rule>& rules)
{
    std::unordered_map<std::string_view, Rule*> byName;
    for (Rule& rule : rules) {
        rule.plot.followers.clear();
        byName.emplace(rule.name, &rule);
    }
    for (std::size_t index = 0; index < rules.size(); ++index) {
        for (const std::string& name : std::set(rules[index].plot.after.begin(), rules[index].plot.after.end())) {
            if (const auto earlier = byName.find(name); earlier != byName.end())
                earlier->second->plot.followers.push_back(index);
        }
    }
}

std::set<std::size_t> rulesOfPlot(const std::vector<Rule>& rules, std::size_t opener)
{
    std::set<std::size_t> found{opener};
    for (std::vector unvisited{opener}; !unvisited.empty();) {
        const Rule& rule = rules[unvisited.back()];
        unvisited.pop_back();
        std::ranges::copy_if(rule.plot.followers, std::back_inserter(unvisited),
                             [&](std::size_t follower) { return found.insert(follower).second; });
    }
    return found;
}

} // namespace

void linkPlots(std::vector<Rule>& rules)
{
    findFollowers(rules);
    std::vector<bool> isReached(rules.size());
    for (std::size_t opener = 0; opener < rules.size(); ++opener) {
        std::set<std::string> named;
        for (const std::size_t index :
             rules[opener].opensPlot() ? rulesOfPlot(rules, opener) : std::set<std::size_t>()) {
            const Rule& rule = rules[index];
            isReached[index] = true;
            forEachSlot(rule.needed & allPeople & ~rule.variables,
                        [&](Slot slot) { named.insert(rule.roles[slot].substr(1)); });
        }
        rules[opener].plot.namedPeople = {named.begin(), named.end()};
    }
    const auto isStranded = [&, first = rules.data()](const Rule& rule) {
        return rule.isBeat() && !isReached[static_cast<std::size_t>(&rule - first)];
    };
    if (std::erase_if(rules, isStranded) > 0)
        findFollowers(rules);
}

void handDown(std::vector<Rule>& rules, const std::function<bool(const Rule&, Rule&)>& hand)
{
    for (bool isSettled = false; !std::exchange(isSettled, true);) {
        for (const Rule& earlier : rules) {
            for (const std::size_t follower : earlier.plot.followers)
                isSettled = !hand(earlier, rules[follower]) && isSettled;
        }
    }
}

Slot slotInherited(const Rule& earlier, Slot slot, const Rule& beat)
{
    const bool isClaim = slot >= personSlots;
    const std::optional<Slot> found = isClaim
                                          ? named<Slot>(earlier.claimVariables[slot - personSlots], beat.claimVariables)
                                      : slot >= 0 ? named<Slot>(earlier.roles[slot], beat.roles)
                                                  : std::nullopt;
    const Slot own = found ? *found + (isClaim ? personSlots : 0) : omitted;
    return (setOf(own) & beat.plot.inherited) != 0 ? own : omitted;
}

} // namespace hearsay
