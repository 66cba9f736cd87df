#include "benchmarks/Bench.h"
#include "support/Chase.h"

#include <recastnavigation/DetourCrowd.h>

namespace hearsay::bench {
namespace {

/// As in Recast's own demo, with its cheapest sampling for avoidance, which favours the peer.
void configure(dtCrowd& crowd, const test::Chase& chase)
{
    crowd.init(static_cast<int>(chase.recruits.size()), 0.3F, const_cast<dtNavMesh*>(&chase.terrain->mesh().detour()));
    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.velBias = 0.5F;
    sampling.adaptiveDivs = 5;
    sampling.adaptiveRings = 2;
    sampling.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &sampling);
    for (const Recruit& recruit : chase.recruits) {
        const float radius = recruit.build.radius();
        const dtCrowdAgentParams agent{.radius = radius,
                                       .height = 1.5F,
                                       .maxAcceleration = 8,
                                       .maxSpeed = recruit.build.speedAt(Gait::Run),
                                       .collisionQueryRange = 12 * radius,
                                       .pathOptimizationRange = 30 * radius,
                                       .separationWeight = 2,
                                       .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE
                                                      | DT_CROWD_SEPARATION | DT_CROWD_OPTIMIZE_VIS
                                                      | DT_CROWD_OPTIMIZE_TOPO};
        crowd.addAgent(std::array{recruit.start.x, 0.0F, recruit.start.y}.data(), &agent);
    }
}

ChaseResult chaseWithDetour()
{
    const test::Chase chase(10'000);
    const std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> crowd(dtAllocCrowd(), dtFreeCrowd);
    configure(*crowd, chase);
    const int count = static_cast<int>(chase.recruits.size());
    const auto step = [&](Tick now) {
        // Each agent takes up the target's new place once a second.
        const Spot target = chase.terrain->mesh().nearest(chase.targetAt(now));
        for (int i = 0; i < count; ++i) {
            if (now == 1 || isTurnOf(i, now, ticksPerSecond))
                crowd->requestMoveTarget(i, chase.terrain->mesh()[target.patch].detourRef,
                                         std::array{target.at.x, 0.0F, target.at.y}.data());
        }
        crowd->update(tickLength, nullptr);
    };
    ChaseResult result;
    for (Tick now = 1; now <= chaseWarmUp + chaseTicks; ++now) {
        const double milliseconds = millisecondsOf([&] { step(now); });
        result.milliseconds += now > chaseWarmUp ? milliseconds / chaseTicks : 0;
    }
    for (int i = 0; i < count; ++i)
        result.metres += distance(chase.recruits[i].start, {crowd->getAgent(i)->npos[0], crowd->getAgent(i)->npos[2]})
                         / static_cast<double>(count);
    return result;
}

} // namespace

const ChaseResult& detourCrowdAt10000()
{
    static const ChaseResult result = chaseWithDetour();
    return result;
}

} // namespace hearsay::bench
