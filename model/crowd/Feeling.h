#pragma once

#include "crowd/AvoidanceModel.h"
#include "crowd/Vec2s.h"

#include <climits>
#include <cstdint>

namespace hearsay {

/// What the bodies around do to a body. A formula for `Lanes`, which must be given bodies of consecutive rank.
///
/// Such bodies have their neighbours at about the same distance in rank. So one load brings each lane somebody else,
/// and a few loads, each one rank farther on, bring each lane all who are near it.
struct Feeling {
    /// The bodies on stage, by rank. Before the first and beyond the last there are some who are far from everybody.
    const float *x, *y, *speedX, *speedY, *radius, *arrived;
    const std::uint32_t* cell;    ///< By rank.
    const std::uint32_t* startOf; ///< By cell: the first rank in it.
    int cellsInARow;

    template <typename Real>
    struct Given {
        Real rank;
        Real sight; ///< How far it looks: `avoidance::range`, or zero.
        Vec2Of<Real> wish;
    };

    /// As in `Pressure`.
    template <typename Real>
    struct Found {
        Vec2s<Real> repulsion, overlap;
        Real clearSpeed, arrivalsAhead;
    };

    template <typename Real>
    Found<Real> operator()(const Given<Real>& body) const
    {
        const auto own = static_cast<int>(body.rank.get(0));
        Tally<Real> tally{*this, own, at<Real>(own), direction(body.wish), Real::load_unaligned(radius + own)};
        const Real farthest = body.sight * body.sight * 1.001F;
        // Loads are listed and then met, as the processor could not foresee which are worth it.
        constexpr int mostListed = 64;
        int listed[mostListed];
        int count = 0;
        const auto meetListed = [&] {
            for (int i = 0; i < count; ++i)
                tally.meet(listed[i]);
            count = 0;
        };
        int rank = INT_MIN;
        for (int row = -1; row <= 1; ++row) {
            const auto [first, end] = loadsFor<Real>(own, row);
            for (rank = first > rank ? first : rank; rank < end; ++rank) {
                listed[count] = rank;
                count += static_cast<int>(rank != own)
                         & static_cast<int>(any(squaredLength(at<Real>(rank) - tally.position) < farthest));
                if (count == mostListed)
                    meetListed();
            }
        }
        meetListed();
        return tally.total();
    }

private:
    struct Ranks {
        int first = INT_MAX, end = INT_MIN;
    };

    template <typename Real>
    [[nodiscard]] Vec2s<Real> at(int rank) const
    {
        return {Real::load_unaligned(x + rank), Real::load_unaligned(y + rank)};
    }

    /// The loads that bring each lane three cells of the row above it, of its own or of the one below.
    template <typename Real>
    [[nodiscard]] Ranks loadsFor(int own, int row) const
    {
        Ranks ranks;
        for (int lane = 0; lane < static_cast<int>(Real::size); ++lane) {
            const std::uint32_t* const middle = startOf + cell[own + lane] + row * cellsInARow;
            const int first = static_cast<int>(middle[-1]) - lane, end = static_cast<int>(middle[2]) - lane;
            ranks = {first < ranks.first ? first : ranks.first, end > ranks.end ? end : ranks.end};
        }
        return ranks;
    }

    template <typename Real>
    struct Tally;
};

/// The sums are in whole numbers of a small unit, as a sum of floats would depend on its order, and so on the width of
/// a vector.
template <typename Real>
struct Feeling::Tally {
    using Units = xsimd::batch<int, typename Real::arch_type>;
    static constexpr float unit = 1.0F / (1 << 15);

    const Feeling& bodies;
    int own;
    Vec2s<Real> position, heading;
    Real radius;
    Units pushX = 0, pushY = 0, overlapX = 0, overlapY = 0, aside = 0;
    Real arrivals = 0, clearSpeed = avoidance::unhindered;

    static Units units(Real force) { return to_int(force * (1 / unit)); }
    static Real force(Units sum) { return to_float(sum) * unit; }

    /// Close to exp(-x) for x from 0 to 8, and zero beyond, in plain arithmetic that every processor rounds alike.
    static Real decay(Real x)
    {
        Real value = max(Real(1) - x * (1.0F / 8), Real(0));
        value *= value;
        value *= value;
        return value * value;
    }

    void meet(int rank)
    {
        using namespace avoidance;
        const Real zero(0);
        const auto theirs = [&](const float* field) { return Real::load_unaligned(field + rank); };
        Vec2s<Real> gap = bodies.at<Real>(rank) - position;
        // The nudge gives two bodies on the very same spot a direction in which to part.
        gap.x = select(isZero(gap), Real(rank < own ? -1e-5F : 1e-5F), gap.x);
        const Real apart = sqrt(squaredLength(gap) + 1e-12F);
        const auto isNear = apart < range;
        const Real perMetre = select(isNear, Real(1) / apart, zero);
        const Real reach = theirs(bodies.radius) + radius;
        const Real air = max(apart - reach, zero);

        const Vec2s<Real> push = gap * (decay(air * (1 / falloff)) * perMetre);
        pushX += units(push.x);
        pushY += units(push.y);
        const Vec2s<Real> overlap = gap * (max(reach - apart, zero) * perMetre);
        overlapX += units(overlap.x);
        overlapY += units(overlap.y);

        const Real across = cross(heading, gap);
        const auto isInPath = isNear & (dot(gap, heading) > zero) & (abs(across) < reach);
        const Real theirSpeed = max(dot(Vec2s<Real>{theirs(bodies.speedX), theirs(bodies.speedY)}, heading), zero);
        const Real speed = air * (1 / timeGap) + theirSpeed * trust + max(theirSpeed - briskPace, zero) * briskTrust;
        clearSpeed = min(clearSpeed, select(isInPath, speed, Real(unhindered)));
        // Dead ahead counts as on the left, so two who meet head-on both keep right.
        const Real urge = (Real(range) - apart) * (1 / range);
        aside += units(select(isInPath, select(across > 0.05F, -urge, urge), zero));
        arrivals += select(isInPath & (air < queueGap), theirs(bodies.arrived), zero);
    }

    [[nodiscard]] Found<Real> total() const
    {
        const Vec2s<Real> push{force(pushX), force(pushY)};
        return {rightOf(heading) * (force(aside) * avoidance::sidestep) - push * avoidance::strength,
                Vec2s<Real>{force(overlapX), force(overlapY)} * -1, clearSpeed, arrivals};
    }
};

} // namespace hearsay
