#include "formats/recordings/Recording.h"
#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "simulation/RunHistory.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace skippingTest {

using namespace hearsay;
using namespace hearsay::test;

const Json hosted{{"moves", "host"}};
constexpr float nowhere = std::numeric_limits<float>::quiet_NaN();

std::string skipOf(double seconds)
{
    return Json{{"skip", {{"seconds", seconds}}}}.dump();
}

/// Ann is to walk at a metre a second to Bo, who stays.
Sketch annAndBo(Vec2 ann, Vec2 bo)
{
    Sketch sketch;
    sketch.with({.id = "ann", .start = ann, .body = {.walkSpeed = 1, .jogSpeed = 1, .runSpeed = 1}}).standing("bo", bo);
    return sketch;
}

/// How many seconds pass before they meet, while the game places only Bo. Unset if they do not.
std::optional<double> timeToMeet(const Sketch& sketch)
{
    Player game(scenarioText(sketch.scenario), hosted);
    const Vec2 bo = *sketch.scenario.people[1].start;
    game.place({nowhere, nowhere, bo.x, bo.y});
    game.send(R"({"seek": {"who": "ann", "whom": "bo"}})");
    const std::vector<Json> events = game.wait(58, "event");
    return events.empty() ? std::nullopt : std::optional(events.front()["t"].get<double>());
}

/// Thin walls at any slant, which may cross each other and the edge.
Stage randomStage(Random& random)
{
    Stage stage{60, 40};
    for (int wall = 0; wall < 25; ++wall) {
        const Vec2 from{random.between(0, 60), random.between(0, 40)};
        const Vec2 along = atAngle(random.between(0, fullTurn));
        const Vec2 to = from + along * random.between(1, 14);
        const Vec2 across = rightOf(along) * random.between(0.1F, 1) * (random.chance(0.5F) ? 1.0F : -1.0F);
        stage.obstacles.push_back({{from, to, to + across, from + across}});
    }
    return stage;
}

std::size_t meetingsIn(const Run& run)
{
    const Chronicle& chronicle = run.society().chronicle();
    return static_cast<std::size_t>(
        std::ranges::count_if(std::views::iota(std::size_t{0}, chronicle.size()), [&](std::size_t i) {
            return chronicle[MomentId(i)].kind == Moment::Kind::Happened
                   && chronicle[MomentId(i)].event->type == words::meet;
        }));
}

class SkippingTest : public QObject {
    Q_OBJECT

private slots:
    void anUnplacedPersonTakesAsLongAsTheWay()
    {
        VERIFY_BETWEEN(timeToMeet(annAndBo({10, 5}, {30, 5})).value_or(0), 18, 20);
        // Round the wall's end it is 36 m.
        VERIFY_BETWEEN(timeToMeet(annAndBo({10, 5}, {30, 5}).wall({{19.9F, 0}, {20.1F, 20}})).value_or(0), 34, 38);
    }

    void aDoorwayLetsThemThroughAndAChinkDoesNot()
    {
        const auto withGap = [](float gap) {
            return annAndBo({10, 15}, {30, 15})
                .wall({{20, 0}, {20.2F, 15 - gap / 2}})
                .wall({{20, 15 + gap / 2}, {20.2F, 30}});
        };
        QVERIFY(timeToMeet(withGap(0.7F)));
        QVERIFY(!timeToMeet(withGap(0.1F)));
    }

    void aPassageLeadsToAnotherMap()
    {
        Sketch sketch = annAndBo({5, 5}, {55, 25}).wall({{28, 0}, {32, 30}});
        QVERIFY(!timeToMeet(sketch));
        sketch.scenario.stage.edit().passages = {{{50, 25}, {15, 5}}};
        VERIFY_BETWEEN(timeToMeet(sketch).value_or(0), 13, 15);
    }

    void aLongCorridorHasAWay()
    {
        // It is a metre wide, and no corner is in sight along most of it.
        const Sketch sketch = annAndBo({2, 0.5F}, {36, 4}).wall({{0, 1}, {34, 30}});
        VERIFY_BETWEEN(timeToMeet(sketch).value_or(0), 33, 37);
    }

    void nobodyPassesThroughAWall()
    {
        int arrivals = 0;
        QVERIFY(holdsForRandom(12, [&](Random random) {
            const auto map = std::make_shared<const StageMap>(randomStage(random));
            const Ways ways(map);
            std::vector<Waypoint> way;
            for (int trip = 0; trip < 50; ++trip) {
                Vec2 at = map->openSpotNear({random.between(1, 59), random.between(1, 39)});
                const Vec2 goal = map->openSpotNear({random.between(1, 59), random.between(1, 39)});
                ways.find(at, goal, way);
                for (const Waypoint& next : way | std::views::reverse) {
                    if (map->opaque().separate(std::exchange(at, next.at), next.at))
                        return false;
                }
                arrivals += isWithin(at, goal, 0.2F) ? 1 : 0;
            }
            return true;
        }));
        VERIFY_BETWEEN(arrivals, 540, 600);
    }

    void theGameGetsErrandsOnlyForThoseWhomItPlaces()
    {
        Player game(scenarioText(annAndBo({10, 5}, {40, 5}).scenario), hosted);
        game.send(R"({"seek": {"who": "ann", "whom": "bo"}})");
        QCOMPARE(game.wait(1, "errand").size(), 1U);
        game.place({nowhere, nowhere, 40, 5});
        QCOMPARE(game.wait(10, "free").size(), 1U);
        VERIFY_BETWEEN(game.positions()[0], 19.8F, 20.2F);
        game.place(game.positions());
        const std::vector<float> placed = game.positions();
        QCOMPARE(game.wait(5, "errand").size(), 1U);
        QCOMPARE(game.ask(R"({"person": "ann"})")["at"][0].get<float>(), placed[0]);
    }

    void aSaveOnTheWayGoesOnExactly()
    {
        const std::string manor = scenarioText(example("manor"));
        QVERIFY(holdsForRandom(3, [&](Random random) {
            Player game(manor, {{"moves", "host"}, {"seed", random.below(100)}});
            std::vector<float> xy = game.positions();
            std::fill(xy.begin() + 4, xy.end(), nowhere);
            game.place(xy);
            game.wait(random.between(5, 30));
            Player later = Player::restored(game.save());
            for (Player* each : {&game, &later}) {
                each->wait(20);
                each->send(skipOf(60));
            }
            return game.hash() == later.hash();
        }));
    }

    void slicingASkipChangesNothing()
    {
        const std::string village = scenarioText(example("village"));
        QVERIFY(holdsForRandom(4, [&, isHosted = false](Random random) mutable {
            isHosted = !isHosted;
            Player whole(village, {{"moves", isHosted ? "host" : "hearsay"}, {"seed", random.below(100)}});
            whole.wait(random.between(0, 10));
            Player sliced = Player::restored(whole.save());
            double total = 0;
            for (int slice = 0; slice < 12; ++slice) {
                const double seconds = secondsAt(static_cast<Tick>(random.below(900)));
                sliced.send(skipOf(seconds));
                if (slice == 6)
                    sliced = Player::restored(sliced.save());
                total += seconds;
            }
            whole.send(skipOf(total));
            whole.wait(5);
            sliced.wait(5);
            return whole.positions() == sliced.positions()
                   && whole.ask(R"({"beliefs": "edda"})") == sliced.ask(R"({"beliefs": "edda"})");
        }));
    }

    void asMuchHappensInASkipAsInPlay()
    {
        for (const char* name : {"village", "manor"}) {
            Simulation played(setupOf(example(name)));
            Simulation skipped = played;
            play(played, 1200);
            skipped.skip(1200);
            QCOMPARE(skipped.now(), played.now());
            VERIFY_BETWEEN(static_cast<double>(meetingsIn(skipped)) / static_cast<double>(meetingsIn(played)), 0.75,
                           1.3);
        }
    }

    void thePlayerStaysAndTheLureWaits()
    {
        Simulation run =
            Sketch().with({.id = "you", .start = Vec2{5, 5}}).with({.id = "ann", .start = Vec2{5, 25}}).begin();
        run.take(Message{Verb::Play, {"you"}});
        run.take(PointerMove{Vec2{55, 15}, {"ann"}});
        const Vec2 you = positionOf(run, "you");
        const Vec2 ann = positionOf(run, "ann");
        run.skip(120);
        QVERIFY(positionOf(run, "you") == you);
        QVERIFY(positionOf(run, "ann") != ann && positionOf(run, "ann").x < 25);
        play(run, 30);
        QVERIFY(isWithin(positionOf(run, "ann"), {55, 15}, 5));
    }

    void theCrowdTakesUpATripThatASkipBegan()
    {
        Simulation run = annAndBo({5, 5}, {35, 5}).begin();
        run.take(Message{Verb::Seek, {"ann", "bo"}});
        run.skip(15);
        VERIFY_BETWEEN(positionOf(run, "ann").x, 18.0F, 21.0F);
        play(run, 20);
        QCOMPARE(meetingsIn(run), 1U);
    }

    void aRuleKeepsItsHourInASkip()
    {
        Sketch sketch =
            Sketch().standing("ann", {5, 5}).rules("rule bell\nwhen time = 9:07\nstress(A) >= 0\ntell \"{A} rings.\"");
        sketch.scenario.clock = Clock();
        Simulation run = sketch.begin();
        run.skip(200);
        QCOMPARE(storiesOf(run), Texts{"Ann rings."});
    }

    void aSkipCanBeRewoundInto()
    {
        RunHistory history(setupOf(example("village")), {{10, Skip{ticksIn(300)}}});
        const auto hashAt = [&](Seconds time) {
            for (history.jumpToward(ticksIn(time)); history.run().now() < ticksIn(time);)
                history.step();
            return stateHashOf(history.run());
        };
        const std::array first{hashAt(200.5), hashAt(315), hashAt(330)};
        QCOMPARE(hashAt(200.5), first[0]);
        QVERIFY(history.run().isSkipping());
        QCOMPARE(hashAt(315), first[1]);
    }

    void aRecordingHasSkipsAndTheUnplaced()
    {
        Player game(scenarioText(example("village")), {{"moves", "host"}, {"record", true}});
        std::vector<float> xy = game.positions();
        std::fill(xy.begin() + 10, xy.end(), nowhere);
        game.place(xy);
        game.wait(20.5);
        game.send(skipOf(200.1));
        game.walk(10);
        Diagnostics diagnostics;
        const Recording recording = parseRecording(game.ask(R"({"recording": true})").dump(), "game", diagnostics);
        RunHistory replay(setupOf(recording.scenario), recording.inputs);
        while (replay.run().now() < recording.length)
            replay.step();
        QVERIFY(recording.told->stories.size() > 5);
        QCOMPARE(storiesOf(replay.run()).back(), recording.told->stories[recording.told->stories.size() - 1].text);
        QCOMPARE(replay.run().stories().size(), recording.told->stories.size());
    }

    void aCommandSkipsBeforeItPlays()
    {
        const QTemporaryDir folder;
        const std::string village = PROJECT_ROOT "/examples/village.hearsay";
        const std::string recording = folder.filePath("skip.recording").toStdString();
        const Result run = hearsayWith({"run", village, "--skip", "600", "--seconds", "5", "--record", recording});
        QCOMPARE(run.errors, "");
        const Result replay = hearsayWith({"run", recording});
        QCOMPARE(replay.errors, "");
        QVERIFY(std::ranges::count(replay.out, '\n') > 20);
        VERIFY_CONTAINS(hearsayWith({"run", recording, "--skip", "5"}).errors, "--skip");
    }

    void aFaultySkipSaysWhyAndChangesNothing()
    {
        Player game(scenarioText(annAndBo({10, 5}, {40, 5}).scenario), hosted);
        const std::string before = game.save();
        for (const auto& [body, cause] : {std::pair(R"({"seconds": -1})", "a skip lasts from 0 to 604,800 seconds"),
                                          {R"({"seconds": 1e300})", "a skip lasts"},
                                          {R"({"seconds": "long"})", "number"},
                                          {R"({"hours": 8})", "seconds"},
                                          {"60", "skip"}}) {
            QVERIFY(hearsay_input(game.run(), (std::string(R"({"skip": )") + body + '}').c_str()) != 0);
            VERIFY_CONTAINS(hearsay_error(), cause);
        }
        game.send(skipOf(0));
        QCOMPARE(game.save(), before);
    }
};

const Suite<SkippingTest, QCoreApplication> suite;

} // namespace skippingTest

#include "SkippingTest.moc"
