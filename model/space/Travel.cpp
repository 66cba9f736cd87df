#include "space/Travel.h"

namespace hearsay {
namespace {

float lengthLeftOf(const Journey& journey)
{
    return journey.way.empty() ? 0 : distance(journey.at, journey.way.back().at) + journey.way.back().beyond;
}

/// Stops `closeEnough` short of the end.
void walk(Journey& journey, float metres, float closeEnough)
{
    for (; !journey.way.empty(); journey.way.pop_back()) {
        const Waypoint& next = journey.way.back();
        const float leg = next.isLeap ? 0 : distance(journey.at, next.at);
        const float toGo = std::max(0.0F, leg + next.beyond - closeEnough);
        if (const float step = std::min(metres, toGo); step < leg) {
            journey.at = mix(journey.at, next.at, step / leg);
            journey.gait = toGo <= metres ? Gait::Stand : journey.gait;
            return;
        }
        journey.at = next.at;
        metres -= leg;
    }
    journey.gait = Gait::Stand;
}

} // namespace

void Travel::advance(Carriable& mover, BeingId being, bool mayMove, const std::shared_ptr<const StageMap>& map,
                     Tick ticks, Tick now)
{
    const Vec2 at = mover.positions()[being.index()];
    const std::optional<Trip>& trip = mover.tripOf(being);
    if (!trip || !mayMove) {
        release(being);
        mover.carry(being, at, Gait::Stand, now);
        return;
    }
    m_journeys.resize(std::max(m_journeys.size(), being.index() + 1));
    std::optional<Journey>& journey = m_journeys[being.index()];
    constexpr float rounding = 0.02F;
    const bool isNew = !journey || !isWithin(journey->at, at, rounding);
    if (isNew)
        journey = {at};
    // From far away, a small move of the goal changes nothing.
    if (isNew || !isWithin(journey->goal, trip->to, 0.1F * lengthLeftOf(*journey))) {
        if (!m_ways)
            m_ways = std::make_shared<const Ways>(map);
        journey->goal = trip->to;
        m_ways->find(journey->at, trip->to, journey->way);
    }

    const Build& build = mover.buildOf(being);
    const Zones zones = zonesOn(*trip, build);
    journey->gait = std::min(gaitAt(lengthLeftOf(*journey), zones, journey->gait), trip->fastest);
    if (journey->gait != Gait::Stand)
        walk(*journey, build.speedAt(journey->gait) * tickLength * static_cast<float>(ticks), zones.idle);
    mover.carry(being, journey->at, journey->gait, now);
}

void Travel::release(BeingId being)
{
    if (being.index() < m_journeys.size())
        m_journeys[being.index()].reset();
}

} // namespace hearsay
