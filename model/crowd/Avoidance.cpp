#include "crowd/Avoidance.h"

#include "crowd/AvoidanceModel.h"
#include "crowd/Parallel.h"

#include <xsimd/xsimd.hpp>

#include <numeric>

namespace hearsay {
namespace {

using Lanes = xsimd::make_sized_batch_t<float, 4>;

constexpr std::array<float, Lanes::size> laneNumbers{0, 1, 2, 3};
constexpr std::uint32_t offstage = std::numeric_limits<std::uint32_t>::max();

/// Close to exp(-x) for x from 0 to 8, and zero beyond, in plain arithmetic that every processor rounds alike.
Lanes decay(Lanes x)
{
    Lanes value = xsimd::max(Lanes(1) - x * Lanes(1.0F / 8), Lanes(0));
    value *= value;
    value *= value;
    return value * value;
}

/// In whole numbers of a tiny unit. A sum of floats would depend on its order: on the number of lanes, and on who
/// else shares a row of the grid.
class ExactSum {
public:
    void add(Lanes terms) { m_units += xsimd::to_int(terms * unitsInOne); }

    [[nodiscard]] float total() const
    {
        alignas(Units) std::array<std::int32_t, Units::size> units;
        m_units.store_aligned(units.data());
        return static_cast<float>(std::accumulate(units.begin(), units.end(), std::int64_t{0})) / unitsInOne;
    }

private:
    using Units = xsimd::make_sized_batch_t<std::int32_t, Lanes::size>;
    static constexpr float unitsInOne = 1 << 15; // Leaves room for every being to stand on one spot.

    Units m_units = Units(0);
};

float leastOf(Lanes lanes)
{
    alignas(Lanes) std::array<float, Lanes::size> values;
    lanes.store_aligned(values.data());
    return std::min(std::min(values[0], values[1]), std::min(values[2], values[3]));
}

} // namespace

void Neighbourhood::rebuild(const Beings& beings, Vec2 extent)
{
    // A sparse crowd gets larger cells, so that clearing the grid never costs more than the crowd does.
    const float sparseCell = std::sqrt(extent.x * extent.y / static_cast<float>(16 * beings.size() + 256));
    m_grid = Grid(extent, std::max(avoidance::range, sparseCell));
    m_cellOf.resize(beings.size());
    inParallel(beings.size(), [&](std::size_t i) {
        m_cellOf[i] = beings.isAfoot(i) ? static_cast<std::uint32_t>(m_grid.cellAt(beings.position[i])) : offstage;
    });
    m_buckets.fill(m_grid.cellCount(), [&](const auto& put) {
        for (std::size_t i = 0; i < m_cellOf.size(); ++i) {
            if (m_cellOf[i] != offstage)
                put(m_cellOf[i], i);
        }
    });

    for (std::vector<float>* field : {&m_x, &m_y, &m_speedX, &m_speedY, &m_radius, &m_arrived})
        field->resize(beings.size() + Lanes::size); // The last load may run past the last body.
    inParallel(order().size(), [&](std::size_t rank) {
        const std::size_t soon = order()[std::min(rank + prefetchDistance, order().size() - 1)];
        prefetch(beings.position[soon], beings.velocity[soon], beings.build[soon].size, beings.progress[soon].aim);
        const std::size_t i = order()[rank];
        m_x[rank] = beings.position[i].x;
        m_y[rank] = beings.position[i].y;
        m_speedX[rank] = beings.velocity[i].x;
        m_speedY[rank] = beings.velocity[i].y;
        m_radius[rank] = beings.build[i].radius();
        m_arrived[rank] = hasArrived(beings.progress[i]) ? 1 : 0;
    });
}

Pressure Neighbourhood::pressureOn(std::size_t rank, Vec2 heading) const
{
    using namespace avoidance;
    const Vec2 at{m_x[rank], m_y[rank]};
    const Lanes zero(0);
    const Lanes self(static_cast<float>(rank));
    ExactSum pushX, pushY, overlapX, overlapY, aside;
    Lanes arrivals(0), clearSpeed(unhindered);

    const int left = m_grid.column(at.x - range);
    const int right = m_grid.column(at.x + range);
    for (int row = m_grid.row(at.y - range), lastRow = m_grid.row(at.y + range); row <= lastRow; ++row) {
        const std::size_t end = m_buckets.startOf(m_grid.cell(right, row) + 1);
        for (std::size_t first = m_buckets.startOf(m_grid.cell(left, row)); first < end; first += Lanes::size) {
            const auto load = [first](const std::vector<float>& field) { return Lanes::load_unaligned(&field[first]); };
            const Lanes other =
                Lanes(static_cast<float>(static_cast<int>(first))) + Lanes::load_unaligned(laneNumbers.data());
            const Lanes dy = load(m_y) - at.y;
            Lanes dx = load(m_x) - at.x;
            // The nudge gives two bodies on the very same spot a direction in which to part.
            dx = xsimd::select((dx == zero) & (dy == zero), xsimd::select(other < self, Lanes(-1e-5F), Lanes(1e-5F)),
                               dx);
            const Lanes apart = xsimd::sqrt(dx * dx + dy * dy + 1e-12F);
            const auto counts = (other < static_cast<float>(static_cast<int>(end))) & (other != self) & (apart < range);
            const Lanes perMetre = xsimd::select(counts, Lanes(1) / apart, zero);
            const Lanes reach = load(m_radius) + m_radius[rank];
            const Lanes air = xsimd::max(apart - reach, zero);

            const Lanes push = decay(air * (1 / falloff)) * perMetre;
            pushX.add(dx * push);
            pushY.add(dy * push);
            const Lanes depth = xsimd::max(reach - apart, zero) * perMetre;
            overlapX.add(dx * depth);
            overlapY.add(dy * depth);

            const Lanes along = dx * heading.x + dy * heading.y;
            const Lanes across = dy * heading.x - dx * heading.y;
            const auto isAhead = counts & (along > zero);
            const auto isInPath = isAhead & (xsimd::abs(across) < reach);
            const Lanes theirSpeed = xsimd::max(load(m_speedX) * heading.x + load(m_speedY) * heading.y, zero);
            const Lanes speed =
                air * (1 / timeGap) + theirSpeed * trust + xsimd::max(theirSpeed - briskPace, zero) * briskTrust;
            clearSpeed = xsimd::min(clearSpeed, xsimd::select(isInPath, speed, Lanes(unhindered)));
            // Dead ahead counts as on the left, so two who meet head-on both keep right.
            const Lanes urge = (Lanes(range) - apart) * (1 / range);
            aside.add(xsimd::select(isInPath, xsimd::select(across > 0.05F, -urge, urge), zero));
            arrivals += xsimd::select(isInPath & (air < queueGap), load(m_arrived), zero);
        }
    }
    return {
        .repulsion = rightOf(heading) * (aside.total() * sidestep) - Vec2{pushX.total(), pushY.total()} * strength,
        .overlap = -Vec2{overlapX.total(), overlapY.total()},
        .clearSpeed = leastOf(clearSpeed),
        .isBehindArrivals = xsimd::any(arrivals > zero),
    };
}

} // namespace hearsay
