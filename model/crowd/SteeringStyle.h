#pragma once

#include "core/Random.h"
#include "core/Time.h"
#include "scenario/Person.h"

#include <bit>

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

/// Two values that drift smoothly between -1 and 1, with a new notion every `whim` ticks.
[[nodiscard]] inline Vec2 driftAt(Random luck, Tick now, Tick whim)
{
    // This runs for every being in every tick, so it makes do with one multiplication for a hash.
    const auto key = std::bit_cast<std::uint64_t>(luck);
    const auto notion = [&](std::uint64_t index) {
        const std::uint64_t counter = key + index * 0x9e3779b97f4a7c15U;
        const std::uint64_t bits = (counter ^ counter >> 31) * 0xbf58476d1ce4e5b9U;
        return Vec2{static_cast<float>(static_cast<std::int16_t>(bits >> 48)),
                    static_cast<float>(static_cast<std::int16_t>(bits >> 32))};
    };
    const Tick ownTime = now + static_cast<Tick>(key & 63); // Nobody changes their mind in step.
    const float share = static_cast<float>(ownTime % whim) / static_cast<float>(whim);
    return mix(notion(ownTime / whim), notion(ownTime / whim + 1), smoothStep(share)) / 32768;
}

/// The velocity that a body would like, before it thinks of its neighbours. `agitation` runs from 0 to 1.
[[nodiscard]] inline Vec2 steer(const SteeringStyle& style, Vec2 towardGuide, float speed, float agitation, Random luck,
                                Tick now)
{
    Vec2 drift = driftAt(luck, now, style.whim);
    if (agitation > 0 && style.sway > 0) {
        constexpr Tick fretfulWhim = 9;
        drift += driftAt(luck.with(1), now, fretfulWhim) * agitation;
    }
    const Vec2 heading = direction(towardGuide + rightOf(towardGuide) * (style.sway * drift.x));
    return heading * (speed * style.pace * std::max(0.3F, 1 + style.paceSwing * drift.y));
}

} // namespace hearsay
