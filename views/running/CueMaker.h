#pragma once

#include "running/Acting.h"
#include "simulation/Simulation.h"
#include "speech/Voices.h"

namespace hearsay {

/// Turns what a run records into what is acted and said. It only reads the run.
class CueMaker {
public:
    /// With a `viewer`, only what they notice. At a `pace` above 1 everything lasts longer, so as to last as long on
    /// screen.
    void update(const Simulation& run, PersonId viewer, double pace);

    /// At most one for each person. One that has ended stays a while, as its mood does.
    [[nodiscard]] const std::map<PersonId, Cue>& cues() const { return m_cues; }
    /// Those of two who are talking never overlap in time.
    [[nodiscard]] const std::vector<Bubble>& bubbles() const { return m_bubbles; }

private:
    void takeStory(const Story& story, bool isActed);
    void takeTalk(const Event& event, const Simulation& run);
    void takeEvent(const Moment& moment, const Simulation& run, PersonId viewer);
    void act(const Gesture<PersonId>& gesture, Seconds t, bool isOfStory);
    void cue(const Cue& cue);
    /// When it will have been begun.
    Seconds say(Bubble bubble, PersonId listener, bool isBrief = false);

    std::map<PersonId, Cue> m_cues;
    std::vector<Bubble> m_bubbles;
    std::optional<std::size_t> m_momentsSeen;
    double m_pace = 1;
    Voices m_voices;
};

/// The one that its type or a tag names, or that its type is known to look like.
[[nodiscard]] std::optional<Clip> clipOf(const Event& event, const Lexicon& lexicon);

} // namespace hearsay
