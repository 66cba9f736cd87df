#pragma once

#include "crowd/Avoidance.h"
#include "crowd/Batch.h"
#include "space/Walls.h"

namespace hearsay {

/// Those who have come to rest at the lure.
struct Gathering {
    Vec2 centre;
    int count = 0;
    float radius = 0; ///< How far from the lure they would reach if they stood evenly round it.

    [[nodiscard]] static Gathering of(const Beings& beings);
};

/// Sets the velocity that each body would like: after its guide, in its own style.
void wishToFollow(Beings& beings, Batch batch, Tick now);

/// Moves each body by one tick, as far as its neighbours and the walls let it. `pressures` is by being.
void moveBodies(Beings& beings, Batch batch, std::span<const Pressure> pressures, const Gathering& gathering,
                const Walls& walls);

} // namespace hearsay
