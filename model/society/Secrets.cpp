// The part of a society that knows which secrets there are, and whose.

#include "society/Society.h"

namespace hearsay {

Claim Society::claimOf(const Secret& secret) const
{
    Subjects people;
    std::ranges::transform(secret.about, people.begin(), [this](const std::string& id) { return m_cast.find(id); });
    return Claim::about(m_lexicon.find(secret.id), people);
}

const Secret* Society::secretThatAnswers(const Claim& question) const
{
    const Secret* secret =
        m_lexicon[question.kind].isSecret ? m_canon->secretCalled(m_lexicon.text(question.kind)) : nullptr;
    return secret != nullptr && m_lexicon.answers(claimOf(*secret), Claim::about(question.kind, question.subjects()))
               ? secret
               : nullptr;
}

const Relationship* Society::specialTie(const Claim& stated) const
{
    return m_canon->specialTie(m_cast[stated.a].id, m_cast[stated.b].id, m_lexicon.text(stated.kind));
}

bool Society::isInOn(PersonId person, const Claim& stated) const
{
    if (!stated.involves(person))
        return false;
    if (const Relationship* written = specialTie(stated); written != nullptr && written->knownTo)
        return std::ranges::count(*written->knownTo, m_cast[person].id) > 0;
    for (Claim each = stated; each.kind && m_lexicon[stated.kind].isOneWay; each = m_lexicon.broader(each)) {
        if (m_lexicon[each.kind].isKnownToFirst)
            return each.a == person;
    }
    return true;
}

bool Society::isPartyTo(PersonId person, const Claim& tie) const
{
    return tie.involves(person)
           && std::ranges::any_of(statedTiesBehind(tie), [&](const Claim& stated) { return isInOn(person, stated); });
}

bool Society::isOwnAffair(const Claim& claim, PersonId person) const
{
    if (!claim.involves(person))
        return false;
    if (secretThatAnswers(claim) != nullptr)
        return true;
    const Claim affirmed = Claim::about(claim.kind, claim.subjects());
    const Tie* tie = m_lexicon[claim.kind].isRelationship ? m_relationships.tie(affirmed) : nullptr;
    if (tie != nullptr && tie->isSecret)
        return isPartyTo(person, affirmed);
    return claim.a == person || (claim.b == person && m_lexicon.isSymmetric(claim.kind));
}

std::vector<Claim> Society::statedTiesBetween(PersonId a, PersonId b) const
{
    std::vector<Claim> stated;
    const Bond* bond = m_relationships.bond(a, b);
    for (std::size_t i = 0; bond != nullptr && i < bond->ties.size(); ++i) {
        if (const Tie& tie = bond->ties[i]; !tie.isImplied)
            stated.push_back(m_lexicon.canonical(tie.isOutward ? Claim{tie.kind, a, b} : Claim{tie.kind, b, a}));
    }
    return stated;
}

std::vector<Claim> Society::statedTiesBehind(const Claim& tie) const
{
    std::vector<Claim> ties = statedTiesBetween(tie.a, tie.b);
    std::erase_if(ties, [&](const Claim& stated) {
        return !m_lexicon.answers(stated, tie)
               && !(m_lexicon.isSymmetric(stated.kind) && m_lexicon.answers(stated.reversed(), tie));
    });
    return ties;
}

std::vector<Claim> Society::secretTiesOf(PersonId person) const
{
    std::vector<Claim> ties;
    for (const auto& [other, bond] : m_relationships.walkBondsOf(person)) {
        if (std::ranges::none_of(bond->ties, &Tie::isSecret))
            continue;
        std::ranges::copy_if(statedTiesBetween(person, other), std::back_inserter(ties), [&](const Claim& tie) {
            return m_relationships.tie(tie)->isSecret && isInOn(person, tie) && allows(tie);
        });
    }
    return ties;
}

bool Society::isFixed(const Claim& tie) const
{
    return std::ranges::any_of(statedTiesBehind(tie), [&](const Claim& stated) {
        const Relationship* written = specialTie(stated);
        return written != nullptr && written->fixed;
    });
}

} // namespace hearsay
