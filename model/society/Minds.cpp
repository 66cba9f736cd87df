#include "society/Minds.h"

namespace hearsay {

namespace {

template <typename T>
std::span<const T> entriesOf(const std::map<SubjectId, std::vector<T>>& lists, SubjectId subject)
{
    const auto found = lists.find(subject);
    return found == lists.end() ? std::span<const T>() : found->second;
}

/// In `Belief::missed`, for a time that is so many before the latest. None if that is too long ago to be news.
std::uint32_t bitOf(std::uint32_t timesBefore)
{
    return timesBefore <= 32 ? 1U << (timesBefore - 1) : 0;
}

} // namespace

void Belief::addEvidence(const Evidence& piece)
{
    constexpr std::size_t mostKept = 4;
    if (evidence.size() == mostKept)
        evidence.erase(evidence.begin() + 1);
    evidence.push_back(piece);
    isFirstHand = isFirstHand || piece.how == How::Own || piece.how == How::Seen;
}

bool Belief::isNews(const Occurrence& occurrence) const
{
    if (occurrence.nth == 0 || occurrence.nth >= latest.nth)
        return occurrence.nth > std::max(latest.nth, 1U); // What they had only guessed was the first time.
    return (missed & bitOf(latest.nth - occurrence.nth)) != 0;
}

void Belief::note(const Occurrence& occurrence)
{
    if (occurrence.nth > latest.nth) {
        const std::uint32_t gap = occurrence.nth - latest.nth;
        missed = (bitOf(gap + 1) != 0 ? missed << gap : 0) | (bitOf(gap) - 1);
        latest = occurrence;
    } else if (occurrence.nth > 0 && occurrence.nth < latest.nth) {
        missed &= ~bitOf(latest.nth - occurrence.nth);
    }
}

bool Belief::isHeardFrom(PersonId teller) const
{
    return std::ranges::any_of(evidence, [&](const Evidence& piece) {
        return piece.from == teller && (renewedAt == 0 || static_cast<float>(piece.t) >= renewedAt);
    });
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
            holdersOf(subject).push_back(holder);
    }
    return m_beliefs[holder.index()].emplace_back(std::move(belief));
}

void Minds::remove(PersonId holder, Claim claim)
{
    if (std::erase_if(m_beliefs[holder.index()], [&](const Belief& belief) { return belief.claim == claim; }) == 0)
        return;
    for (const PersonId subject : {claim.a, claim.b}) {
        if (subject) {
            std::vector<PersonId>& holders = holdersOf(subject);
            holders.erase(std::ranges::find(holders, holder));
        }
    }
}

std::span<const PersonId> Minds::thinkingOf(SubjectId subject) const
{
    return isPerson(subject) ? m_holders[subject.index()] : entriesOf(m_holdersOfProps, subject);
}

std::span<const Insight> Minds::insightsOf(PersonId holder) const
{
    return entriesOf(m_insights, holder);
}

std::span<const Claim> Minds::ruledOutBy(PersonId holder) const
{
    return entriesOf(m_ruledOut, holder);
}

bool Minds::hasRuledOut(PersonId holder, const Claim& claim) const
{
    return std::ranges::count(ruledOutBy(holder), claim) > 0;
}

void Minds::ruleOut(PersonId holder, const Claim& claim)
{
    constexpr std::size_t mostKept = 12;
    std::vector<Claim>& claims = m_ruledOut[holder];
    std::erase(claims, claim);
    if (claims.size() == mostKept)
        claims.erase(claims.begin());
    claims.push_back(claim);
}

} // namespace hearsay
