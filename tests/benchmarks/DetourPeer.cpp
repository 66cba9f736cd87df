#include "benchmarks/DetourPeer.h"

#include "benchmarks/Bench.h"

#include <recastnavigation/DetourCrowd.h>

namespace hearsay::bench {
namespace {

/// As in Recast's own demo, with its cheapest sampling for avoidance, which favours the peer.
void configure(dtCrowd& crowd, const test::Chase& chase)
{
    crowd.init(static_cast<int>(chase.newBeings.size()), 0.3F, const_cast<dtNavMesh*>(&chase.terrain->mesh().detour()));
    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.velBias = 0.5F;
    sampling.adaptiveDivs = 5;
    sampling.adaptiveRings = 2;
    sampling.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &sampling);
    for (const NewBeing& newBeing : chase.newBeings) {
        const float radius = newBeing.build.radius();
        const dtCrowdAgentParams agent{.radius = radius,
                                       .height = 1.5F,
                                       .maxAcceleration = 8,
                                       .maxSpeed = newBeing.build.speedAt(Gait::Run),
                                       .collisionQueryRange = 12 * radius,
                                       .pathOptimizationRange = 30 * radius,
                                       .separationWeight = 2,
                                       .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE
                                                      | DT_CROWD_SEPARATION | DT_CROWD_OPTIMIZE_VIS
                                                      | DT_CROWD_OPTIMIZE_TOPO};
        crowd.addAgent(std::array{newBeing.start.x, 0.0F, newBeing.start.y}.data(), &agent);
    }
}

} // namespace

DetourPeer::DetourPeer(const test::Chase& chase) : m_chase(chase), m_crowd(dtAllocCrowd(), dtFreeCrowd)
{
    configure(*m_crowd, chase);
}

double DetourPeer::play(Tick ticks)
{
    return millisecondsOf([&] {
        for (Tick i = 0; i < ticks; ++i)
            step();
    });
}

void DetourPeer::step()
{
    // Each agent takes up the target's new place once a second.
    const NavMesh& mesh = m_chase.terrain->mesh();
    const Spot target = mesh.nearest(m_chase.targetAt(++m_now));
    for (int i = 0; i < m_crowd->getAgentCount(); ++i) {
        if (m_now == 1 || (i + static_cast<std::size_t>(m_now)) % ticksPerSecond == 0)
            m_crowd->requestMoveTarget(i, mesh[target.patch].detourRef,
                                       std::array{target.at.x, 0.0F, target.at.y}.data());
    }
    m_crowd->update(tickLength, nullptr);
}

Vec2 DetourPeer::positionOf(std::size_t agent) const
{
    const float* position = m_crowd->getAgent(static_cast<int>(agent))->npos;
    return {position[0], position[2]};
}

} // namespace hearsay::bench
