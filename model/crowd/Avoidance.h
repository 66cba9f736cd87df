#pragma once

#include "core/Grid.h"
#include "crowd/Beings.h"

namespace hearsay {

/// What one body feels of those around it.
struct Pressure {
    Vec2 repulsion;                ///< Turns it aside, against a wish of length one.
    Vec2 overlap;                  ///< The shift that would part it from all that it overlaps.
    float clearSpeed = 0;          ///< The fastest it can go without running into whoever is ahead.
    bool isBehindArrivals = false; ///< Someone just ahead is at rest, for the same reason that it has come.
};

/// The bodies on stage, copied in order of grid cell so that neighbours lie side by side in memory.
class Neighbourhood {
public:
    /// `pressures` is by being. A body with a clear path, that touches nobody, looks round only every other tick.
    void feel(const Beings& beings, Vec2 extent, std::span<Pressure> pressures, Tick now);

private:
    /// Half a cache line, as it is fetched out of order.
    struct alignas(32) Body {
        Vec2 position, velocity, wish;
        float radius = 0;
        bool hasArrived = false, looks = false;
    };
    struct Intent {
        Vec2 wish;
        float sight = 0;
    };

    /// The beings on stage, by rank.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return m_buckets.items(); }
    void sortIntoCells(const Beings& beings, const Grid& grid, std::span<const Pressure> pressures, Tick now);
    void copyByRank();

    Buckets m_buckets;
    std::vector<std::uint32_t> m_cellOf;                                  ///< By being.
    std::vector<Body> m_bodies;                                           ///< By being.
    std::vector<std::uint32_t> m_cellByRank;                              ///< With some to spare, for the last vector.
    std::vector<Intent> m_intents;                                        ///< By rank.
    std::vector<float> m_x, m_y, m_speedX, m_speedY, m_radius, m_arrived; ///< By rank, after a margin.
};

/// Whether a being is at rest because it has come as near to the lure as it can.
[[nodiscard]] inline bool hasArrived(const Progress& progress)
{
    return progress.gait == Gait::Stand && progress.aim == Aim::Lure;
}

} // namespace hearsay
