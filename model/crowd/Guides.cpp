#include "crowd/Guides.h"

#include "crowd/Lanes.h"
#include "crowd/Leading.h"
#include "crowd/SteeringStyle.h"

namespace hearsay {

Guides::Guides(Beings& beings, const Terrain& terrain, const Lure& lure)
    : m_beings(beings), m_terrain(terrain), m_lure(lure)
{
}

Aim Guides::aimOf(std::size_t being) const
{
    const std::optional<Trip>& trip = m_beings.trip[being];
    if (m_beings.manner[being].stays)
        return Aim::Nothing;
    if (trip && (trip->isUrgent || !m_lure.draws(being)))
        return Aim::Trip;
    return m_lure.draws(being) ? Aim::Lure : Aim::Nothing;
}

Zones Guides::zonesOf(std::size_t being) const
{
    constexpr float nearestStop = slack + 0.05F; // No body gets nearer than this to a guide that has arrived.
    const Build& build = m_beings.build[being];
    Zones zones = m_beings.progress[being].aim == Aim::Trip ? zonesOn(*m_beings.trip[being], build) : build.zones;
    zones.idle = std::max(zones.idle, nearestStop);
    zones.walk = std::max(zones.walk, nearestStop + 0.1F);
    return zones;
}

bool Guides::hasLostGuide(std::size_t being) const
{
    const Vec2 body = m_beings.position[being];
    const Vec2 guide = m_beings.guide[being];
    const float lead = styleOf(m_beings.manner[being].steering).lead;
    const Tick heldUp = m_beings.progress[being].heldUp;
    const bool isStuck = heldUp > period && heldUp % (2 * period) >= period;
    return isStuck || !isWithin(body, guide, lead + 0.7F)
           || (m_terrain.solid().mayBeNear(body) && m_terrain.solid().separate(body, guide));
}

void Guides::takePassage(std::size_t being) const
{
    constexpr float threshold = slack + 0.5F;
    const NavMesh& mesh = m_terrain.mesh();
    const Way& way = m_beings.way[being];
    const Leap* leap = way.runsOut() && isWithin(m_beings.position[being], way.corner(), threshold)
                           ? mesh.leapAt(way.corner())
                           : nullptr;
    if (leap == nullptr)
        return;
    const Vec2 aside = m_beings.luck[being].with("passage").inDisc(0.4F); // Or two would come out as one.
    m_beings.position[being] = m_beings.guide[being] = mesh.nearestIn(leap->to.patch, leap->to.at + aside).at;
    m_beings.progress[being].needsWay = true;
}

void Guides::reconsider(std::size_t being) const
{
    Progress& progress = m_beings.progress[being];
    Way& way = m_beings.way[being];
    if (const Aim aim = aimOf(being); aim != progress.aim)
        progress = {.aim = aim, .gait = progress.gait, .needsWay = true};
    progress.isLedAlone = progress.aim == Aim::Lure && m_lure.isForOne;
    if (progress.aim == Aim::Nothing) {
        progress.needsWay = false;
        return;
    }

    const Vec2 goal = progress.aim == Aim::Lure ? *m_lure.at : m_beings.trip[being]->to;
    if (progress.hasSettled) {
        const Zones zones = zonesOf(being);
        if (isWithin(goal, progress.goal, zones.walk - zones.idle))
            return;
        progress.hasSettled = false;
    }
    if (m_terrain.mesh().hasPassages() && !progress.needsWay)
        takePassage(being);
    if (progress.gait != Gait::Stand && hasLostGuide(being)) {
        m_beings.guide[being] = m_terrain.mesh().nearest(m_beings.position[being]).at;
        progress.needsWay = true;
    }
    // From far away, a small move of the goal changes nothing that can be seen.
    const Vec2 guide = m_beings.guide[being];
    if (progress.needsWay || way.runsOut() || !isWithin(goal, progress.goal, 0.04F * way.lengthFrom(guide))) {
        way = progress.aim == Aim::Lure ? m_lure.field.wayFrom(m_terrain.mesh(), guide)
                                        : findWay(m_terrain.mesh(), guide, goal);
        progress.goal = goal;
        progress.needsWay = false;
    }
}

void Guides::chooseGait(std::size_t being) const
{
    Progress& progress = m_beings.progress[being];
    if (progress.aim == Aim::Nothing || progress.hasSettled) {
        progress.gait = Gait::Stand;
        return;
    }
    const float wayLength = m_beings.way[being].lengthFrom(m_beings.position[being]);
    progress.gait = gaitAt(wayLength, zonesOf(being), progress.gait);
    if (progress.aim == Aim::Trip)
        progress.gait = std::min(progress.gait, m_beings.trip[being]->fastest);
}

void Guides::advance(Batch batch) const
{
    Lanes<Leading> lanes;
    for (std::size_t being = batch.first; being < batch.end; ++being) {
        if (!m_beings.isAfoot(being))
            continue;
        const Progress& progress = m_beings.progress[being];
        if (progress.gait == Gait::Stand) {
            m_beings.guide[being] = m_beings.position[being];
            continue;
        }
        const float lead = styleOf(m_beings.manner[being].steering).lead;
        const bool isRestarting = progress.heldUp > period; // From its body, which must not be kept waiting.
        lanes.add(being, {m_beings.position[being], m_beings.guide[being], m_beings.way[being].corner(), lead,
                          isRestarting ? lead : 2.5F * m_beings.build[being].speedAt(progress.gait) * tickLength});
    }

    const Walls& walls = m_terrain.solid();
    walls.prefetchNear(m_beings.guide, lanes.beings());
    lanes.solve({}, [&](std::size_t being, const Leading::Found<float>& step) {
        const auto& [next, ahead, stride, toCorner] = step;

        if (stride <= 0
            || (walls.mayBeNear(next) && ahead > slack + 0.1F && walls.separate(m_beings.position[being], next)))
            return;
        m_beings.guide[being] = next;
        if (toCorner <= stride)
            m_beings.way[being].turnCorner();
    });
}

} // namespace hearsay
