#include "crowd/Bodies.h"

#include "crowd/AvoidanceModel.h"
#include "crowd/Guides.h"
#include "crowd/Lanes.h"
#include "crowd/SteeringStyle.h"
#include "crowd/Stepping.h"
#include "crowd/Wishing.h"

namespace hearsay {
namespace {

constexpr float wadingPace = 0.6F;
constexpr float overlapResolved = 0.3F; ///< The share of any overlap that is undone in a tick.
constexpr Tick patience = 20;
constexpr Tick fretfulWhim = 9;

bool isOnErrand(const Beings& beings, std::size_t being)
{
    return beings.progress[being].aim == Aim::Trip && beings.trip[being]->isUrgent;
}

/// Others make way for an errand, for somebody who is led alone, and for anybody who has waited long enough.
bool hasRightOfWay(const Beings& beings, std::size_t being)
{
    const Progress& progress = beings.progress[being];
    return progress.isLedAlone
           || (progress.aim == Aim::Trip && (beings.trip[being]->isUrgent || progress.heldUp > 3 * patience));
}

/// Whoever has been held up for long edges on regardless, which ends every deadlock. Behind the lure it is only a step
/// now and then, so that a queue does not become a crush.
bool isShoving(const Beings& beings, std::size_t being)
{
    constexpr Tick shovePeriod = 10 * patience;
    const Tick heldUp = beings.progress[being].heldUp;
    if (beings.progress[being].aim == Aim::Lure && !beings.progress[being].isLedAlone)
        return heldUp % shovePeriod > shovePeriod - patience / 2;
    return heldUp > patience / 2 && hasRightOfWay(beings, being);
}

/// Whether a newcomer is about to join the side of the ring that is fuller already. Some go farther round than others.
bool nearsFullerSide(const Beings& beings, std::size_t being, const Gathering& gathering)
{
    constexpr int fewest = 3;
    const Vec2 fromLure = beings.position[being] - beings.progress[being].goal;
    const Vec2 lean = gathering.centre - beings.progress[being].goal;
    if (gathering.count < fewest || squaredLength(fromLure) > square(1.25F * gathering.radius + 0.5F)
        || squaredLength(lean) < square(0.1F * gathering.radius)
        || beings.way[being].lengthFrom(beings.position[being]) > length(fromLure) + 0.5F)
        return false;
    return dot(direction(fromLure), direction(lean)) > -0.9F * beings.luck[being].with("side").unit();
}

/// A latecomer tries for a while to walk round the others, so that they form a ring and not a heap.
bool isSkirting(const Beings& beings, std::size_t being, const Pressure& pressure, const Gathering& gathering)
{
    const Progress& progress = beings.progress[being];
    if (progress.aim != Aim::Lure || progress.isLedAlone || progress.gait == Gait::Stand)
        return false;
    const bool hasCause =
        (pressure.isBehindArrivals && !isWithin(beings.position[being], progress.goal, gathering.radius))
        || nearsFullerSide(beings, being, gathering);
    const float onceRound = fullTurn * gathering.radius / beings.build[being].speedAt(Gait::Walk);
    return hasCause && static_cast<float>(progress.heldUp) * tickLength < onceRound;
}

Vec2 skirtingVelocity(const Beings& beings, std::size_t being, const Pressure& pressure, const Gathering& gathering)
{
    const Vec2 forward = direction(beings.wish[being]);
    const bool isBulkToTheRight = cross(forward, gathering.centre - beings.position[being]) > 0;
    const Vec2 along = rightOf(forward) * (isBulkToTheRight ? -1.0F : 1.0F);
    return direction(along + pressure.repulsion * 0.4F) * beings.build[being].speedAt(Gait::Walk);
}

/// Whoever can get no nearer stops short, and leaves those in front some room.
bool isQueueing(const Progress& progress, const Pressure& pressure)
{
    return pressure.isBehindArrivals && progress.aim == Aim::Lure && !progress.isLedAlone;
}

/// Nothing moves it, and it would not move.
bool isStill(const Beings& beings, std::size_t being, const Pressure& pressure)
{
    const Progress& progress = beings.progress[being];
    return progress.gait == Gait::Stand && progress.heldUp == 0 && beings.velocity[being] == Vec2()
           && beings.wish[being] == Vec2() && pressure.overlap == Vec2();
}

Stepping::Given<float> stepOf(const Beings& beings, std::size_t being, const Pressure& pressure, bool skirts,
                              const Gathering& gathering)
{
    const Progress& progress = beings.progress[being];
    const bool shoves = isShoving(beings, being);
    Stepping::Given<float> step{
        .position = beings.position[being],
        .velocity = beings.velocity[being],
        .facing = beings.facing[being],
        .wish = beings.wish[being],
        .repulsion = pressure.repulsion,
        .clearSpeed = pressure.clearSpeed,
        .shoves = shoves ? 1.0F : 0,
        .shove = pressure.overlap * (shoves && hasRightOfWay(beings, being) ? overlapResolved / 8 : overlapResolved),
        .agility = styleOf(beings.manner[being].steering).agility};
    const auto goRegardless = [&](Vec2 velocity) {
        step.wish = velocity;
        step.repulsion = {};
        step.clearSpeed = avoidance::unhindered;
    };
    // In a jam that will not part, an errand or the player goes straight on, and is not pushed back.
    if (progress.heldUp > 4 * patience && (isOnErrand(beings, being) || progress.isLedAlone)) {
        goRegardless(direction(step.wish) * Stepping::shovingSpeed);
        step.shove = {};
    } else if (skirts) {
        goRegardless(skirtingVelocity(beings, being, pressure, gathering));
    } else if (isQueueing(progress, pressure)) {
        goRegardless({});
    }
    return step;
}

void noteProgress(Beings& beings, std::size_t being, Vec2 step, bool canGetNoNearer)
{
    constexpr float nearTheEnd = 2.5F;
    Progress& progress = beings.progress[being];
    if (progress.gait == Gait::Stand) {
        progress.heldUp = 0;
        return;
    }
    const Vec2 wish = beings.wish[being];
    const float wished = length(wish);
    const bool isHeldUp = dot(step, wish) <= wished * std::min(0.6F * wished, 0.45F) * tickLength;
    const Tick relief = hasRightOfWay(beings, being) ? 1 : 3;
    progress.heldUp = isHeldUp ? progress.heldUp + 1 : std::max(0, std::min(progress.heldUp, 6 * patience) - relief);
    if (progress.heldUp > patience && !isOnErrand(beings, being)) {
        progress.hasSettled = progress.aim == Aim::Lure
                                  ? canGetNoNearer
                                  : beings.way[being].lengthFrom(beings.position[being]) < nearTheEnd;
    }
}

} // namespace

Gathering Gathering::of(const Beings& beings)
{
    constexpr float innerRing = 3;
    constexpr float beingsPerSquareMetre = 1.25F;
    Vec2 sum;
    float count = 0;
    for (std::size_t i = 0; i < beings.size(); ++i) {
        if (hasArrived(beings.progress[i])) {
            sum += beings.position[i];
            ++count;
        }
    }
    return {sum / std::max(count, 1.0F), static_cast<int>(count),
            std::sqrt(square(innerRing) + 2 * count / beingsPerSquareMetre / fullTurn) + 0.5F};
}

void wishToFollow(Beings& beings, Batch batch, Tick now)
{
    Lanes<Wishing> lanes;
    for (std::size_t being = batch.first; being < batch.end; ++being) {
        if (!beings.isAfoot(being))
            continue;
        const Vec2 toGuide = beings.guide[being] - beings.position[being];
        if (squaredLength(toGuide) <= square(slack)) {
            beings.wish[being] = {};
            continue;
        }
        const Manner& manner = beings.manner[being];
        const SteeringStyle& style = styleOf(manner.steering);
        const float speed =
            beings.build[being].speedAt(beings.progress[being].gait) * (beings.doing[being].isWading ? wadingPace : 1);
        Vec2 fret;
        if (manner.agitation > 0 && style.sway > 0)
            fret = driftOf(notionsAt(beings.luck[being].with(1), now, fretfulWhim)) * manner.agitation;
        lanes.add(being, {toGuide, notionsAt(beings.luck[being], now, style.whim), fret, style.sway, style.paceSwing,
                          speed * style.pace});
    }
    lanes.solve({}, [&](std::size_t being, Vec2 wish) { beings.wish[being] = wish; });
}

void moveBodies(Beings& beings, Batch batch, std::span<const Pressure> pressures, const Gathering& gathering,
                const Walls& walls)
{
    Lanes<Stepping> lanes;
    std::array<bool, Batch::most> stopsShort; // Set for those who take a step.
    for (std::size_t being = batch.first; being < batch.end; ++being) {
        const Pressure& pressure = pressures[being];
        if (!beings.isAfoot(being) || beings.manner[being].stays || isStill(beings, being, pressure))
            continue;
        const bool skirts = isSkirting(beings, being, pressure, gathering);
        stopsShort[being - batch.first] = !skirts && isQueueing(beings.progress[being], pressure);
        lanes.add(being, stepOf(beings, being, pressure, skirts, gathering));
    }
    walls.prefetchNear(beings.position, lanes.beings());
    lanes.solve({}, [&](std::size_t being, const Stepping::Found<float>& step) {
        const Vec2 from = beings.position[being];
        Vec2 to = step.position;
        // However large a body is, it fits wherever its guide can go.
        if (to != from && (walls.mayBeNear(from) || !isWithin(from, to, Walls::margin - radiusAtSizeOne)))
            to = walls.slide({from, to}, std::min(beings.build[being].radius(), radiusAtSizeOne));
        beings.position[being] = to;
        beings.velocity[being] = step.velocity;
        if (beings.progress[being].gait != Gait::Stand)
            beings.facing[being] = step.facing;
        noteProgress(beings, being, to - from, stopsShort[being - batch.first]);
    });
}

} // namespace hearsay
