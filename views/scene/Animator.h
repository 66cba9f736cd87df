#pragma once

#include "document/Frame.h"
#include "scene/Rig.h"

namespace hearsay {

/// Turns frames, which come thirty times a second, into smooth motion. Nothing here reaches back into the run.
class Animator {
public:
    void receive(std::shared_ptr<const Frame> frame);

    /// Moves the shown time on, keeping it just behind the latest frame. True if it moved.
    bool advance(Seconds elapsed, double rate);

    /// Appends all that stands in a region, in depth order.
    void stampScene(const Box& region, float pixelsPerMetre, std::vector<Stamp>& stamps);

    /// Null before the first frame.
    [[nodiscard]] const Frame* frame() const { return m_latest.get(); }
    [[nodiscard]] Seconds time() const { return m_time; }
    [[nodiscard]] Vec2 positionOf(std::size_t being) const;

private:
    /// What one being's animation remembers.
    struct Motion {
        Seconds shownAt = -eternity;
        Seconds enteredAt = 0;
        Seconds changedAt = -eternity;
        Tick actionSince = -1;
        Vec2 at;
        Vec2 facing;
        float phase = 0;
        float speed = 0;
        float effort = 0;
        float sink = 0;
        float peer = 0;
        Pose shown;
        Pose before; ///< As it was when the action changed.
    };

    void move(std::size_t being, bool isPeering);
    [[nodiscard]] Pose poseOf(std::size_t being) const;
    void stampRigged(std::size_t being, std::vector<Stamp>& stamps);
    void stampMiniature(std::size_t being, std::vector<Stamp>& stamps) const;
    [[nodiscard]] float timeInAction(const Figure& figure) const;

    std::shared_ptr<const Frame> m_latest;
    std::shared_ptr<const Frame> m_previous;
    Seconds m_time = 0;
    Seconds m_sinceFrame = 0;
    bool m_isPaused = true;
    std::vector<Motion> m_motions;
    std::vector<Vec2> m_trees;
    std::vector<std::pair<float, std::uint32_t>> m_byDepth; ///< Beings, and then trees, by index.
};

} // namespace hearsay
