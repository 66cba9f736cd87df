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
        if (!rule.steps.empty() || (pollsStage && (rule.readsStage() || rule.paced)))
            continue;
        forEachSlot(rule.needed & allPeople, [&](Slot slot) { add(Change::Kind::Arrival, {}, {index, slot}); });
        for (const Condition& condition : rule.conditions) {
            for (const Test& test : condition.anyOf) {
                read(index, test);
                if (test.form->test.reads == Reads::Truth || test.whole != omitted)
                    forEachSlot(condition.knowers, [&](Slot knower) { readClaim(index, test.claim, knower); });
            }
        }
    }
    gatherListeners(book);
}

void Triggers::gatherListeners(const RuleBook& book)
{
    std::map<Word, std::set<std::size_t>> byType{{Word(), {}}, {words::learns, {}}, {words::doubts, {}}};
    for (std::size_t index = 0; index < book.rules.size(); ++index) {
        for (const Step& step : book.rules[index].steps) {
            byType[step.on.type].insert(index);
            for (const EventPattern& veto : step.unless)
                byType[veto.type].insert(index);
        }
    }
    const std::set<std::size_t> toAnyEvent = byType[Word()];
    for (auto& [type, rules] : byType) {
        if (type != words::learns && type != words::doubts)
            rules.insert(toAnyEvent.begin(), toAnyEvent.end());
        std::vector<Listener>& listeners = m_listeners[type];
        for (const std::size_t index : rules) {
            const EventPattern& first = book.rules[index].steps.front().on;
            listeners.push_back({index, !book.rules[index].isBeat() && (!first.type || first.type == type),
                                 first.about && !first.about->isVariable() ? first.about->kind : Word()});
        }
    }
}

std::span<const Triggers::Listener> Triggers::listenersTo(const Event& event) const
{
    const auto found = m_listeners.find(event.type);
    return found != m_listeners.end() ? found->second : m_listeners.at(Word());
}

void Triggers::readClaim(std::size_t rule, const ClaimPattern& claim, Slot holder)
{
    // Either order may be the one that matters, as the claim may hold both ways.
    for (const auto& [a, b] : {std::pair(claim.a, claim.b), std::pair(claim.b, claim.a)}) {
        add(Change::Kind::Truth, claim.kind, {rule, optional(a), optional(b)});
        if (holder != omitted)
            add(Change::Kind::Belief, claim.kind, {rule, optional(a), optional(b), holder});
    }
}

void Triggers::read(std::size_t rule, const Test& test)
{
    switch (test.form->test.reads) {
    case Reads::Numbers:
        for (const Quantity& term : test.sum) {
            if (term.name)
                add(Change::Kind::Number, term.name, {rule, term.a});
            else if (term.kind == Quantity::Kind::Strength)
                add(Change::Kind::Strength, {}, {rule, term.a, term.b});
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
