#include "crowd/Avoidance.h"

#include "crowd/Feeling.h"
#include "crowd/Lanes.h"
#include "crowd/Parallel.h"

namespace hearsay {
namespace {

constexpr std::uint32_t offstage = std::numeric_limits<std::uint32_t>::max();

} // namespace

void RankedBodies::makeRoom(std::size_t count, std::size_t most)
{
    constexpr float farFromEverybody = -1e6F;
    if (const std::size_t size = mostLanes + most + 2 * mostLanes; m_x.size() != size) {
        for (std::vector<float>* field : {&m_x, &m_y, &m_speedX, &m_speedY, &m_radius, &m_arrived})
            field->resize(size);
        std::fill_n(m_x.begin(), mostLanes, farFromEverybody);
    }
    std::fill_n(&m_x[mostLanes + count], 2 * mostLanes, farFromEverybody);
}

void RankedBodies::put(std::size_t rank, const FeltBody& body)
{
    m_x[mostLanes + rank] = body.position.x;
    m_y[mostLanes + rank] = body.position.y;
    m_speedX[mostLanes + rank] = body.velocity.x;
    m_speedY[mostLanes + rank] = body.velocity.y;
    m_radius[mostLanes + rank] = body.radius;
    m_arrived[mostLanes + rank] = static_cast<float>(body.hasArrived);
}

Feeling RankedBodies::feeling(const std::uint32_t* cell, const std::uint32_t* startOf, int cellsInARow) const
{
    return {&m_x[mostLanes],
            &m_y[mostLanes],
            &m_speedX[mostLanes],
            &m_speedY[mostLanes],
            &m_radius[mostLanes],
            &m_arrived[mostLanes],
            cell,
            startOf,
            cellsInARow};
}

void Neighbourhood::feel(const Beings& beings, Vec2 extent, std::span<Pressure> pressures, Tick now)
{
    // A sparse crowd gets larger cells, so that clearing the grid never costs more than the crowd does.
    const float sparseCell = std::sqrt(extent.x * extent.y / static_cast<float>(8 * beings.size() + 256));
    const Grid grid(extent, std::max(avoidance::range, sparseCell));
    sortIntoCells(beings, grid, pressures, now);
    copyByRank();

    const Feeling feeling = m_ranks.feeling(m_cellByRank.data(), m_buckets.starts().data(), grid.columns());
    inBatches(order().size(), [&](Batch ranks) {
        Lanes<Feeling> lanes;
        for (std::size_t rank = ranks.first; rank < ranks.end; ++rank) {
            const Intent& intent = m_intents[rank];
            lanes.add(rank, {static_cast<float>(rank), intent.sight, intent.wish});
            prefetch(pressures[order()[rank]]);
        }
        lanes.solve(feeling, [&](std::size_t rank, const Feeling::Found<float>& felt) {
            if (m_intents[rank].sight > 0)
                pressures[order()[rank]] = {felt.repulsion, felt.overlap, felt.clearSpeed, felt.arrivalsAhead > 0};
        });
    });
}

void Neighbourhood::sortIntoCells(const Beings& beings, const Grid& grid, std::span<const Pressure> pressures, Tick now)
{
    const std::size_t border = grid.cell(1, 1); // Empty cells before and after, so that each has eight around it.
    m_cellOf.resize(beings.size());
    m_bodies.resize(beings.size());
    inParallel(beings.size(), [&](std::size_t i) {
        m_cellOf[i] =
            beings.isAfoot(i) ? static_cast<std::uint32_t>(border + grid.cellAt(beings.position[i])) : offstage;
        FeltBody& body = m_bodies[i];
        body.looks = looksRound(pressures[i], now);
        body.position = beings.position[i];
        body.velocity = beings.velocity[i];
        body.wish = beings.wish[i];
        body.radius = beings.build[i].radius();
        body.hasArrived = hasArrived(beings.progress[i]);
    });
    m_buckets.fill(border + grid.cellCount() + border, [&](const auto& put) {
        for (std::size_t i = 0; i < m_cellOf.size(); ++i) {
            if (m_cellOf[i] != offstage)
                put(m_cellOf[i], i);
        }
    });
}

void Neighbourhood::copyByRank()
{
    const std::size_t count = order().size();
    m_ranks.makeRoom(count, m_bodies.size());
    m_intents.resize(m_bodies.size());
    m_cellByRank.resize(m_bodies.size() + mostLanes);
    std::fill_n(&m_cellByRank[count], mostLanes, count == 0 ? 0 : m_cellOf[order().back()]);
    inParallel(count, [&](std::size_t rank) {
        const std::size_t soon = order()[std::min(rank + prefetchDistance, count - 1)];
        prefetch(m_bodies[soon], m_cellOf[soon]);
        const FeltBody& body = m_bodies[order()[rank]];
        m_cellByRank[rank] = m_cellOf[order()[rank]];
        m_intents[rank].wish = body.wish;
        m_intents[rank].sight = avoidance::range * static_cast<float>(body.looks);
        m_ranks.put(rank, body);
    });
}

} // namespace hearsay
