#include "crowd/AvoidanceModel.h"
#include "crowd/VectorWidth.h"
#include "support/Allocations.h"
#include "support/Chase.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <tbb/global_control.h>

namespace crowdingTest {

using namespace hearsay;
using namespace hearsay::test;

/// A crowd with no minds, to be sent about by hand.
struct Yard {
    explicit Yard(const Sketch& sketch) : crowd(std::make_shared<const Terrain>(*sketch.scenario.stage), 1, true) {}

    BeingId add(Vec2 at, std::optional<Trip> trip = std::nullopt)
    {
        const Random luck(crowd.beings().size());
        const BeingId being = crowd.add({luck, drawBuild(luck, {.jogDist = 500, .runDist = 600}), {}, at});
        crowd.admit(being, now);
        crowd.send(being, trip);
        return being;
    }

    void play(Seconds duration)
    {
        for (const Tick end = now + ticksIn(duration); now < end;)
            crowd.step(++now);
    }

    [[nodiscard]] Vec2 at(BeingId being) const { return crowd.beings().position[being.index()]; }

    Crowd crowd;
    Tick now = 0;
};

/// The avoidance model once more, plainly: one neighbour at a time, over everybody.
Pressure scalarPressure(const Beings& beings, std::size_t self, Vec2 heading)
{
    using namespace avoidance;
    Pressure pressure{.clearSpeed = unhindered};
    for (std::size_t other = 0; other < beings.size(); ++other) {
        const Vec2 offset = beings.position[other] - beings.position[self];
        if (other == self || length(offset) >= range)
            continue;
        const float reach = beings.build[self].radius() + beings.build[other].radius();
        const float air = std::max(length(offset) - reach, 0.0F);
        pressure.repulsion -= direction(offset) * (strength * std::pow(std::max(1 - air / falloff / 8, 0.0F), 8.0F));
        pressure.overlap -= direction(offset) * std::max(reach - length(offset), 0.0F);
        if (dot(offset, heading) <= 0 || std::abs(cross(heading, offset)) >= reach)
            continue;
        const float theirSpeed = std::max(dot(beings.velocity[other], heading), 0.0F);
        pressure.clearSpeed = std::min(pressure.clearSpeed, air / timeGap + trust * theirSpeed
                                                                + briskTrust * std::max(theirSpeed - briskPace, 0.0F));
        pressure.repulsion +=
            rightOf(heading)
            * (sidestep * (1 - length(offset) / range) * (cross(heading, offset) > 0.05F ? -1.0F : 1.0F));
        pressure.isBehindArrivals = pressure.isBehindArrivals || (air < queueGap && hasArrived(beings.progress[other]));
    }
    return pressure;
}

std::vector<Vec2> chasedOn(std::size_t threads)
{
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    const Chase chase(3000);
    Crowd crowd = chase.crowd();
    for (Tick now = 1; now < 200; ++now) {
        crowd.setLure(chase.targetAt(now));
        crowd.step(now);
    }
    return crowd.beings().position;
}

class CrowdingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWidthOfVectorGivesTheSameCrowd()
    {
        if (vectorWidth() == VectorWidth::Narrow)
            QSKIP("this processor, or this build, has only one");
        const Chase chase(700);
        const auto bitsBy = [&](VectorWidth width) {
            capVectorWidth(width);
            Crowd crowd = chase.crowd();
            for (Tick now = 1; now <= 600; ++now) {
                crowd.setLure(chase.targetAt(now / 4));
                crowd.step(now);
            }
            // To the bit, as the sign of a zero would reach a save.
            std::vector<std::uint64_t> bits;
            for (const auto& points :
                 {crowd.beings().position, crowd.beings().velocity, crowd.beings().wish, crowd.beings().facing})
                std::ranges::transform(points, std::back_inserter(bits),
                                       [](Vec2 point) { return std::bit_cast<std::uint64_t>(point); });
            for (const Pressure& pressure : std::get<3>(crowd.state()))
                bits.insert(bits.end(), {std::bit_cast<std::uint64_t>(pressure.repulsion),
                                         std::bit_cast<std::uint64_t>(pressure.overlap)});
            return bits;
        };
        const std::vector<std::uint64_t> narrow = bitsBy(VectorWidth::Narrow);
        QVERIFY(bitsBy(VectorWidth::Wide) == narrow);
        QVERIFY(bitsBy(VectorWidth::Widest) == narrow);
    }

    void aThousandComeToRestApartAndStayStill()
    {
        Sketch sketch = Sketch(64, 64).wall({{25, 20}, {29, 30}});
        sketch.scenario.crowd.extras = 1000;
        Simulation run = sketch.play(70, Vec2{32, 32});
        const Beings before = run.crowd().beings();
        play(run, 10);

        const Beings& beings = run.crowd().beings();
        int still = 0;
        int overlapping = 0;
        for (std::size_t i = 0; i < beings.size(); ++i) {
            still += isWithin(before.position[i], beings.position[i], 0.001F);
            overlapping += length(scalarPressure(beings, i, {}).overlap) > 0.01F;
            QVERIFY(isWithin(beings.position[i], {32, 32}, 22));
        }
        qInfo("%d still, %d overlapping", still, overlapping);
        QVERIFY(still >= 950 && overlapping < 10);
    }

    void aCrowdFromOneSideSurroundsTheLure()
    {
        for (const int extras : {20, 50, 200, 400}) {
            Sketch sketch(130, 70);
            sketch.scenario.crowd.extras = extras;
            Simulation run = sketch.play(40, Vec2{20, 35});
            constexpr Vec2 lure{85, 35};
            run.take(PointerMove{lure});
            play(run, 120);
            const std::vector<Vec2>& spots = run.crowd().beings().position;
            const auto beyond = std::ranges::count_if(spots, [&](Vec2 at) { return at.x > lure.x; });
            qInfo("%d of %d are on the far side", static_cast<int>(beyond), extras);
            VERIFY_BETWEEN(100 * beyond / extras, 40, 60);
            QVERIFY(std::ranges::none_of(spots, [&](Vec2 at) { return isWithin(at, lure, 0.5F); }));
        }
    }

    void aSettledCrowdSetsOffAgain()
    {
        Sketch sketch(80, 30);
        sketch.scenario.crowd.extras = 200;
        Simulation run = sketch.play(40, Vec2{12, 15});
        run.take(PointerMove{Vec2{66, 15}});
        play(run, 45);
        QVERIFY(std::ranges::all_of(run.crowd().beings().position, [](Vec2 at) { return isWithin(at, {66, 15}, 13); }));
    }

    void twoWhoMeetHeadOnPass()
    {
        Yard yard(Sketch(20, 1.6F));
        const BeingId east = yard.add({2, 0.8F}, Trip{{18, 0.8F}});
        const BeingId west = yard.add({18, 0.8F}, Trip{{2, 0.8F}});
        float closest = 99;
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick, yard.play(tickLength))
            closest = std::min(closest, distance(yard.at(east), yard.at(west)));
        QVERIFY(yard.at(east).x > 16.5F && yard.at(west).x < 3.5F);
        VERIFY_BETWEEN(closest, 0.4F, 1.2F);
    }

    void twoStreamsPassInACorridor()
    {
        Yard yard(Sketch(70, 12).wall({{25, 0}, {45, 4.5F}}).wall({{25, 7.5F}, {45, 12}}));
        for (int i = 0; i < 40; ++i) {
            const int row = i / 8;
            const Vec2 at{static_cast<float>(2 + 2 * (i % 8)), static_cast<float>(2 + 2 * row)};
            yard.add(at, Trip{at + Vec2{50, 0}});
            yard.add(at + Vec2{50, 0}, Trip{at});
        }
        yard.play(110);
        for (std::size_t i = 0; i < 80; ++i)
            QVERIFY(isWithin(yard.at(BeingId(i)), yard.crowd.beings().trip[i]->to, 3));
    }

    void anErrandGetsThroughASeatedCrowd()
    {
        Yard yard(Sketch(30, 4));
        for (int i = 0; i < 80; ++i) {
            const int column = i / 8;
            yard.add({12 + 0.5F * static_cast<float>(column), 0.25F + 0.5F * static_cast<float>(i % 8)});
        }
        const BeingId runner = yard.add({3, 2}, Trip{{27, 2}, 1, Gait::Run, true});
        yard.play(35);
        VERIFY_BETWEEN(yard.at(runner).x, 25.5F, 28);
    }

    void aDoorPassesPeopleAtAHumanRate()
    {
        Yard yard(Sketch(70, 20).wall({{15, 0}, {15.5F, 9.4F}}).wall({{15, 10.6F}, {15.5F, 20}}));
        for (int i = 0; i < 120; ++i) {
            const int row = i / 10;
            yard.add({static_cast<float>(4 + i % 10), static_cast<float>(4 + row)});
        }
        yard.crowd.setLure(Vec2{65, 10});
        const auto timeUntilThrough = [&](int count) {
            while (yard.now < ticksIn(200)
                   && std::ranges::count_if(yard.crowd.beings().position, [](Vec2 at) { return at.x > 15.5F; }) < count)
                yard.play(0.1);
            return secondsAt(yard.now);
        };
        const Seconds tenth = timeUntilThrough(10);
        const double flow = 100 / (timeUntilThrough(110) - tenth);
        qInfo("%.2f people a second", flow);
        VERIFY_BETWEEN(flow, 1.4, 3.0);
        QVERIFY(timeUntilThrough(120) < 200);
    }

    void onePersonGetsOutThroughADoorwayAgainstACrowd()
    {
        enum Why : std::uint8_t { Errand, Stroll, LoneLure };
        for (const float gap : {1.4F, 2.2F}) {
            for (const Why why : {Errand, Stroll, LoneLure}) {
                for (const int others : {30, 120}) {
                    Yard yard(
                        Sketch(40, 20).wall({{15, 0}, {15.5F, 10 - gap / 2}}).wall({{15, 10 + gap / 2}, {15.5F, 20}}));
                    const BeingId leaver = yard.add({19, 10});
                    for (int i = 0; i < others; ++i) {
                        const int column = i / 10;
                        yard.add({static_cast<float>(13 - column), static_cast<float>(5 + i % 10)},
                                 why == LoneLure ? std::optional(Trip{{17, 10}, 0.6F, Gait::Jog}) : std::nullopt);
                    }
                    std::vector<bool> heeds(yard.crowd.beings().size(), why != LoneLure);
                    heeds.front() = why == Errand;
                    yard.crowd.setLure(Vec2{17, 10}, heeds);
                    yard.play(5);
                    if (why == LoneLure)
                        yard.crowd.setLure(Vec2{1, 10}, {true});
                    else
                        yard.crowd.send(leaver, Trip{{1, 10}, 0.6F, Gait::Jog, why == Errand});
                    while (yard.at(leaver).x > 13 && yard.now < ticksIn(65))
                        yard.play(0.1);
                    qInfo("gap %.1f, reason %d, against %d: %.1f s", gap, why, others, secondsAt(yard.now) - 5);

                    VERIFY_BETWEEN(secondsAt(yard.now) - 5, 1, 18);
                }
            }
        }
    }

    void anUnreachablePointerIsApproachedAsNearlyAsPossible()
    {
        Sketch sketch = Sketch()
                            .wall({{10, 2}, {16, 8}})
                            .with({.id = "ann", .start = Vec2{3, 25}, .body = {.idleDist = 1, .walkDist = 2}});
        sketch.wall({{30, 10}, {42, 10.4F}})
            .wall({{30, 19.6F}, {42, 20}})
            .wall({{30, 10}, {30.4F, 20}})
            .wall({{41.6F, 10}, {42, 20}});
        for (const auto& [pointer, nearest] :
             {std::pair<Vec2, Vec2>{{15, 5}, {16, 5}}, {{40, 15}, {42, 15}}, {{90, -9}, {60, 0}}}) {
            const Simulation run = sketch.play(50, pointer);
            VERIFY_BETWEEN(distance(positionOf(run, "ann"), nearest), 0, 1.5F);
            QVERIFY(run.crowd().isAtRest(BeingId(0)));
        }
    }

    void beingsOnOneSpotPart()
    {
        Yard yard(Sketch(10, 10));
        const BeingId first = yard.add({5, 5});
        const BeingId second = yard.add({5, 5});
        yard.play(1);
        QVERIFY(distance(yard.at(first), yard.at(second)) > 0.38F);
    }

    void theVectorisedPassAgreesWithTheScalarOne()
    {
        QVERIFY(holdsForRandom(20, [](Random random) {
            const Vec2 extent{random.between(3, 60), random.between(3, 12)};
            Beings beings;
            beings.resize(1 + random.below(600));
            for (std::size_t i = 0; i < beings.size(); ++i) {
                beings.position[i] = {random.between(0, extent.x), random.between(0, extent.y)};
                beings.velocity[i] = random.inDisc(3);
                beings.wish[i] = random.inDisc(1);
                beings.build[i].size = random.between(0.6F, 1.6F);
                beings.doing[i].action = Action::Walk;
                beings.progress[i].aim = random.chance(0.5F) ? Aim::Lure : Aim::Nothing;
            }
            capVectorWidth(random.oneOf(std::array{VectorWidth::Narrow, VectorWidth::Wide, VectorWidth::Widest}));
            Neighbourhood neighbourhood;

            std::vector<Pressure> pressures(beings.size());
            neighbourhood.feel(beings, extent, pressures, 0);
            return std::ranges::all_of(std::views::iota(std::size_t{0}, beings.size()), [&](std::size_t being) {
                const Pressure& fast = pressures[being];
                const Pressure plain = scalarPressure(beings, being, direction(beings.wish[being]));
                return isWithin(fast.repulsion, plain.repulsion, 0.02F) && isWithin(fast.overlap, plain.overlap, 0.002F)
                       && std::abs(fast.clearSpeed - plain.clearSpeed) < 0.001F
                       && fast.isBehindArrivals == plain.isBehindArrivals;
            });
        }));
        capVectorWidth(VectorWidth::Widest);
    }

    void aSmallCrowdFeelsToTheBitWhatTheGridWould()
    {
        const Vec2 extent{12, 9};
        const auto bitsOf = [](const Pressure& pressure) {
            return std::tuple(std::bit_cast<std::uint64_t>(pressure.repulsion),
                              std::bit_cast<std::uint64_t>(pressure.overlap), pressure.clearSpeed,
                              pressure.isBehindArrivals);
        };
        for (std::size_t count = 1; count <= SmallCrowd::most; ++count) {
            Random random = Random().with(count);
            Beings beings;
            beings.resize(count);
            std::vector<Pressure> expected(count), found(count);
            Neighbourhood grid;
            SmallCrowd small;
            for (Tick now = 0; now < 200; ++now) {
                // One thing changes at a time, so that most of what was felt is remembered.
                const std::size_t i = random.below(count);
                switch (random.below(8)) {
                case 0: beings.position[i] = {random.between(0, extent.x), random.between(0, extent.y)}; break;
                case 1: beings.position[i] = beings.position[(i + 1) % count] + random.inDisc(1); break;
                case 2: beings.velocity[i] = random.inDisc(2); break;
                case 6: beings.position[i] += random.inDisc(0.7F); break;
                case 3: beings.wish[i] = random.inDisc(2) * (random.chance(0.5F) ? 1.0F : 0.0F); break;
                case 4: beings.progress[i].aim = random.chance(0.5F) ? Aim::Lure : Aim::Nothing; break;
                case 5: beings.build[i].size = random.between(0.6F, 1.4F); break;
                default: beings.doing[i].action = random.chance(0.7F) ? Action::Walk : Action::Dead;
                }
                for (Doing& doing : now == 0 ? std::span(beings.doing) : std::span<Doing>())
                    doing.action = Action::Walk;
                grid.feel(beings, extent, expected, now);
                small.feel(beings, found, now);
                QVERIFY2(std::ranges::equal(found, expected, {}, bitsOf, bitsOf),
                         qPrintable(QString("%1 beings, tick %2").arg(count).arg(now)));
            }
        }
    }

    void wallsStopExactlyTheLinesAndStepsThatMeetThem()
    {
        const Vec2 extent{70, 20};
        Random random = Random().with("walls");
        const auto anywhere = [&] { return Vec2{random.between(0, extent.x), random.between(0, extent.y)}; };
        std::vector<Segment> edges{{{1, 3}, {69, 3}}, {{40, 0}, {40, 20}}};
        while (edges.size() < 12)
            edges.push_back({anywhere(), anywhere()});
        const Walls walls(extent, edges);
        int stopped = 0;
        for (int trial = 0; trial < 50'000; ++trial) {
            const Vec2 from = anywhere();
            const Segment line{from, from + random.inDisc(2.5F)};
            const bool meets =
                std::ranges::any_of(edges, [&](const Segment& edge) { return line.meets(edge).has_value(); });
            QCOMPARE(walls.separate(line.from, line.to), meets);
            stopped += meets ? 1 : 0;

            const Segment step{from, from + random.inDisc(0.15F)};
            const auto touches = [&](const Segment& edge) { return isWithin(step.to, edge.nearestTo(step.to), 0.2F); };
            if (std::ranges::count_if(edges, touches) == 1)
                QVERIFY(walls.slide(step, radiusAtSizeOne) != step.to);
        }
        QVERIFY(stopped > 1000);
    }

    void threadsDoNotChangeTheResult() { QVERIFY(chasedOn(1) == chasedOn(4)); }

    void aSteadyTickAllocatesNothing()
    {
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        const Chase chase(2000);
        Crowd crowd = chase.crowd();
        std::size_t whenSteady = 0;
        for (Tick now = 1; now < 200; ++now) {
            whenSteady = now == 30 ? allocationCount() : whenSteady;
            crowd.setLure(chase.targetAt(now));
            crowd.step(now);
        }
        QVERIFY(whenSteady > 0);
        QCOMPARE(allocationCount(), whenSteady);
    }
};

const Suite<CrowdingTest> suite;

} // namespace crowdingTest

#include "CrowdingTest.moc"
