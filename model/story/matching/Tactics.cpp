#include "story/matching/Tactics.h"

#include "story/matching/Leads.h"

namespace hearsay {
namespace {

constexpr int highestCost = Condition::highestCost + 1;

/// A belief is searched for in a whole mind, and so is dearer than a tie.
int costOf(const Condition& condition)
{
    const int cost = condition.cost();
    return cost == Condition::highestCost || condition.anyOf.front().form->test.reads == Reads::Belief ? cost + 1
                                                                                                       : cost;
}

/// The role that settles most lines by itself, and opens most leads to the others.
Slot bestToScan(const Rule& rule, SlotSet alreadyBound, SlotSet open)
{
    Slot best = omitted;
    int highest = -1;
    forEachSlot(open, [&](Slot slot) {
        const SlotSet bound = alreadyBound | setOf(slot);
        int score = 0;
        for (const Condition& condition : rule.conditions) {
            score += (condition.slotSet & setOf(slot)) != 0 && includes(bound, condition.slotSet) ? 4 : 0;
            forEachSlot(condition.slotSet & open & ~bound,
                        [&](Slot other) { score += leadTo(other, condition, bound) <= Lead::Earshot; });
        }
        if (score > highest) {
            best = slot;
            highest = score;
        }
    });
    return best;
}

} // namespace

Tactics::Point& Tactics::add(const Rule& rule, SlotSet bound)
{
    Point& point = *m_points.emplace_back(bound, std::make_unique<Point>(Point{bound})).second;
    point.checks.reserve(rule.conditions.size());
    for (int cost = 0; cost <= highestCost; ++cost) {
        for (const Condition& condition : rule.conditions) {
            if (includes(bound, condition.slotSet) && costOf(condition) == cost)
                point.checks.push_back({condition.slotSet, &condition});
        }
    }
    return point;
}

Tactics::Move Tactics::moveFrom(const Rule& rule, SlotSet bound)
{
    const SlotSet open = rule.needed & ~bound;
    Move move;
    Lead best = Lead::None;
    for (const Condition& condition : rule.conditions) {
        if (const Test* test = (open & ~allPeople) != 0 ? condition.offering() : nullptr;
            test != nullptr && (test->slotSet() & open) == setOf(test->whole))
            return {.offering = test};
        forEachSlot((condition.slotSet & bound) != 0 ? condition.slotSet & open & allPeople : 0, [&](Slot slot) {
            if (const Lead lead = leadTo(slot, condition, bound); lead < best) {
                best = lead;
                move = {.slot = slot, .lead = &condition};
            }
        });
    }
    return move.lead != nullptr ? move : Move{.slot = bestToScan(rule, bound, open & allPeople)};
}

} // namespace hearsay
