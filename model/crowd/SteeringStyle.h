#pragma once

#include "core/Time.h"
#include "scenario/Person.h"

namespace hearsay {

/// How a body follows its guide. A new style is a row here and a name in `steeringNames`.
struct SteeringStyle {
    float pace = 1;       ///< Times the gait's speed.
    float paceSwing = 0;  ///< How far the pace strays, as a share of it.
    float sway = 0;       ///< How far the heading strays, as a tangent.
    float lead = 1;       ///< Metres that the guide keeps ahead.
    float agility = 0.3F; ///< The share of a change in velocity that is made in one tick.
    Tick whim = 20;       ///< How long a notion of pace and heading lasts.
};

inline constexpr std::array<SteeringStyle, steeringNames.size()> steeringStyles{{
    {.pace = 1.00F, .paceSwing = 0.00F, .sway = 0.00F, .lead = 0.8F, .agility = 0.45F, .whim = 20}, // direct
    {.pace = 1.00F, .paceSwing = 0.19F, .sway = 0.34F, .lead = 1.1F, .agility = 0.30F, .whim = 26}, // natural
    {.pace = 0.85F, .paceSwing = 0.20F, .sway = 1.70F, .lead = 2.4F, .agility = 0.18F, .whim = 60}, // meander
    {.pace = 1.05F, .paceSwing = 0.75F, .sway = 0.55F, .lead = 1.0F, .agility = 0.50F, .whim = 11}, // nervous
    {.pace = 1.30F, .paceSwing = 0.08F, .sway = 0.12F, .lead = 1.2F, .agility = 0.38F, .whim = 20}, // hurried
    {.pace = 0.80F, .paceSwing = 0.55F, .sway = 2.20F, .lead = 1.8F, .agility = 0.16F, .whim = 22}, // tipsy
}};

[[nodiscard]] constexpr const SteeringStyle& styleOf(Steering steering)
{
    return steeringStyles[static_cast<std::size_t>(steering)];
}

} // namespace hearsay
