#include "crowd/Bodies.h"

#include "crowd/Guides.h"
#include "crowd/SteeringStyle.h"

namespace hearsay {
namespace {

constexpr float wadingPace = 0.6F;
constexpr float slowestStep = 0.3F;     ///< Metres a second. Anything slower would be a creep, so the body waits.
constexpr float overlapResolved = 0.3F; ///< The share of any overlap that is undone in a tick.
constexpr float longestShove = 0.08F;   ///< Metres in a tick.
constexpr Tick patience = 20;

bool isOnErrand(const Beings& beings, std::size_t being)
{
    return beings.progress[being].aim == Aim::Trip && beings.trip[being]->isUrgent;
}

/// Whoever has been held up for long edges on regardless, which ends every deadlock.
bool isShoving(const Beings& beings, std::size_t being)
{
    const Tick heldUp = beings.progress[being].heldUp;
    return heldUp > (isOnErrand(beings, being) ? patience / 2 : 5 * patience);
}

Vec2 velocityAmongOthers(Vec2 wish, const Pressure& pressure, bool shoves)
{
    constexpr float shovingSpeed = 0.8F;
    const float wished = length(wish);
    if (wished == 0)
        return {};
    const Vec2 forward = wish / wished;
    Vec2 heading = forward + pressure.repulsion * (shoves ? 0.1F : 1);
    heading = direction(heading - forward * std::min(dot(heading, forward), 0.0F)); // Never back up.
    // A step aside is not hindered by whoever is ahead.
    const float clearSpeed = pressure.clearSpeed + 0.5F * std::abs(cross(forward, heading));
    const float speed = std::min(wished, std::max(clearSpeed, shoves ? shovingSpeed : 0));
    return speed < std::min(slowestStep, wished) ? Vec2() : heading * speed;
}

void noteProgress(Beings& beings, std::size_t being, Vec2 step, const Pressure& pressure)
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
    const Tick relief = isOnErrand(beings, being) ? 1 : 3;
    progress.heldUp = isHeldUp ? progress.heldUp + 1 : std::max(0, std::min(progress.heldUp, 6 * patience) - relief);
    if (progress.heldUp > patience && !isOnErrand(beings, being)) {
        progress.hasSettled = progress.aim == Aim::Lure
                                  ? pressure.isBehindArrivals
                                  : beings.way[being].lengthFrom(beings.position[being]) < nearTheEnd;
    }
}

} // namespace

void wishToFollow(Beings& beings, std::size_t being, Tick now)
{
    const Vec2 toGuide = beings.guide[being] - beings.position[being];
    if (squaredLength(toGuide) <= square(slack)) {
        beings.wish[being] = {};
        return;
    }
    const Manner& manner = beings.manner[being];
    const float speed = beings.build[being].speedAt(beings.progress[being].gait);
    beings.wish[being] =
        steer(styleOf(manner.steering), toGuide, beings.doing[being].isWading ? speed * wadingPace : speed,
              manner.agitation, beings.luck[being], now);
}

void moveBody(Beings& beings, std::size_t being, const Pressure& pressure, const Walls& walls)
{
    const Manner& manner = beings.manner[being];
    if (manner.stays)
        return;
    Vec2& velocity = beings.velocity[being];
    const Vec2 wanted = velocityAmongOthers(beings.wish[being], pressure, isShoving(beings, being));
    velocity = mix(velocity, wanted, styleOf(manner.steering).agility);
    if (squaredLength(velocity) < square(0.02F))
        velocity = {};

    Vec2 shove = pressure.overlap * overlapResolved;
    if (squaredLength(shove) > square(longestShove))
        shove = direction(shove) * longestShove;
    const Vec2 from = beings.position[being];
    Vec2 to = from + velocity * tickLength + shove;
    if (to != from) // However large a body is, it fits wherever its guide can go.
        to = walls.slide({from, to}, std::min(beings.build[being].radius(), radiusAtSizeOne));
    beings.position[being] = to;
    if (squaredLength(velocity) > square(slowestStep) && beings.progress[being].gait != Gait::Stand)
        beings.facing[being] = direction(velocity);
    noteProgress(beings, being, to - from, pressure);
}

} // namespace hearsay
