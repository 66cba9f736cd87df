#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "simulation/Freezing.h"
#include "story/explaining/Rumours.h"
#include "support/Checks.h"
#include "support/Sketch.h"
#include "support/Suite.h"

namespace alongTiesTest {

using namespace hearsay;
using namespace hearsay::test;

using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

std::string idOf(std::size_t index)
{
    return 'p' + std::to_string(index);
}

/// The first has heard that X robbed Y. Everybody always tells, and is believed.
Sketch network(std::size_t people, const Edges& edges, const std::string& kind = "edge")
{
    Sketch sketch;
    Scenario& scenario = sketch.scenario;
    scenario.society.contacts = Contacts::Ties;
    scenario.society.gossip = true;
    Tuning& tuning = scenario.society.tuning;
    tuning.memory.fade = tuning.gossip.muddle = tuning.gossip.worthTelling = 0;
    tuning.gossip.openness = 1;
    tuning.gossip.keenness = {100, 100};
    tuning.evidence.fromStranger = tuning.evidence.fromFriend = 100;
    for (std::size_t i = 0; i < people; ++i)
        sketch.with({.id = idOf(i)});
    sketch.with({.id = "x", .absent = true}).with({.id = "y", .absent = true});
    for (const auto& [a, b] : edges)
        sketch.tie(idOf(a), kind, idOf(b), 0);
    scenario.beliefs.push_back({.holder = "p0", .claim = {"theft", {"x", "y"}}, .confidence = 100});
    return sketch.rules(R"(claim theft(A, B) "{A} robbed {B}" interest 100)");
}

Edges randomEdges(std::size_t people, std::size_t count, Random& random)
{
    std::set<Edges::value_type> edges;
    while (edges.size() < count) {
        const std::size_t a = random.below(people);
        if (const std::size_t b = random.below(people); a < b)
            edges.emplace(a, b);
    }
    return {edges.begin(), edges.end()};
}

Edges complete(std::size_t people)
{
    Edges edges;
    for (std::size_t a = 0; a < people; ++a) {
        for (std::size_t b = a + 1; b < people; ++b)
            edges.emplace_back(a, b);
    }
    return edges;
}

bool believes(const Simulation& run, std::size_t person)
{
    return stanceOf(run, idOf(person), "theft", "x", "y").isHeld();
}

std::size_t believers(const Simulation& run)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(std::views::iota(std::size_t{0}, run.society().cast().size() - 2),
                              [&](std::size_t person) { return believes(run, person); }));
}

Simulation playedOut(const RunSetup& setup)
{
    Simulation run(setup);
    while (run.tellers() > 0)
        play(run, 20);
    return run;
}

std::vector<EventPtr> eventsOf(const Simulation& run, Word type)
{
    std::vector<EventPtr> events;
    for (const Moment& moment : run.society().chronicle().moments()) {
        if (moment.kind == Moment::Kind::Happened && moment.event->type == type)
            events.push_back(moment.event);
    }
    return events;
}

/// Who was first convinced of what, when and by whom.
std::vector<std::tuple<std::size_t, Claim, Seconds, PersonId>> convictionsIn(const Run& run)
{
    std::vector<std::tuple<std::size_t, Claim, Seconds, PersonId>> all;
    for (std::size_t i = 0; i < run.society().cast().size(); ++i) {
        for (const Belief& belief : run.society().minds().of(PersonId(i))) {
            if (const std::optional<Evidence> piece = convincingEvidence(belief, run.society()))
                all.emplace_back(i, belief.claim, piece->t, piece->from);
        }
    }
    return all;
}

/// Any settings, weights and arrows, with a rumour and its denial.
Sketch randomNetwork(Random& random)
{
    constexpr std::size_t people = 30;
    Sketch sketch = network(people, randomEdges(people, 70, random));
    Scenario& scenario = sketch.scenario;
    scenario.seed = random.below(1000);
    scenario.kinds["edge"].oneWay = random.chance(0.3F);
    for (Relationship& tie : scenario.relationships.editAll()) {
        tie.weight = random.chance(0.5F) ? std::optional(random.between(0, 4)) : std::nullopt;
        tie.strength = random.between(-40, 100);
    }
    Tuning& tuning = scenario.society.tuning;
    tuning = {};
    tuning.calls = {random.between(2, 10), random.unit()};
    tuning.gossip.keenness = {40, 100};
    tuning.gossip.again = random.chance(0.5F) ? random.unit() : 0;
    tuning.gossip.stifle = random.unit();
    tuning.memory.fade = random.between(0, 8);
    tuning.evidence.heeded = random.between(0.6F, 1);
    tuning.evidence.threshold = random.between(10, 45);
    scenario.beliefs.push_back({.holder = "p1", .claim = {"theft", {"x", "y"}}, .confidence = 100});
    scenario.beliefs.push_back({.holder = "p2", .claim = {"theft", {"x", "y"}, true}, .confidence = 100});
    return sketch;
}

class AlongTiesTest : public QObject {
    Q_OBJECT

private slots:
    void newsReachesAllWhoAreTiedAndNobodyElse()
    {
        Simulation run = playedOut(setupOf(network(5, {{0, 1}, {1, 2}, {3, 4}}).scenario));
        QVERIFY(believes(run, 2) && !believes(run, 3));
        const std::vector<EventPtr> tellings = eventsOf(run, words::tell);
        QCOMPARE(tellings.size(), 2U);
        QVERIFY(!tellings.front()->at && tellings.front()->witnesses.empty());
    }

    void newsFollowsOnlyTheAuthorsOwnArrows()
    {
        const auto reach = [](const std::string& kind, const std::optional<std::string>& is, const Edges& edges) {
            Sketch sketch = network(3, edges, kind);
            if (!isBuiltInKind(kind))
                sketch.scenario.kinds[kind] = {.is = is, .oneWay = true};
            return believers(sketch.play(300));
        };
        QCOMPARE(reach("writes-to", {}, {{0, 1}, {1, 2}}), 3U);
        QCOMPARE(reach("writes-to", {}, {{1, 0}, {2, 1}}), 1U);
        QCOMPARE(reach("serves", {}, {{1, 0}, {2, 1}}), 3U);
        QCOMPARE(reach("squire-of", "serves", {{1, 0}, {2, 1}}), 3U);
    }

    void noRuleSendsNewsAgainstAnArrow()
    {
        Sketch sketch = network(2, {{1, 0}});
        sketch.scenario.kinds["edge"].oneWay = true;
        const Simulation run =
            sketch.rules("rule blurt\non meet(@p1, @p0)\nthen @p0 tells @p1 theft(@x, @y)").play(100);
        QVERIFY(run.timesFired(0) > 0 && !believes(run, 1));
    }

    void aWeightSetsHowOftenTwoMeet()
    {
        Sketch sketch = network(6, {{0, 1}, {2, 3}, {4, 5}}).rules("rule notice\non meet(A, B)\nthen stress(A) += 0");
        sketch.scenario.relationships.edit(1).weight = 3;
        sketch.scenario.relationships.edit(2).weight = 0;
        Simulation run = sketch.play(6000);
        const auto callsBy = [&](std::size_t person) {
            return std::ranges::count(eventsOf(run, words::meet), PersonId(person), &Event::actor);
        };
        VERIFY_BETWEEN(callsBy(0), 500, 700);
        VERIFY_BETWEEN(callsBy(3), 1630, 1970);
        QCOMPARE(callsBy(4), 0);

        edit(run, [](Scenario& scenario) { scenario.relationships.edit(2).weight.reset(); });
        play(run, 200);
        QVERIFY(callsBy(4) > 5);
        QCOMPARE(frozen(run).relationships[1].weight, 3);
        QVERIFY(frozen(run).stage == sketch.scenario.stage);
    }

    void aHubCallsAsOftenAsAnybodyUnlessEachTieIsUsedAlike()
    {
        Edges star;
        for (std::size_t leaf = 1; leaf <= 200; ++leaf)
            star.emplace_back(0, leaf);
        Sketch sketch = network(201, star);
        VERIFY_BETWEEN(believers(sketch.play(10)), 1U, 5U);
        sketch.scenario.society.tuning.calls.byTies = 1;
        VERIFY_BETWEEN(believers(sketch.play(10)), 105U, 150U); // 1 - 1/e of them.
    }

    void anErrandIsAMeetingThatNobodyElseSees()
    {
        Sketch sketch = network(4, {{0, 1}, {1, 2}, {0, 2}});
        sketch.scenario.society.tuning.calls.every = 1e6;
        const Simulation run =
            sketch
                .rules("rule go\nwhen @p0 believes theft(@x, @y)\nthen @p0 seeks @p1\nthen @p2 seeks @p3\nagain never\n"
                       "rule pinch\non meet(A, B)\nwhen near(A, B)\nthen do sneeze(A)")
                .play(20);
        const std::vector<EventPtr> meetings = eventsOf(run, words::meet);
        QCOMPARE(meetings.size(), 1U);
        QVERIFY(meetings.front()->actor == PersonId(0) && meetings.front()->target == PersonId(1));
        QVERIFY(stanceOf(run, "p1", "sneeze", "p0", "").isHeld() && !stanceOf(run, "p2", "sneeze", "p0", "").isHeld());
    }

    void aFifthNeverHearMakiAndThompsonsRumour()
    {
        Sketch sketch = network(150, complete(150));
        sketch.scenario.society.tuning.gossip.again = sketch.scenario.society.tuning.gossip.stifle = 1;
        const RunSetup setup = setupOf(sketch.scenario);
        std::size_t heard = 0;
        constexpr std::size_t runs = 12;
        for (std::size_t seed = 0; seed < runs; ++seed)
            heard += believers(playedOut(withSeed(setup, seed)));
        VERIFY_BETWEEN(1 - static_cast<double>(heard) / (150 * runs), 0.16, 0.25);
    }

    void theThresholdSaysHowManySourcesItTakes()
    {
        Sketch sketch = network(4, {{0, 2}, {1, 2}, {0, 3}});
        sketch.scenario.beliefs.push_back({.holder = "p1", .claim = {"theft", {"x", "y"}}, .confidence = 100});
        Tuning::Evidence& evidence = sketch.scenario.society.tuning.evidence;
        evidence.fromStranger = 50;
        QCOMPARE(believers(playedOut(setupOf(sketch.scenario))), 4U);
        evidence.threshold = 60;
        const Simulation run = playedOut(setupOf(sketch.scenario));
        QVERIFY(believes(run, 2) && !believes(run, 3));
    }

    void whatIsNotHeededIsNotToldAgain()
    {
        Edges star;
        for (std::size_t leaf = 1; leaf <= 400; ++leaf)
            star.emplace_back(0, leaf);
        Sketch sketch = network(401, star);
        sketch.scenario.society.tuning.calls.byTies = 1;
        sketch.scenario.society.tuning.evidence.heeded = 0.25F;
        VERIFY_BETWEEN(believers(playedOut(setupOf(sketch.scenario))), 75U, 127U);
    }

    /// A measure of meetings has every call played, and a run that starts afresh at each step remembers no queue.
    void leavingOutIdleCallsChangesNothing()
    {
        QVERIFY(holdsForRandom(12, [](Random random) {
            Sketch sketch = randomNetwork(random);
            const Simulation lazy = sketch.play(200);
            Simulation edited = sketch.begin();
            for (int step = 0; step < 20; ++step) {
                play(edited, 10);
                edited.take(Edit());
            }
            const Simulation eager = sketch.rules("measure met\nwhen meet(A, B)").play(200);
            return convictionsIn(lazy).size() > 2 && convictionsIn(lazy) == convictionsIn(eager)
                   && eager.society().deeds().size() > lazy.society().deeds().size()
                   && stateHashOf(lazy) == stateHashOf(edited);
        }));
    }

    void withTheLogOffEveryBeliefKeepsItsSource()
    {
        QVERIFY(holdsForRandom(8, [](Random random) {
            const Sketch sketch = randomNetwork(random);
            Simulation quiet = sketch.begin();
            quiet.stopLoggingTalk();
            play(quiet, 200);
            return convictionsIn(quiet) == convictionsIn(sketch.play(200)) && eventsOf(quiet, words::tell).empty();
        }));
    }

    void theExamplesTellStoriesAlongTheirTiesAndSaveWhole()
    {
        for (const auto& [name, logs] : {std::pair("village", true), {"court", false}, {"starship", true}}) {
            Scenario scenario = example(name);
            scenario.society.contacts = Contacts::Ties;
            Player whole(scenarioText(scenario), {{"log", logs}});
            QVERIFY(whole.wait(300, "story").size() > 3);
            Player restored = Player::restored(whole.save());
            whole.wait(100, "story");
            restored.wait(100, "story");
            QCOMPARE(restored.save(), whole.save());
        }
    }

    void nobodyCanBePlacedOrLured()
    {
        Player game(scenarioText(network(2, {{0, 1}}).scenario), {{"moves", "host"}});
        const std::array<float, 8> xy{};
        QVERIFY(hearsay_place(game.run(), xy.data(), 4) != 0);
        VERIFY_CONTAINS(hearsay_error(), "no bodies");
        QVERIFY(hearsay_input(game.run(), R"({"lure": {"at": [1, 1]}})") != 0);
        VERIFY_CONTAINS(hearsay_error(), "no bodies");
        QVERIFY(std::isnan(game.positions().front()));
    }

    void aTraitThatLooksLikeAShareIsNotTakenSilently()
    {
        Sketch sketch = network(2, {{0, 1}}, "friend");
        Player game(scenarioText(sketch.scenario), Json::object());
        game.send(R"({"set": {"who": "p0", "gossip": 0.8}})");
        VERIFY_CONTAINS(Json(game.wait(0, "warning")).dump(), "write 80");

        sketch.scenario.people.edit(0).traits["gossip"] = 0.8F;
        VERIFY_CONTAINS(Player(scenarioText(sketch.scenario), Json::object()).wait(0, "warning").at(0).dump(),
                        "write 80");
    }
};

const Suite<AlongTiesTest, QCoreApplication> suite;

} // namespace alongTiesTest

#include "AlongTiesTest.moc"
