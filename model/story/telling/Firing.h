#pragma once

#include "story/telling/Grounds.h"
#include "story/telling/Story.h"

namespace hearsay {

/// One firing of a rule: its effects on the world, and the story that it makes.
class Firing {
public:
    Firing(const Rule& rule, const Binding& binding, const std::vector<EventPtr>& trail, const Situation& situation,
           const Narrator& narrator, EventSource source);

    /// Where its story stands among the others.
    struct Position {
        std::size_t id = 0;
        MomentId root; ///< Of its plot, if it is a beat.
        Random luck;   ///< That chooses among the words of the setting.
    };

    /// Applies the effects. With no wording the rule works silently, and the result is of no use.
    [[nodiscard]] Story perform(const Variant* wording, std::span<const Variant* const> lines,
                                const Position& position);

private:
    void record(std::size_t storyId, MomentId root);
    void narrate(const Variant& variant, std::span<const Variant* const> lines, Random luck);
    void noteWhatIsUnknown();
    void estrangeTheParted();
    void applyEffects();
    void judge(PersonId holder, const Claim& claim, Verdict verdict);

    const Rule& m_rule;
    const Binding& m_binding;
    const std::vector<EventPtr>& m_trail;
    const Situation& m_situation;
    Society& m_society;
    const Narrator& m_narrator;
    EventSource m_source;
    Grounds m_grounds;
    Story m_story;
};

} // namespace hearsay
