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

/// As `Feeling` finds it, down to the signs of its zeros.
Pressure pressureAlone(Vec2 wish)
{
    return {{std::copysign(0.0F, -wish.y), std::copysign(0.0F, wish.x)}, {-0.0F, -0.0F}, avoidance::unhindered};
}

} // namespace

void SmallCrowd::feel(const Beings& beings, std::span<Pressure> pressures, Tick now)
{
    constexpr float farthest = avoidance::range * avoidance::range * 1.001F;
    updateVicinities(beings);
    std::array<Set, most> among;
    Set accompanied = 0, felt = 0;
    for (std::size_t i = 0; i < beings.size(); ++i) {
        if (!looksRound(pressures[i], now) || !beings.isAfoot(i))
            continue;
        among[i] = only(i);
        forEachIn(m_vicinities[i].others, [&](std::size_t other) {
            if (squaredLength(beings.position[other] - beings.position[i]) < farthest && beings.isAfoot(other))
                among[i] |= only(other);
        });
        if (among[i] == only(i)) {
            pressures[i] = pressureAlone(beings.wish[i]);
        } else {
            accompanied |= only(i);
            felt |= among[i];
        }
    }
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

void SmallCrowd::updateVicinities(const Beings& beings)
{
    constexpr float leeway = 0.6F;
    constexpr float reach = avoidance::range + 2 * leeway + 0.05F;
    const std::size_t known = m_vicinities.size() == beings.size() ? beings.size() : 0;
    m_vicinities.resize(beings.size());
    for (std::size_t i = 0; i < beings.size(); ++i) {
        Vicinity& own = m_vicinities[i];
        if (i < known && isWithin(own.centre, beings.position[i], leeway))
            continue;
        own = {beings.position[i]};
        for (std::size_t other = 0; other < beings.size(); ++other) {
            Vicinity& theirs = m_vicinities[other];
            const bool isNear = other != i && isWithin(own.centre, theirs.centre, reach);
            own.others |= Set{isNear} << other;
            theirs.others = (theirs.others & ~only(i)) | Set{isNear} << i;
        }
    }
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
