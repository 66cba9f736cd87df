#pragma once

#include "support/Chase.h"

class dtCrowd;

namespace hearsay::bench {

/// DetourCrowd on the same scene, and the same navmesh, as our crowd.
class DetourPeer {
public:
    explicit DetourPeer(const test::Chase& chase);

    /// Gives the milliseconds that it took.
    double play(Tick ticks);
    [[nodiscard]] Vec2 positionOf(std::size_t agent) const;

private:
    void step();

    const test::Chase& m_chase;
    std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> m_crowd;
    Tick m_now = 0;
};

} // namespace hearsay::bench
