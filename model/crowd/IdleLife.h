#pragma once

#include "core/Random.h"
#include "core/Time.h"
#include "crowd/Action.h"

#include <optional>

namespace hearsay {

struct Surroundings {
    Vec2 feet;
    std::optional<Vec2> pointer;
    std::optional<Vec2> butterfly; ///< None comes indoors.
    bool isDripping = false;       ///< Has waded, and now stands on dry ground.
};

struct Pastime {
    Action action = Action::Look;
    Tick duration = 0;
};

/// Within 0.6 m sideways, and 1 to 2 m above the feet on screen.
[[nodiscard]] bool hangsOverhead(Vec2 pointer, Vec2 feet);

/// What a being with nowhere to go does next.
[[nodiscard]] Pastime choosePastime(const Surroundings& surroundings, Random random);

/// How long one hop takes. A jump is a whole number of them, so it always ends on the ground.
inline constexpr Tick hopLength = 30;

} // namespace hearsay
