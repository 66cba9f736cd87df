#include "story/matching/Conditions.h"

namespace hearsay {

bool holds(const Test& test, const Binding& binding, const Situation& situation)
{
    return test.form->test.holds(test, binding, situation) != test.negated;
}

bool holds(const Condition& condition, const Binding& binding, const Situation& situation)
{
    for (const Test& test : condition.anyOf) {
        bool isSo = holds(test, binding, situation);
        const auto isKnownTo = isSo && condition.knowers != 0 && !test.negated ? test.form->test.isKnownTo : nullptr;
        forEachSlot(isKnownTo != nullptr ? condition.knowers : 0,
                    [&](Slot slot) { isSo = isSo && isKnownTo(binding[slot], test, binding, situation); });
        if (isSo)
            return true;
    }
    return false;
}

std::optional<Binding> namedPeopleOf(const Rule& rule, const Cast& cast)
{
    Binding binding;
    const SlotSet named = rule.needed & allPeople & ~rule.variables;
    forEachSlot(named, [&](Slot slot) { binding.set(slot, cast.find(rule.roles[slot].substr(1), rule.sorts[slot])); });
    return binding.bound() == named ? std::optional(binding) : std::nullopt;
}

bool hasItsTies(const Rule& rule, const Society& society)
{
    return std::ranges::all_of(rule.neededTies, [&](Word kind) {
        return society.relationships().isInUse(kind) || society.deeds().hasHappened(kind);
    });
}

TiesOfRole::TiesOfRole(const Rule& rule, Slot slot, const Society& society) : m_relationships(society.relationships())
{
    if (rule.neededTies.empty() || slot < 0)
        return;
    for (const Condition& condition : rule.conditions) {
        const Test* fact = (condition.slotSet & setOf(slot)) != 0 ? condition.plainly(Reads::Truth) : nullptr;
        if (fact != nullptr && (fact->claim.a == slot || fact->claim.b == slot) && !fact->claim.negated
            && std::ranges::count(rule.neededTies, fact->claim.kind) > 0
            && !society.deeds().hasHappened(fact->claim.kind) && m_count < m_kinds.size())
            m_kinds[m_count++] = fact->claim.kind;
    }
}

bool bindRole(const Rule& rule, Binding& binding, Slot slot, SubjectId subject)
{
    if (slot < 0 || !subject)
        return slot == omitted || (slot == anybody && subject);
    if (binding.has(slot))
        return binding[slot] == subject;
    if (!isOf(rule.sorts[slot], subject) || binding.holds(subject, rule.variables))
        return false;
    binding.set(slot, subject);
    return true;
}

Binding unordered(const Rule& rule, Binding binding)
{
    const SlotSet slotSet = binding.bound() & rule.variables;
    std::vector<SubjectId> people;
    forEachSlot(slotSet, [&](Slot slot) { people.push_back(binding[slot]); });
    std::ranges::sort(people);
    auto next = people.begin();
    forEachSlot(slotSet, [&](Slot slot) { binding.set(slot, *next++); });
    return binding;
}

} // namespace hearsay
