#pragma once

#include "core/SmallList.h"
#include "scenario/Backstory.h"
#include "society/Event.h"

#include <map>
#include <span>
#include <string_view>
#include <tuple>

namespace hearsay {

struct Evidence {
    Seconds t = 0;
    MomentId event; ///< The moment of the event that was seen, heard or reasoned from.
    PersonId from;
    How how = How::Own;
    /// Only on a belief's first piece, which is always kept and has room to spare: the moment of the evidence that
    /// first brought the belief to be held.
    MomentId conviction;
};

struct Belief {
    Claim claim;
    Circumstances circumstances;
    float confidence = 0;

    bool isTrue = false; ///< As of the newest evidence.
    bool isFounded = false;
    bool isFirstHand = false;
    bool isLasting = false; ///< Whatever its kind says, as for a misdeed of one's own.
    bool isStifled = false; ///< They have found it stale, or are keeping it quiet.

    MomentId moment;
    std::vector<Evidence> evidence; ///< The first, and the latest few.
    SmallList<PersonId> toldTo;     ///< In order.

    Occurrence latest;        ///< Of the times that they know it to have been done.
    std::uint32_t missed = 0; ///< A bit for each time before that which they have not heard of, the latest lowest.
    float renewedAt = 0;      ///< When they last learnt that it was done another time. 0 if never.

    [[nodiscard]] Verdict verdict() const { return verdictOn(isTrue, isFounded); }

    void addEvidence(const Evidence& piece);

    /// Whether this is another time than all that they know of.
    [[nodiscard]] bool isNews(const Occurrence& occurrence) const;
    void note(const Occurrence& occurrence);
    /// When it was last news to them.
    [[nodiscard]] Seconds freshAt() const { return renewedAt != 0 ? renewedAt : evidence.front().t; }
    /// Since it was last news.
    [[nodiscard]] bool isHeardFrom(PersonId teller) const;
};

/// One entry in the log of what minds gain and lose.
struct BeliefChange {
    Seconds t = 0;
    PersonId holder;
    Claim claim;
    float confidence = 0; ///< Afterwards.
    std::string_view how;
    PersonId from;
};

/// That somebody else believes a claim.
struct Insight {
    PersonId believer;
    Claim claim;
    MomentId moment;
};

/// What each person believes beyond common knowledge. Claims are kept in their canonical spelling.
class Minds {
public:
    void addPerson();

    [[nodiscard]] std::span<const Belief> of(PersonId holder) const { return m_beliefs[holder.index()]; }
    [[nodiscard]] std::span<Belief> of(PersonId holder) { return m_beliefs[holder.index()]; }
    [[nodiscard]] Belief* find(PersonId holder, const Claim& claim);
    [[nodiscard]] const Belief* find(PersonId holder, const Claim& claim) const
    {
        return const_cast<Minds*>(this)->find(holder, claim);
    }

    /// Who has any notion about a person: once for each notion.
    [[nodiscard]] std::span<const PersonId> thinkingOf(SubjectId subject) const;
    /// Oldest first.
    [[nodiscard]] std::span<const Insight> insightsOf(PersonId holder) const;
    /// Oldest first.
    [[nodiscard]] std::span<const Claim> ruledOutBy(PersonId holder) const;
    [[nodiscard]] bool hasRuledOut(PersonId holder, const Claim& claim) const;

    Belief& add(PersonId holder, Belief belief);
    void remove(PersonId holder, Claim claim);
    [[nodiscard]] std::vector<Insight>& insightsToChange(PersonId holder) { return m_insights[holder]; }
    /// They have seen that it is false. Only the latest few are kept.
    void ruleOut(PersonId holder, const Claim& claim);

    [[nodiscard]] auto state() const
    {
        return std::tie(m_beliefs, m_holders, m_holdersOfProps, m_insights, m_ruledOut);
    }

private:
    [[nodiscard]] std::vector<PersonId>& holdersOf(SubjectId subject)
    {
        return isPerson(subject) ? m_holders[subject.index()] : m_holdersOfProps[subject];
    }

    std::vector<std::vector<Belief>> m_beliefs;
    std::vector<std::vector<PersonId>> m_holders;
    std::map<SubjectId, std::vector<PersonId>> m_holdersOfProps;
    std::map<PersonId, std::vector<Insight>> m_insights;
    std::map<PersonId, std::vector<Claim>> m_ruledOut;
};

} // namespace hearsay
