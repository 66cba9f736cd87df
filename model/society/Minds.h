#pragma once

#include "scenario/Backstory.h"
#include "society/Event.h"

#include <span>
#include <tuple>

namespace hearsay {

/// The confidence at which a notion counts as believed.
inline constexpr float believable = 20;

struct Evidence {
    Seconds t = 0;
    MomentId event; ///< The moment of the event that was seen, heard or reasoned from.
    PersonId from;
    How how = How::Own;
};

struct Belief {
    Claim claim;
    float confidence = 0;
    bool isTrue = false; ///< As of the newest evidence.
    bool isFounded = false;
    bool isFirstHand = false;
    MomentId moment;
    std::uint64_t toldTo = 0;       ///< A bit for each listener, shared between many: enough not to repeat oneself.
    std::vector<Evidence> evidence; ///< The first, and the latest few.

    [[nodiscard]] Verdict verdict() const { return verdictOn(isTrue, isFounded); }
    [[nodiscard]] bool isHeld() const { return confidence >= believable; }
    void addEvidence(const Evidence& piece);
};

/// What each person believes beyond common knowledge. Claims are kept in their canonical spelling.
class Minds {
public:
    void addPerson();

    [[nodiscard]] std::span<const Belief> of(PersonId holder) const { return m_beliefs[holder.index()]; }
    [[nodiscard]] std::span<Belief> of(PersonId holder) { return m_beliefs[holder.index()]; }
    [[nodiscard]] Belief* find(PersonId holder, const Claim& claim);

    /// Who has any notion about a person: once for each notion.
    [[nodiscard]] std::span<const PersonId> thinkingOf(PersonId subject) const { return m_holders[subject.index()]; }

    Belief& add(PersonId holder, Belief belief);
    void remove(PersonId holder, Claim claim);

    [[nodiscard]] auto state() const { return std::tie(m_beliefs, m_holders); }

private:
    std::vector<std::vector<Belief>> m_beliefs;
    std::vector<std::vector<PersonId>> m_holders;
};

} // namespace hearsay
