#include "story/matching/Triggers.h"

namespace hearsay {
namespace {

/// A change need not name anybody where a rule says `_`.
Slot optional(Slot slot)
{
    return slot == anybody ? omitted : slot;
}

} // namespace

Triggers::Triggers(const RuleBook& book, bool pollsStage)
{
    for (std::size_t index = 0; index < book.rules.size(); ++index) {
        const Rule& rule = book.rules[index];
        for (const Step& step : rule.steps) {
            listen(index, step.on);
            for (const EventPattern& veto : step.unless)
                listen(index, veto);
        }
        if (!rule.steps.empty() || (pollsStage && (rule.readsStage() || rule.paced)))
            continue;
        forEachSlot(rule.needed & allPeople,
                    [&](Slot slot) { m_readers[{Change::Kind::Arrival, {}}].insert({index, slot}); });
        for (const Condition& condition : rule.conditions) {
            for (const Test& test : condition.anyOf) {
                read(index, test);
                if (test.form->test.reads == Reads::Truth || test.whole != omitted)
                    forEachSlot(condition.knowers, [&](Slot knower) { readClaim(index, test.claim, knower); });
            }
        }
    }
    const std::set<std::size_t> toAnyEvent = m_listeners[Word()];
    for (auto& [type, rules] : m_listeners) {
        if (type != words::learns && type != words::doubts)
            rules.insert(toAnyEvent.begin(), toAnyEvent.end());
    }
}

const std::set<std::size_t>& Triggers::listenersTo(const Event& event) const
{
    const auto found = m_listeners.find(event.type);
    return found != m_listeners.end() ? found->second : m_listeners.at(Word());
}

void Triggers::listen(std::size_t rule, const EventPattern& pattern)
{
    m_listeners[pattern.type].insert(rule);
}

void Triggers::readClaim(std::size_t rule, const ClaimPattern& claim, Slot holder)
{
    // Either order may be the one that matters, as the claim may hold both ways.
    for (const auto& [a, b] : {std::pair(claim.a, claim.b), std::pair(claim.b, claim.a)}) {
        m_readers[{Change::Kind::Truth, claim.kind}].insert({rule, optional(a), optional(b)});
        if (holder != omitted)
            m_readers[{Change::Kind::Belief, claim.kind}].insert({rule, optional(a), optional(b), holder});
    }
}

void Triggers::read(std::size_t rule, const Test& test)
{
    switch (test.form->test.reads) {
    case Reads::Numbers:
        for (const Quantity& term : test.sum) {
            if (term.name)
                m_readers[{Change::Kind::Number, term.name}].insert({rule, term.a});
            else if (term.kind == Quantity::Kind::Strength)
                m_readers[{Change::Kind::Strength, {}}].insert({rule, term.a, term.b});
            else if (term.kind == Quantity::Kind::Ties)
                readClaim(rule, {.a = term.a, .b = anybody}, omitted);
            else if (term.claim.isGiven())
                readClaim(rule, term.claim, term.a);
        }
        break;
    case Reads::Truth: readClaim(rule, test.claim, omitted); break;
    case Reads::Belief: readClaim(rule, test.claim, test.a); break;
    case Reads::Ties:
        if (test.form->test.lead == Lead::Contacts) {
            readClaim(rule, {.a = test.a, .b = test.b}, omitted);
        } else {
            readClaim(rule, {.a = test.a, .b = anybody}, omitted);
            readClaim(rule, {.a = anybody, .b = test.b}, omitted);
        }
        break;
    case Reads::Person:
    case Reads::Sightings:
    case Reads::Stage: break;
    }
}

} // namespace hearsay
