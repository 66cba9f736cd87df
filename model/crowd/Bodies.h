#pragma once

#include "crowd/Avoidance.h"
#include "navigation/Walls.h"

namespace hearsay {

/// Sets the velocity that a body would like: after its guide, in its own style.
void wishToFollow(Beings& beings, std::size_t being, Tick now);

/// Moves a body by one tick, as far as its neighbours and the walls let it.
void moveBody(Beings& beings, std::size_t being, const Pressure& pressure, const Walls& walls);

} // namespace hearsay
