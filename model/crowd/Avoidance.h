#pragma once

#include "core/Grid.h"
#include "crowd/AvoidanceModel.h"
#include "crowd/Beings.h"

namespace hearsay {

/// What one body feels of those around it.
struct Pressure {
    Vec2 repulsion;                ///< Turns it aside, against a wish of length one.
    Vec2 overlap;                  ///< The shift that would part it from all that it overlaps.
    float clearSpeed = 0;          ///< The fastest it can go without running into whoever is ahead.
    bool isBehindArrivals = false; ///< Someone just ahead is at rest, for the same reason that it has come.
};

/// A body with a clear path, that touches nobody, looks round only every other tick.
[[nodiscard]] inline bool looksRound(const Pressure& last, Tick now)
{
    return now % 2 == 0 || last.clearSpeed < avoidance::unhindered || last.overlap != Vec2();
}

/// All that decides what a being feels, and what others feel of it. Half a cache line, as it is fetched out of order.
struct alignas(32) FeltBody {
    Vec2 position, velocity, wish;
    float radius = 0;
    bool hasArrived = false, looks = false;
};

struct Feeling;

/// Bodies in arrays by field, as `Feeling` reads them.
class RankedBodies {
public:
    /// For `count` of them now, and for `most` with no more allocation.
    void makeRoom(std::size_t count, std::size_t most);
    void put(std::size_t rank, const FeltBody& body);
    [[nodiscard]] Feeling feeling(const std::uint32_t* cell, const std::uint32_t* startOf, int cellsInARow) const;

private:
    std::vector<float> m_x, m_y, m_speedX, m_speedY, m_radius, m_arrived; ///< After a margin.
};

/// The bodies on stage, copied in order of grid cell so that neighbours lie side by side in memory.
class Neighbourhood {
public:
    /// `pressures` is by being.
    void feel(const Beings& beings, Vec2 extent, std::span<Pressure> pressures, Tick now);

private:
    struct Intent {
        Vec2 wish;
        float sight = 0;
    };

    /// The beings on stage, by rank.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return m_buckets.items(); }
    void sortIntoCells(const Beings& beings, const Grid& grid, std::span<const Pressure> pressures, Tick now);
    void copyByRank();

    Buckets m_buckets;
    std::vector<std::uint32_t> m_cellOf;     ///< By being.
    std::vector<FeltBody> m_bodies;          ///< By being.
    std::vector<std::uint32_t> m_cellByRank; ///< With some to spare, for the last vector.
    std::vector<Intent> m_intents;           ///< By rank.
    RankedBodies m_ranks;
};

/// Whether a being is at rest because it has come as near to the lure as it can.
[[nodiscard]] inline bool hasArrived(const Progress& progress)
{
    return progress.gait == Gait::Stand && progress.aim == Aim::Lure;
}

} // namespace hearsay
