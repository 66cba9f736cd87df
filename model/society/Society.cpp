#include "society/Society.h"

namespace hearsay {

bool Society::isTrue(const Claim& question) const
{
    if (question.negated)
        return !isTrue(question.opposite());
    return m_deeds.find(question) != nullptr
           || (lexicon[question.kind].isRelationship
               && m_relationships.anyTie(question, [](const Claim&, const Tie&) { return true; }));
}

std::optional<Stance> Society::certainty(PersonId holder, const Claim& question) const
{
    std::optional<Stance> certain;
    if (question.negated) {
        if (lexicon.isOwnAffair(question, holder) && isTrue(question))
            certain = {100, question, Verdict::Correct};
    } else if (lexicon[question.kind].isRelationship) {
        m_relationships.anyTie(question, [&](const Claim& claim, const Tie& tie) {
            if (!tie.isSecret || lexicon.isOwnAffair(claim, holder))
                certain = {100, claim, Verdict::Correct, tie.origin};
            return certain.has_value();
        });
    }
    return certain;
}

Stance Society::stance(PersonId holder, const Claim& question) const
{
    if (const auto certain = certainty(holder, question))
        return *certain;
    Stance firmest{.claim = question};
    for (const Belief& belief : minds.of(holder)) {
        if (lexicon.answers(belief.claim, question) && belief.confidence > firmest.confidence) {
            const bool isAsAsked =
                (!question.a || question.a == belief.claim.a) && (!question.b || question.b == belief.claim.b);
            firmest = {belief.confidence, isAsAsked ? belief.claim : belief.claim.reversed(), belief.verdict(),
                       belief.moment};
        }
    }
    return firmest;
}

std::vector<Belief> Society::privateKnowledgeOf(PersonId holder) const
{
    std::vector<Belief> known;
    for (const auto& [other, bond] : m_relationships.bondsOf(holder)) {
        for (const Tie& tie : bond->ties) {
            if (!tie.isSecret || !tie.isOutward)
                continue;
            known.push_back({lexicon.canonical({tie.kind, holder, other}), 100, true, true, true, tie.origin});
            known.back().addEvidence({.t = tie.origin ? chronicle[tie.origin].t : 0});
        }
    }
    for (const Belief& belief : minds.of(holder)) {
        if (!certainty(holder, belief.claim))
            known.push_back(belief);
    }
    return known;
}

PersonId Society::addPerson(Identity identity)
{
    m_relationships.addPerson();
    m_deeds.addPerson();
    minds.addPerson();
    return m_cast.add(std::move(identity));
}

void Society::setOnStage(PersonId person, bool isOnStage)
{
    m_cast.setOnStage(person, isOnStage);
    if (isOnStage)
        news.changes.push_back({.kind = Change::Kind::Arrival, .a = person});
}

void Society::setNumber(PersonId person, Word name, float value)
{
    value = std::clamp(value, 0.0F, 100.0F);
    if (value == m_cast.number(person, name))
        return;
    m_cast.setNumber(person, name, value);
    news.changes.push_back({Change::Kind::Number, name, person});
}

void Society::setStrength(PersonId from, PersonId to, float strength)
{
    strength = std::clamp(strength, -100.0F, 100.0F);
    if (from == to || strength == m_relationships.strength(from, to))
        return;
    m_relationships.setStrength(from, to, strength);
    news.changes.push_back({Change::Kind::Strength, {}, from, to});
}

void Society::link(const Claim& relationship, bool isSecret, MomentId origin)
{
    const auto& [kind, a, b, negated] = relationship;
    const Tie* existing = m_relationships.tie(relationship);
    if (a == b || (existing != nullptr && existing->isSecret == isSecret))
        return;
    lexicon[kind].isRelationship = true;
    m_relationships.link(a, b, {kind, true, isSecret, origin}, lexicon[kind].isOneWay);
    news.changes.push_back({Change::Kind::Truth, kind, a, b});
}

void Society::unlink(const Claim& relationship)
{
    const auto& [kind, a, b, negated] = relationship;
    if (m_relationships.tie(relationship) == nullptr)
        return;
    m_relationships.unlink(a, b, kind, lexicon[kind].isOneWay);
    news.changes.push_back({Change::Kind::Truth, kind, a, b});
}

void Society::recordDeed(const Event& event)
{
    const Claim deed{event.type, event.actor, event.target};
    bool isNew = m_deeds.record(deed, event.moment);
    if (event.target && (event.hasTag(words::mutual) || lexicon.isSymmetric(event.type)))
        isNew = m_deeds.record(deed.reversed(), event.moment) || isNew;
    if (isNew)
        news.changes.push_back({Change::Kind::Truth, event.type, event.actor, event.target});
}

} // namespace hearsay
