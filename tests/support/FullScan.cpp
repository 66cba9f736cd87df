#include "support/FullScan.h"

namespace hearsay::test {
namespace {

/// What a claim variable stands for is no common knowledge: one of those who are said to believe it must hold it for
/// themselves.
std::set<Claim> claimsFor(const Rule& rule, const Binding& people, const Situation& situation)
{
    const Society& society = situation.society;
    std::set<Claim> claims;
    for (const Condition& condition : rule.conditions) {
        if (const Test* test = condition.offering())
            std::ranges::copy(test->form->test.offers(*test, people, situation), std::inserter(claims, claims.end()));
        const Test* line = condition.plainly(Reads::Belief);
        if (line == nullptr || !line->claim.isVariable())
            continue;
        for (const Belief& belief : society.privateKnowledgeOf(people[line->a]))
            claims.insert(line->claim.negated ? belief.claim.opposite() : belief.claim);
    }
    return claims;
}

void scan(const Rule& rule, const Situation& situation, const Binding& binding, SlotSet justBound,
          std::set<Binding>& found)
{
    for (const Condition& condition : rule.conditions) {
        const bool isDue =
            includes(binding.bound(), condition.slotSet) && (justBound == 0 || (condition.slotSet & justBound) != 0);
        if (isDue && !holds(condition, binding, situation))
            return;
    }
    const SlotSet open = rule.needed & ~binding.bound();
    if (open == 0) {
        found.insert(binding.only(~rule.picked));
        return;
    }
    const Slot slot = std::countr_zero(open);
    if (slot >= personSlots) {
        for (const Claim& meant : claimsFor(rule, binding, situation)) {
            Binding next = binding;
            next.set(slot, meant);
            scan(rule, situation, next, setOf(slot), found);
        }
        return;
    }
    const Cast& cast = situation.society.cast();
    for (const Sort sort : allSorts) {
        for (std::size_t i = 0; i < cast.count(sort); ++i) {
            if (Binding next = binding;
                canFill(rule, cast, slot, subjectId(sort, i)) && bindRole(rule, next, slot, subjectId(sort, i)))
                scan(rule, situation, next, setOf(slot), found);
        }
    }
}

} // namespace

std::vector<Match> fullScan(const RuleBook& book, const Situation& situation)
{
    std::vector<Match> matches;
    for (std::size_t index = 0; index < book.rules.size(); ++index) {
        const Rule& rule = book.rules[index];
        std::set<Binding> found;
        if (const auto named = namedPeopleOf(rule, situation.society.cast());
            named && rule.steps.empty() && !rule.paced)
            scan(rule, situation, *named, 0, found);
        for (const Binding& people : found)
            matches.push_back({index, people});
    }
    return matches;
}

} // namespace hearsay::test
