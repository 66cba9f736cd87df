#include "run/Host.h"

#include "core/Limits.h"

namespace hearsay {
namespace {

constexpr float fidget = 0.2F; ///< Metres. Somebody who moves less than this is lingering.
constexpr Tick settling = ticksPerSecond / 2;
constexpr Tick timeToSetOff = 3 * ticksPerSecond / 2;

/// A game may park somebody far off the stage, but not so far that the grid would be inexact.
float withinReach(float metres)
{
    constexpr auto farthest = static_cast<float>(10 * limits::stageSide);
    return std::clamp(metres, -farthest, farthest);
}

Vec2 shifted(Vec2 at, const Shift& shift)
{
    return {withinReach(at.x + static_cast<float>(shift.x) / Host::stepsInMetre),
            withinReach(at.y + static_cast<float>(shift.y) / Host::stepsInMetre)};
}

} // namespace

Shift Host::shiftTo(BeingId being, Vec2 point) const
{
    const auto steps = [](float from, float to) {
        return static_cast<std::int32_t>(std::floor(withinReach(to) * stepsInMetre + 0.5F) - from * stepsInMetre);
    };
    const Vec2 from = m_positions[being.index()];
    return {being, steps(from.x, point.x), steps(from.y, point.y)};
}

void Host::take(const Shifts& shifts)
{
    for (const Shift& shift : shifts) {
        if (const std::size_t being = shift.being.index(); being < m_positions.size())
            m_positions[being] = shifted(m_positions[being], shift);
    }
}

void Host::step(Tick now)
{
    m_now = now;
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        if (Body& body = m_bodies[i]; !isWithin(body.stoodAt, m_positions[i], fidget)) {
            body.stoodAt = m_positions[i];
            body.restsAt = std::max(body.restsAt, now + settling);
        }
    }
}

void Host::carry(BeingId being, Vec2 to, Gait gait, Tick now)
{
    Vec2& at = m_positions[being.index()];
    at = shifted(at, shiftTo(being, to));
    m_bodies[being.index()].stoodAt = at;
    m_bodies[being.index()].restsAt = gait == Gait::Stand ? now : now + timeToSetOff;
}

void Host::send(BeingId being, std::optional<Trip> trip)
{
    Body& body = m_bodies[being.index()];
    if (trip && !isWithin(m_positions[being.index()], trip->to, trip->closeEnough)
        && (!body.trip || !isWithin(body.trip->to, trip->to, trip->closeEnough)))
        body.restsAt = m_now + timeToSetOff;
    body.trip = trip;
}

void Host::showPosture(BeingId being, Posture posture, Tick)
{
    if (posture >= Posture::Dead)
        dismiss(being);
}

Vec2 Host::fit(BeingId being, const Fitting& fitting)
{
    const auto& [luck, person, scenario, map] = fitting;
    const PlaceId home = map.placeCalled(person.home);
    const Vec2 extent = map.stage().extent();
    Random random = luck.with("start");
    const Vec2 start = person.start ? *person.start
                       : home       ? map.place(home).spotIn(random)
                                    : Vec2{random.between(0, extent.x), random.between(0, extent.y)};
    if (being.index() == m_bodies.size()) {
        m_positions.emplace_back();
        m_bodies.push_back({start});
        place(being, start);
    }
    m_bodies[being.index()].build = drawBuild(luck, person.body);
    return start;
}

} // namespace hearsay
