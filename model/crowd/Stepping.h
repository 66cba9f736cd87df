#pragma once

#include "core/Time.h"
#include "crowd/AvoidanceModel.h"
#include "crowd/Vec2s.h"

namespace hearsay {

/// Where a body's wish and its neighbours take it in one tick, walls aside. A formula for `Lanes`.
struct Stepping {
    static constexpr float slowestStep =
        0.3F; ///< Metres a second. Anything slower would be a creep, so the body waits.
    static constexpr float longestShove = 0.08F; ///< Metres in a tick.
    static constexpr float shovingSpeed = 0.8F;

    template <typename Real>
    struct Given {
        Vec2Of<Real> position, velocity, facing, wish;
        Vec2Of<Real> repulsion; ///< With `clearSpeed`, as in `Pressure`.
        Real clearSpeed;
        Real shoves;        ///< 1 or 0.
        Vec2Of<Real> shove; ///< What it gets from those whom it overlaps.
        Real agility;
    };

    template <typename Real>
    struct Found {
        Vec2s<Real> position, velocity, facing;
    };

    template <typename Real>
    Found<Real> operator()(const Given<Real>& body) const
    {
        constexpr float crawl = 0.02F;
        Vec2s<Real> velocity = mix(body.velocity, velocityAmongOthers(body), body.agility);
        velocity = select(squaredLength(velocity) < crawl * crawl, Vec2s<Real>{0, 0}, velocity);
        const Vec2s<Real> shove = select(squaredLength(body.shove) > longestShove * longestShove,
                                         direction(body.shove) * longestShove, body.shove);
        return {body.position + velocity * tickLength + shove, velocity,
                select(squaredLength(velocity) > slowestStep * slowestStep, direction(velocity), body.facing)};
    }

private:
    template <typename Real>
    static Vec2s<Real> velocityAmongOthers(const Given<Real>& body)
    {
        const Real zero(0);
        const auto shoves = body.shoves > zero;
        const auto isFree = isZero(body.wish) | (isZero(body.repulsion) & (body.clearSpeed == avoidance::unhindered));
        const Real wished = select(isFree, Real(1), length(body.wish));
        const Vec2s<Real> forward = body.wish / wished;
        const Vec2s<Real> squeezePast =
            rightOf(forward) * clip(cross(forward, body.repulsion), Real(-0.7F), Real(0.7F));
        Vec2s<Real> heading = forward + select(shoves, squeezePast, body.repulsion);
        const Real onward = dot(heading, forward);
        heading = direction(heading - forward * select(onward > zero, zero, onward)); // Never back up.
        // A step aside is not hindered by whoever is ahead.
        const Real clearSpeed = body.clearSpeed + abs(cross(forward, heading)) * 0.5F;
        const Real speed = min(wished, max(clearSpeed, select(shoves, Real(shovingSpeed), zero)));
        return select(isFree, body.wish,
                      select(speed < min(Real(slowestStep), wished), Vec2s<Real>{0, 0}, heading * speed));
    }
};

} // namespace hearsay
