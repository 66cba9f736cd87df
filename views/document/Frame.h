#pragma once

#include "simulation/Reel.h"
#include "story/Divergence.h"

namespace hearsay {

/// One being, as the scene needs it.
struct Figure {
    Vec2 at;
    Vec2 guide;
    Vec2 facing;
    float size = 1;
    Doing doing;
    std::uint8_t colour = 0;
    PersonId person;
};

/// The people and their ties as they stand in the run, where stories may have changed them.
struct CastView {
    struct Member {
        std::string id;
        std::string forename;
        BeingId being;
        float stress = 0;

        bool operator==(const Member&) const = default;
    };

    struct Tie {
        PersonId from;
        PersonId to;
        std::string kind;
        bool isOneWay = false;
        bool isSecret = false;
        float strength = 0;
        float strengthBack = 0;

        bool operator==(const Tie&) const = default;
    };

    std::vector<Member> members; ///< By person.
    std::vector<Tie> ties;

    bool operator==(const CastView&) const = default;
};

/// What appears over someone's head.
struct Bubble {
    enum class Sign : std::uint8_t { Words, Heart, Anger, Shock, Wonder, Warmth };

    PersonId person;
    Sign sign = Sign::Words;
    std::string words;
    Seconds since = 0;

    [[nodiscard]] Seconds duration() const { return sign == Sign::Words ? 4 : 2.8; }
};

/// A run at one tick. It never changes, so the window can read it while the run goes on.
struct Frame {
    Tick tick = 0;
    std::vector<Figure> figures; ///< By being.
    std::shared_ptr<const Terrain> terrain;
    Butterflies butterflies;
    std::optional<Vec2> lure;
    float sight = 0;
    std::shared_ptr<const CastView> cast;
    std::vector<Bubble> bubbles;
    std::vector<Diagnostic> stoppages;
    std::shared_ptr<const Scenario> scenario; ///< With the edits that the run has had by now.

    std::shared_ptr<const Telling> telling; ///< Of the whole run.
    Tick end = 0;
    bool isReplaying = false;
    int branch = 0;
    int cut = 0;                      ///< Differs if this frame does not follow on from the one before.
    std::optional<double> woundShare; ///< Set while it is being wound somewhere.
    bool isHalted = false;            ///< It has come to the end of a stretch that it was to play.

    [[nodiscard]] Seconds time() const { return secondsAt(tick); }
    [[nodiscard]] PersonId personCalled(const std::string& id) const;
};

/// Takes the frames of one run, in order.
class FrameMaker {
public:
    /// The cast is looked at only now and then, unless it `looksAtCast`.
    [[nodiscard]] Frame capture(const Reel& reel, bool looksAtCast);
    /// With nothing about rewinding, and no stories.
    [[nodiscard]] Frame capture(const Simulation& run, bool looksAtCast);
    /// The run has jumped.
    void cut();

private:
    void updateBubbles(const Simulation& run);
    void updateTelling(const Reel& reel);

    std::shared_ptr<const CastView> m_cast;
    Tick m_castDueAt = 0;
    std::vector<Bubble> m_bubbles;
    std::size_t m_momentsSeen = 0;
    std::size_t m_storiesSeen = 0;
    std::shared_ptr<const Telling> m_telling;
    int m_branch = 0;
    int m_cuts = 0;
};

} // namespace hearsay
