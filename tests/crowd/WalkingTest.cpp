#include "core/Text.h"
#include "crowd/IdleLife.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <numeric>

namespace walkingTest {

using namespace hearsay;
using namespace hearsay::test;

const Body body{1, 1.2F, 2.5F, 4.5F, 2, 4, 12, 26};

float mean(const std::vector<float>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

float deviation(std::vector<float> values)
{
    const float middle = mean(values);
    std::ranges::transform(values, values.begin(), [&](float value) { return square(value - middle); });
    return std::sqrt(mean(values));
}

struct Gaits {
    float speed = 0;
    float spread = 0;
    float variation = 0;
    float straightness = 0;
    float turning = 0; ///< Degrees a second, at the 90th percentile.
};

/// Eighty walkers over 12 s, sampled every 0.4 s as the ETH and UCY recordings are.
Gaits measure(Steering steering, float stress = 0)
{
    Sketch sketch(120, 120);
    sketch.scenario.crowd.steering = steering;
    for (int i = 0; i < 80; ++i) {
        sketch.with({.id = std::to_string(i),
                     .stress = stress,
                     .start = Vec2{60, 60} + atAngle(fullTurn * static_cast<float>(i) / 80) * 55,
                     .body = {.jogDist = 500, .runDist = 600}});
    }
    Simulation run = sketch.play(3, Vec2{60, 60});
    std::vector<std::vector<Vec2>> samples;
    for (int i = 0; i <= 30; ++i, play(run, 0.4))
        samples.push_back(run.crowd().beings().position);

    std::vector<float> paces, variations, straightness, turns;
    for (std::size_t walker = 0; walker < 80; ++walker) {
        std::vector<float> speeds;
        Vec2 previous;
        for (std::size_t i = 1; i < samples.size(); ++i) {
            const Vec2 step = samples[i][walker] - samples[i - 1][walker];
            speeds.push_back(length(step) / 0.4F);
            if (i > 1)
                turns.push_back(std::abs(std::atan2(cross(previous, step), dot(previous, step))) * 360 / fullTurn
                                / 0.4F);
            previous = step;
        }
        paces.push_back(mean(speeds));
        variations.push_back(deviation(speeds) / mean(speeds));
        straightness.push_back(distance(samples.front()[walker], samples.back()[walker]) / (12 * mean(speeds)));
    }
    std::ranges::sort(turns);
    return {mean(paces), deviation(paces), mean(variations), mean(straightness), turns[turns.size() * 9 / 10]};
}

Texts actionsOf(Simulation& run, Seconds duration)
{
    Texts actions;
    play(run, duration, [&] {
        if (const std::string now = nameOf(run.crowd().beings().doing[0].action, actionNames);
            actions.empty() || actions.back() != now)
            actions.push_back(now);
    });
    return actions;
}

std::map<Action, int> pastimesIn(const Surroundings& surroundings)
{
    std::map<Action, int> counts;
    for (int roll = 0; roll < 10'000; ++roll)
        ++counts[choosePastime(surroundings, Random(roll)).action];
    return counts;
}

class WalkingTest : public QObject {
    Q_OBJECT

private slots:
    void zonesSetTheGait()
    {
        const Zones zones{2, 3, 6, 12};
        QCOMPARE(gaitAt(12.1F, zones, Gait::Stand), Gait::Run);
        QCOMPARE(gaitAt(11.9F, zones, Gait::Run), Gait::Jog);
        QCOMPARE(gaitAt(5.9F, zones, Gait::Jog), Gait::Walk);
        QCOMPARE(gaitAt(2.5F, zones, Gait::Walk), Gait::Walk);
        QCOMPARE(gaitAt(1.9F, zones, Gait::Walk), Gait::Stand);
        QCOMPARE(gaitAt(2.9F, zones, Gait::Stand), Gait::Stand);
    }

    void aBeingRunsJogsStuttersWalksAndShakesOffWater()
    {
        Sketch sketch = Sketch().with({.id = "ann", .start = Vec2{3, 15}, .steering = Steering::Direct, .body = body});
        sketch.scenario.stage.edit().water.push_back({Box{{20, 0}, {24, 30}}.outline()});
        Simulation run = sketch.play(1, Vec2{55, 15});
        const Vec2 before = positionOf(run, "ann");
        play(run, 1);
        VERIFY_BETWEEN(distance(before, positionOf(run, "ann")), 4.49F, 4.51F);

        const Texts actions = actionsOf(run, 40);
        QCOMPARE(Texts(actions.begin(), actions.begin() + 5), (Texts{"run", "jog", "stutter", "walk", "shake"}));
        QCOMPARE(std::ranges::count(actions, "shake"), 1);
        VERIFY_BETWEEN(distance(positionOf(run, "ann"), {55, 15}), 1.7F, 2);
    }

    void zonesGoByTheWayAndNotThroughAWall()
    {
        const Simulation run = Sketch()
                                   .wall({{19, 0}, {20, 22}})
                                   .with({.id = "ann", .start = Vec2{18.5F, 4}, .body = body})
                                   .play(1, Vec2{20.4F, 4});
        QCOMPARE(run.crowd().beings().doing[0].action, Action::Run);
    }

    void whatIsDrawnKeepsInOrderWithWhatIsWritten()
    {
        QVERIFY(holdsForRandom(200, [](Random random) {
            const float jog = random.between(0.5F, 30);
            const Build build = drawBuild(random, {.jogSpeed = jog / 4, .jogDist = jog});
            const auto [idle, walk, written, run] = build.zones;
            return written == jog && std::ranges::is_sorted(std::array{idle, walk, written, run})
                   && std::ranges::is_sorted(build.speeds);
        }));
    }

    void idleActionsFollowTheOdds()
    {
        const Vec2 faraway{99, 99};
        std::map<Action, int> overhead = pastimesIn({{10, 10}, Vec2{10.5F, 8.5F}, faraway});
        VERIFY_BETWEEN(overhead[Action::Jump], 1850, 2150);
        VERIFY_BETWEEN(overhead[Action::Kneel], 900, 1100);
        VERIFY_BETWEEN(overhead[Action::Look] + overhead[Action::Juggle], 1850, 2150);
        VERIFY_BETWEEN(overhead[Action::Sit], 4800, 5200);
        QCOMPARE(overhead[Action::Butterfly], 0);
        for (const Vec2 pointer : {Vec2{10.7F, 8.5F}, Vec2{10, 7.9F}, Vec2{10, 9.1F}, Vec2{10, 11.5F}})
            QVERIFY(!pastimesIn({{10, 10}, pointer, faraway}).contains(Action::Jump));
        QVERIFY(pastimesIn({{10, 10}, std::nullopt, Vec2{11, 11}}).contains(Action::Butterfly));
    }

    void naturalWalkingMatchesRecordedPeople()
    {
        const Gaits natural = measure(Steering::Natural);
        qInfo("speed %.2f, spread %.2f, variation %.3f, straightness %.3f, turning %.0f", natural.speed, natural.spread,
              natural.variation, natural.straightness, natural.turning);
        VERIFY_BETWEEN(natural.speed, 1.15F, 1.55F);
        VERIFY_BETWEEN(natural.spread, 0.15F, 0.35F);
        VERIFY_BETWEEN(natural.variation, 0.06F, 0.13F);
        VERIFY_BETWEEN(natural.straightness, 0.975F, 0.997F);
        VERIFY_BETWEEN(natural.turning, 14, 40);
    }

    void stylesAndStressCanBeToldApart()
    {
        const Gaits natural = measure(Steering::Natural);
        const Gaits meander = measure(Steering::Meander);
        const Gaits tipsy = measure(Steering::Tipsy);
        QVERIFY(measure(Steering::Direct).straightness > 0.9999F);
        QVERIFY(measure(Steering::Hurried).speed > 1.2F * natural.speed);
        QVERIFY(measure(Steering::Nervous).variation > 2 * natural.variation);
        QVERIFY(meander.straightness < 0.96F && tipsy.straightness < 0.96F && tipsy.turning > 1.5F * meander.turning);
        QVERIFY(measure(Steering::Natural, 100).turning > 1.5F * natural.turning);
    }

    void arrivalsSlowDownAndAreAllButCompleteInTwoMinutes()
    {
        const auto arrivedBy = [](std::size_t crowd, Seconds time) {
            Arrivals arrivals;
            for (std::size_t i = 0; i < crowd; ++i)
                arrivals.expect(BeingId(i), luckOf(1, extraId(i)), Arrivals::meanWaitOfExtras(crowd));
            return arrivals.takeDue(ticksIn(time)).size();
        };
        QVERIFY(arrivedBy(36, 0) < 3);
        QVERIFY(arrivedBy(36, 5) >= 24);
        QVERIFY(arrivedBy(100'000, 20) > 2 * (arrivedBy(100'000, 40) - arrivedBy(100'000, 20)));
        QVERIFY(arrivedBy(100'000, 120) > 99'500);
    }
};

const Suite<WalkingTest> suite;

} // namespace walkingTest

#include "WalkingTest.moc"
