#pragma once

#include "society/Claim.h"

#include <bit>
#include <tuple>

namespace hearsay {

/// The position of a person, a thing or a place, or of a claim variable, among those of a rule.
using Slot = int;
using SlotSet = std::uint32_t;

inline constexpr Slot anybody = -1; ///< Written `_`.
inline constexpr Slot omitted = -2;
inline constexpr Slot personSlots = 16;
inline constexpr Slot claimSlots = 2; ///< Numbered on from the people's.
inline constexpr SlotSet allPeople = (1U << personSlots) - 1;

[[nodiscard]] constexpr SlotSet setOf(std::same_as<Slot> auto... each)
{
    return ((each >= 0 ? 1U << each : 0U) | ...);
}

[[nodiscard]] constexpr bool includes(SlotSet set, SlotSet subset)
{
    return (subset & ~set) == 0;
}

void forEachSlot(SlotSet slotSet, const auto& visit)
{
    for (; slotSet != 0; slotSet &= slotSet - 1)
        visit(Slot{std::countr_zero(slotSet)});
}

/// Who, so far, plays each role of a rule.
class Binding {
public:
    [[nodiscard]] SlotSet bound() const { return m_bound; }
    [[nodiscard]] bool has(Slot slot) const { return (m_bound & setOf(slot)) != 0; }

    /// Nobody, if the slot is open or stands for anybody.
    [[nodiscard]] SubjectId operator[](Slot slot) const { return slot >= 0 ? m_subjects[slot] : SubjectId(); }
    [[nodiscard]] const Claim& claim(Slot slot) const { return m_claims[slot - personSlots]; }

    void set(Slot slot, SubjectId subject)
    {
        m_subjects[slot] = subject;
        m_bound = subject ? m_bound | setOf(slot) : m_bound & ~setOf(slot);
    }

    void set(Slot slot, const Claim& claim)
    {
        m_claims[slot - personSlots] = claim;
        m_bound = claim.kind ? m_bound | setOf(slot) : m_bound & ~setOf(slot);
    }

    [[nodiscard]] Binding only(SlotSet slotSet) const
    {
        Binding kept = *this;
        forEachSlot(m_bound & ~slotSet,
                    [&](Slot slot) { slot < personSlots ? kept.set(slot, SubjectId()) : kept.set(slot, Claim()); });
        return kept;
    }

    [[nodiscard]] bool holds(SubjectId subject, SlotSet among) const
    {
        bool found = false;
        forEachSlot(m_bound & among & allPeople, [&](Slot slot) { found = found || m_subjects[slot] == subject; });
        return found;
    }

    friend auto operator<=>(const Binding&, const Binding&) = default;

    [[nodiscard]] auto state() const { return std::tie(m_subjects, m_claims); }
    void reindex()
    {
        for (Slot slot = 0; slot < personSlots + claimSlots; ++slot)
            slot < personSlots ? set(slot, m_subjects[slot]) : set(slot, Claim(claim(slot)));
    }

private:
    std::array<SubjectId, personSlots> m_subjects;
    std::array<Claim, claimSlots> m_claims;
    SlotSet m_bound = 0;
};

} // namespace hearsay
