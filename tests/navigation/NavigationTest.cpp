#include "navigation/Routes.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <ranges>

namespace navigationTest {

using namespace hearsay;
using namespace hearsay::test;

Stage clutter(Random& random)
{
    Stage stage{40, 40};
    for (int i = 0; i < 14; ++i) {
        const Vec2 centre{random.between(2, 38), random.between(2, 38)};
        const Vec2 along = atAngle(random.between(0, fullTurn)) * random.between(1, 6);
        const Vec2 across = direction(rightOf(along)) * random.between(0.03F, 1.5F);
        stage.obstacles.push_back(
            {{centre - along - across, centre + along - across, centre + along + across, centre - along + across}});
    }
    return stage;
}

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void aWayIsMeasuredRoundAWall()
    {
        const NavMesh mesh(*Sketch(40, 30).wall({{19, 0}, {20, 22}}).scenario.stage);
        GoalField field;
        field.aimAt(mesh, {25, 4});
        const float shortest = distance({14, 4}, {19, 22}) + 1 + distance({20, 22}, {25, 4});

        VERIFY_BETWEEN(findWay(mesh, {14, 4}, {25, 4}).lengthFrom({14, 4}), shortest, 1.03F * shortest);
        VERIFY_BETWEEN(field.wayFrom(mesh, {14, 4}).lengthFrom({14, 4}), shortest, 1.03F * shortest);
    }

    void aWayAcrossOpenTilesIsStraight()
    {
        const NavMesh mesh(Stage{200, 200});
        const Way way = findWay(mesh, {3, 7}, {190, 120});

        QCOMPARE(way.corner(), (Vec2{190, 120}));
    }

    void aMetreWideDoorIsOpenAtEveryAngle()
    {
        for (int degrees = 0; degrees < 90; degrees += 5) {
            const Vec2 along = atAngle(fullTurn * static_cast<float>(degrees) / 360);
            const Vec2 thickness = rightOf(along) * 0.3F;
            Stage stage{12, 12};
            for (const float side : {-1.0F, 1.0F}) {
                const Vec2 jamb = Vec2{6.1F, 6} + along * (0.5F * side);
                stage.obstacles.push_back(
                    {{jamb, jamb + along * (20 * side), jamb + along * (20 * side) + thickness, jamb + thickness}});
            }
            QCOMPARE(NavMesh(stage).islandCount(), 1U);
        }
    }

    void aMeshBuiltOnAnEarlierOneIsTheSameAsOneBuiltAfresh()
    {
        const auto groundOf = [](const Terrain& terrain) {
            std::vector<std::tuple<Outline, std::uint32_t, std::vector<PatchId>>> ground;
            for (const Patch& patch : terrain.mesh().patches()) {
                const auto onward = patch.portals | std::views::transform(&Portal::to);
                ground.emplace_back(patch.outline, patch.detourRef, std::vector(onward.begin(), onward.end()));
            }
            return ground;
        };
        QVERIFY(holdsForRandom(40, [&](Random random) {
            Stage stage = clutter(random);
            const Terrain earlier(stage);
            const auto one = stage.obstacles.begin() + static_cast<int>(random.below(stage.obstacles.size()));
            switch (random.below(4)) {
            case 0: stage.obstacles.erase(one); break;
            case 1: stage.obstacles.insert(one, clutter(random).obstacles.front()); break;
            case 2: *one = clutter(random).obstacles.front(); break;
            default: stage.width += 3;
            }
            return groundOf(Terrain(stage, &earlier)) == groundOf(Terrain(stage));
        }));
    }

    void theThinnestWallHolds()
    {
        QCOMPARE(NavMesh(*Sketch(20, 20).wall({{10.1F, 0}, {10.11F, 20}}).scenario.stage).islandCount(), 2U);
    }

    void aStageWithNoGroundIsRefused()
    {
        VERIFY_CONTAINS(errorFrom([] { std::ignore = Sketch(9, 9).wall({{-1, -1}, {10, 10}}).begin(); }),
                        "sketch: stage: there is no open ground");
    }

    void theWallGridAgreesWithTestingEveryEdge()
    {
        QVERIFY(holdsForRandom(10, [](Random random) {
            const Terrain terrain(clutter(random));
            for (int i = 0; i < 300; ++i) {
                const Segment line{terrain.mesh().randomPoint(random), terrain.mesh().randomPoint(random)};
                bool isBlocked = false;
                for (const Obstacle& obstacle : terrain.stage().obstacles) {
                    for (std::size_t edge = 0; edge < obstacle.outline.size(); ++edge)
                        isBlocked = isBlocked || line.meets(edgeOf(obstacle.outline, edge));
                }
                if (isBlocked != terrain.opaque().separate(line.from, line.to))
                    return false;
            }
            return true;
        }));
    }

    void everybodyGetsThroughAnyClutterWithoutEnteringIt()
    {
        QVERIFY(holdsForRandom(12, [](Random random) {
            Sketch sketch;
            sketch.scenario.stage = clutter(random);
            sketch.scenario.crowd = {12, Arrival::AtOnce, static_cast<Steering>(random.below(steeringNames.size()))};
            Simulation run = sketch.begin();
            const Terrain& terrain = run.crowd().terrain();
            const Vec2 goal = terrain.mesh().randomPoint(random);
            run.take(PointerMove{goal});
            std::vector<Vec2> before = run.crowd().beings().position;
            bool crossed = false;
            play(run, 90, [&] {
                for (std::size_t i = 0; i < before.size(); ++i)
                    crossed = crossed || terrain.solid().separate(before[i], run.crowd().beings().position[i]);
                before = run.crowd().beings().position;
            });
            return !crossed && std::ranges::all_of(before, [&](Vec2 at) {
                return findWay(terrain.mesh(), at, goal).lengthFrom(at) < 9;
            });
        }));
    }
};

const Suite<NavigationTest> suite;

} // namespace navigationTest

#include "NavigationTest.moc"
