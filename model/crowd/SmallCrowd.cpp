#include "crowd/SmallCrowd.h"

#include "crowd/Feeling.h"
#include "crowd/Lanes.h"

#include <bit>

namespace hearsay {
namespace {

void forEachIn(std::uint64_t set, const auto& visit)
{
    for (; set != 0; set &= set - 1)
        visit(static_cast<std::size_t>(std::countr_zero(set)));
}

constexpr std::uint64_t only(std::size_t being)
{
    return std::uint64_t{1} << being;
}

/// Where those who are afoot stand, laid out so that one load fetches four.
class Standpoints {
public:
    explicit Standpoints(const Beings& beings) : m_count(beings.size())
    {
        constexpr Vec2 nowhere{-1e6F, -1e6F};
        for (std::size_t i = 0; i < m_count || i % Four::size != 0; ++i) {
            const bool isAfoot = i < m_count && beings.isAfoot(i);
            m_x[i] = isAfoot ? beings.position[i].x : nowhere.x;
            m_y[i] = isAfoot ? beings.position[i].y : nowhere.y;
        }
    }

    /// All who may be within its range.
    [[nodiscard]] std::uint64_t around(std::size_t being) const
    {
        constexpr float farthest = avoidance::range * avoidance::range * 1.001F;
        std::uint64_t found = 0;
        for (std::size_t first = 0; first < m_count; first += Four::size) {
            const Four x = Four::load_unaligned(&m_x[first]) - m_x[being];
            const Four y = Four::load_unaligned(&m_y[first]) - m_y[being];
            if (!any(x * x + y * y < Four(farthest)))
                continue;
            for (std::size_t i = first; i < first + Four::size; ++i)
                found |= std::uint64_t{square(m_x[i] - m_x[being]) + square(m_y[i] - m_y[being]) < farthest} << i;
        }
        return found;
    }

private:
    using Four = xsimd::make_sized_batch_t<float, 4>;

    std::size_t m_count;
    std::array<float, SmallCrowd::most> m_x, m_y;
};

/// As `Feeling` finds it, down to the signs of its zeros.
Pressure pressureAlone(Vec2 wish)
{
    return {{std::copysign(0.0F, -wish.y), std::copysign(0.0F, wish.x)}, {-0.0F, -0.0F}, avoidance::unhindered};
}

} // namespace

void SmallCrowd::feel(const Beings& beings, std::span<Pressure> pressures, Tick now)
{
    Set looking = 0;
    for (std::size_t i = 0; i < beings.size(); ++i)
        looking |= Set{looksRound(pressures[i], now) && beings.isAfoot(i)} << i;
    if (looking == 0)
        return;
    const Standpoints standpoints(beings);
    std::array<Set, most> among;
    Set accompanied = 0, felt = 0;
    forEachIn(looking, [&](std::size_t i) {
        among[i] = standpoints.around(i) | only(i);
        if (among[i] == only(i)) {
            pressures[i] = pressureAlone(beings.wish[i]);
        } else {
            accompanied |= only(i);
            felt |= among[i];
        }
    });
    if (accompanied == 0)
        return;

    m_memories.resize(beings.size());
    noteChanges(beings, felt);
    Set stale = 0, needed = 0;
    forEachIn(accompanied, [&](std::size_t i) {
        if (std::exchange(m_memories[i].among, among[i]) != among[i]) {
            stale |= only(i);
            needed |= among[i];
        }
    });
    if (stale != 0)
        workOut(needed, stale);
    forEachIn(accompanied, [&](std::size_t i) { pressures[i] = m_memories[i].pressure; });
}

void SmallCrowd::noteChanges(const Beings& beings, Set chosen)
{
    Set changed = 0;
    forEachIn(chosen, [&](std::size_t i) {
        FeltBody& known = m_memories[i].body;
        const auto differs = [](Vec2& old, Vec2 fresh) { // By their bits, as the sign of a zero can carry over.
            return std::bit_cast<std::uint64_t>(std::exchange(old, fresh)) != std::bit_cast<std::uint64_t>(fresh);
        };
        const float radius = beings.build[i].radius();
        const bool arrived = hasArrived(beings.progress[i]);
        const std::array changes{differs(known.position, beings.position[i]),
                                 differs(known.velocity, beings.velocity[i]), differs(known.wish, beings.wish[i]),
                                 std::exchange(known.radius, radius) != radius,
                                 std::exchange(known.hasArrived, arrived) != arrived};
        changed |= Set{changes[0] || changes[1] || changes[2] || changes[3] || changes[4]} << i;
    });
    for (Memory& memory : changed != 0 ? std::span(m_memories) : std::span<Memory>())
        memory.among = (memory.among & changed) != 0 ? 0 : memory.among;
}

void SmallCrowd::workOut(Set bodies, Set wanted)
{
    // They are ranked as if all stood in one cell.
    static constexpr std::array<std::uint32_t, most + mostLanes> cells{};
    const auto count = static_cast<std::uint32_t>(std::popcount(bodies));
    const std::array<std::uint32_t, 4> starts{0, 0, count, count};
    m_ranks.makeRoom(count, most);
    Lanes<Feeling> lanes;
    std::size_t rank = 0;
    forEachIn(bodies, [&](std::size_t i) {
        const FeltBody& body = m_memories[i].body;
        m_ranks.put(rank, body);
        lanes.add(i, {static_cast<float>(rank++), (wanted & only(i)) != 0 ? avoidance::range : 0, body.wish});
    });
    lanes.solve(m_ranks.feeling(cells.data(), &starts[1], 0), [&](std::size_t i, const Feeling::Found<float>& found) {
        if ((wanted & only(i)) != 0)
            m_memories[i].pressure = {found.repulsion, found.overlap, found.clearSpeed, found.arrivalsAhead > 0};
    });
}

} // namespace hearsay
