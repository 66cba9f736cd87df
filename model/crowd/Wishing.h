#pragma once

#include "core/Random.h"
#include "core/Time.h"
#include "crowd/Vec2s.h"

#include <bit>

namespace hearsay {

/// A being between two notions of how to stray: aside in `x`, and in pace in `y`.
template <typename Real>
struct Notions {
    Vec2Of<Real> last, next; ///< In the range of 16 bits.
    Real ticksSinceLast, ticksBetween;
};

/// A new notion comes every `whim` ticks.
[[nodiscard]] inline Notions<float> notionsAt(Random luck, Tick now, Tick whim)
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
    return {notion(ownTime / whim), notion(ownTime / whim + 1), static_cast<float>(ownTime % whim),
            static_cast<float>(whim)};
}

/// Two values that drift smoothly between -1 and 1.
template <typename Real>
[[nodiscard]] Vec2Of<Real> driftOf(const Notions<Real>& notions)
{
    const Real share = notions.ticksSinceLast / notions.ticksBetween;
    return mix(notions.last, notions.next, share * share * (Real(3) - share * 2)) * Real(1.0F / 32768);
}

/// The velocity that a body would like, before it thinks of its neighbours. A formula for `Lanes`.
struct Wishing {
    template <typename Real>
    struct Given {
        Vec2Of<Real> toGuide;
        Notions<Real> notions;
        Vec2Of<Real> fret;    ///< More drift, for the agitated.
        Real sway, paceSwing; ///< As in `SteeringStyle`.
        Real speed;
    };

    template <typename Real>
    using Found = Vec2s<Real>;

    template <typename Real>
    Found<Real> operator()(const Given<Real>& body) const
    {
        const Vec2s<Real> drift = driftOf(body.notions) + body.fret;
        const Vec2s<Real> heading = direction(body.toGuide + rightOf(body.toGuide) * (body.sway * drift.x));
        return heading * (body.speed * max(Real(0.3F), body.paceSwing * drift.y + 1));
    }
};

} // namespace hearsay
