#include "society/Minds.h"

namespace hearsay {

void Belief::addEvidence(const Evidence& piece)
{
    constexpr std::size_t mostKept = 4;
    if (evidence.size() == mostKept)
        evidence.erase(evidence.begin() + 1);
    evidence.push_back(piece);
    isFirstHand = isFirstHand || piece.how == How::Own || piece.how == How::Seen;
}

void Minds::addPerson()
{
    m_beliefs.emplace_back();
    m_holders.emplace_back();
}

Belief* Minds::find(PersonId holder, const Claim& claim)
{
    const auto found = std::ranges::find(of(holder), claim, &Belief::claim);
    return found == of(holder).end() ? nullptr : &*found;
}

Belief& Minds::add(PersonId holder, Belief belief)
{
    for (const PersonId subject : {belief.claim.a, belief.claim.b}) {
        if (subject)
            m_holders[subject.index()].push_back(holder);
    }
    return m_beliefs[holder.index()].emplace_back(std::move(belief));
}

void Minds::remove(PersonId holder, Claim claim)
{
    if (std::erase_if(m_beliefs[holder.index()], [&](const Belief& belief) { return belief.claim == claim; }) == 0)
        return;
    for (const PersonId subject : {claim.a, claim.b}) {
        if (subject) {
            std::vector<PersonId>& holders = m_holders[subject.index()];
            holders.erase(std::ranges::find(holders, holder));
        }
    }
}

} // namespace hearsay
