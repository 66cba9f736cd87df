#include "life/SocialLife.h"
#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/logs/RunLogs.h"
#include "life/Gossip.h"
#include "society/Populating.h"
#include "story/rules/RulesInForce.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace socialLifeTest {

using namespace hearsay;
using namespace hearsay::test;

/// Walks everybody straight to their goals, through anything, as the simplest of games might.
class StraightWalker final : public Mover {
public:
    void add(Vec2 at)
    {
        m_positions.push_back(at);
        m_trips.emplace_back();
    }

    void step()
    {
        for (std::size_t i = 0; i < m_positions.size(); ++i) {
            if (!isAtRest(BeingId(i)))
                m_positions[i] += direction(m_trips[i]->to - m_positions[i]) * (1.5F * tickLength);
        }
    }

    [[nodiscard]] std::span<const Vec2> positions() const override { return m_positions; }
    void send(BeingId being, std::optional<Trip> trip) override { m_trips[being.index()] = trip; }

    [[nodiscard]] bool isAtRest(BeingId being) const override
    {
        const std::optional<Trip>& trip = m_trips[being.index()];
        return !trip || isWithin(m_positions[being.index()], trip->to, trip->closeEnough);
    }

private:
    std::vector<Vec2> m_positions;
    std::vector<std::optional<Trip>> m_trips;
};

/// What has happened to people whose ids do not begin with "hermit", and where they and the extras are.
std::string accountOf(const Simulation& run)
{
    std::string account = joined(storiesOf(run), "\n");
    for (std::size_t i = 0; i < run.crowd().beings().size(); ++i) {
        if (const std::string id = run.idOf(BeingId(i)); !id.starts_with("hermit"))
            account += id + std::to_string(std::bit_cast<std::uint64_t>(run.crowd().beings().position[i]));
    }
    return account;
}

Sketch sealedInTwo()
{
    Sketch sketch =
        Sketch().wall({{20, 0}, {21, 30}}).with({.id = "ann", .home = "west"}).with({.id = "bram", .home = "east"});
    sketch.scenario.stage.edit().places = {{"west", "", {19, 15}}, {"east", "", {52, 15}}};
    return sketch;
}

std::string warningsOf(const Sketch& sketch)
{
    Diagnostics diagnostics;
    std::ignore = setUpRun(sketch.scenario, {"sketch"}, diagnostics);
    return textOf(diagnostics.warnings());
}

class SocialLifeTest : public QObject {
    Q_OBJECT

private slots:
    void theVillageLivesWithNoCrowd()
    {
        const auto village = std::make_shared<const Scenario>(example("village"));
        const auto map = std::make_shared<const StageMap>(*village->stage);
        Diagnostics diagnostics;
        Lexicon lexicon = lexiconOf(*village);
        const auto rules = rulesOf(*village, {"village", builtIn::packs()}, lexicon, diagnostics);
        SocialLife life(village, rules, lexicon, map);
        StraightWalker walker;
        for (std::size_t i = 0; i < village->people.size(); ++i) {
            const Place& home = map->place(map->placeCalled(village->people[i].home));
            const BeingId being = life.addBeing(PersonId(i), luckOf(village->seed, village->people[i].id));
            life.setHabits(being, {home.at, home.radius}, false);
            walker.add(home.at);
            life.admit(being, walker, 0);
        }
        for (Tick now = 1; now <= ticksIn(600); ++now) {
            walker.step();
            life.step(walker, now);
        }
        QVERIFY(life.stories().size() > 30);
        const auto isGossip = [](const Moment& moment) { return moment.event && moment.event->hasTag(words::gossip); };
        QVERIFY(std::ranges::count_if(life.society().chronicle().moments(), isGossip) > 5);
    }

    /// Turns are shared out over the whole cast, so this holds only for the rules that need none.
    void somebodyWhoMeetsNobodyChangesNothing()
    {
        QVERIFY(holdsForRandom(4, [](Random random) {
            Scenario alone = example("village");
            alone.seed = random.bits();
            const RunSetup setup = setupOf(alone);
            for (const Rule& rule : setup.rules->rules) {
                if (rule.paced || rule.isInvented)
                    alone.rulesOff.push_back(rule.name);
            }
            alone.stage.edit().width += 40; // A far strip of ground, behind a wall.
            alone.stage.edit().obstacles.push_back(
                {Box{{alone.stage->width - 40, -1}, {alone.stage->width - 10, 99}}.outline()});
            Scenario joined = alone;
            for (int i = 0; i < 3; ++i) {
                const Person hermit{.id = "hermit" + std::to_string(i),
                                    .stress = 0,
                                    .start = Vec2{alone.stage->width - 2, 2 + 10.0F * static_cast<float>(i)},
                                    .stays = true};
                joined.people.insert(random.below(joined.people.size()), hermit);
            }
            std::array runs{Simulation(setupOf(alone)), Simulation(setupOf(joined))};
            for (Simulation& run : runs)
                play(run, 120);
            return runs[0].stories().size() > 3 && accountOf(runs[0]) == accountOf(runs[1]);
        }));
    }

    void peopleEnterAndKeepToTheirOwnSideOfAWall()
    {
        QVERIFY(holdsForRandom(10, [](Random random) {
            Sketch sketch = sealedInTwo();
            sketch.scenario.seed = random.bits();
            Simulation run = sketch.begin();
            bool keepsSides = isWithin(positionOf(run, "ann"), {19, 15}, 3.5F);
            play(run, 60,
                 [&] { keepsSides = keepsSides && positionOf(run, "ann").x < 20 && positionOf(run, "bram").x > 40; });
            return keepsSides;
        }));
        VERIFY_CONTAINS(warningsOf(sealedInTwo()), "\"west\" is cut off from \"east\"");
    }

    void thoseWithNoHomeEnterWhereThePlacesAre()
    {
        Sketch town = Sketch().wall({{20, 0}, {21, 30}}).with({"ann"});
        town.scenario.crowd.extras = 30;
        VERIFY_CONTAINS(warningsOf(town), "everybody enters the largest part");
        town.scenario.stage.edit().places = {{"square", "", {8, 15}}};
        QCOMPARE(warningsOf(town), "");
        const Simulation run = town.begin();
        QVERIFY(std::ranges::all_of(run.crowd().positions(), [](Vec2 at) { return at.x < 20; }));
    }

    void theTuningShapesMinds()
    {
        const auto beliefsWith = [](std::size_t capacity) {
            Scenario village = example("village");
            village.society.tuning.memory.capacity = capacity;
            Simulation run(setupOf(village));
            play(run, 300);
            std::size_t most = 0;
            for (std::size_t i = 0; i < village.people.size(); ++i)
                most = std::max(most, run.society().minds().of(PersonId(i)).size());
            return most;
        };
        QCOMPARE(beliefsWith(2), 2U);
        QVERIFY(beliefsWith(24) > 2);
    }

    void theHashSeesBeliefsTiesAndAgendas()
    {
        const Sketch pair = Sketch().standing("ann", {5, 5}).standing("bram", {50, 25});
        std::set<std::uint64_t> hashes;
        const auto add = [&](const Sketch& sketch, const Input& input) {
            Simulation run = sketch.play(1);
            run.take(input);
            hashes.insert(stateHashOf(run));
        };
        add(pair, Edit());
        add(pair, Edit());
        QCOMPARE(hashes.size(), 1U);
        add(pair, StrengthNudge{"ann", "bram", 1});
        add(pair, TieNudge{"ann", "bram", "friend"});
        add(pair, TieNudge{"ann", "bram", "rival"});
        for (const char* effect :
             {"@ann seeks @bram for 9s", "@ann seeks @bram for 8s", "@ann imagines x(@bram)", "@ann imagines y(@bram)"})
            add(Sketch(pair).rules(std::string("rule r\nwhen stress(@ann) = 0\nthen ") + effect), Edit());
        QCOMPARE(hashes.size(), 8U);
    }

    void twoWithNoTieLeftAreStrangersUntilItIsBack()
    {
        Sketch sketch;
        sketch.with({"ann"}).with({"bo"}).with({"cy"}).with({"di"});
        sketch.tie("ann", "friend", "bo", 80).tie("ann", "rival", "cy", -60).tie("ann", "colleague", "di", 30);
        sketch.rules("rule ends\nwhen rival(@ann, B)\nthen unlink rival(@ann, B)\n"
                     "rule sours\nwhen colleague(@ann, B)\nthen unlink colleague(@ann, B)\nstrength(@ann, B) -= 50");
        Simulation run = sketch.play(1);
        const Relationships& ties = run.society().relationships();
        run.take(TieNudge{"ann", "bo", "friend", false});
        QVERIFY(!ties.isAcquainted(PersonId(0), PersonId(1)) && !ties.isAcquainted(PersonId(1), PersonId(0)));
        QVERIFY(!ties.isAcquainted(PersonId(0), PersonId(2)));
        QCOMPARE(ties.strength(PersonId(0), PersonId(3)), -20);
        run.take(TieNudge{"ann", "bo", "friend", true});
        QCOMPARE(ties.strength(PersonId(1), PersonId(0)), 80);
    }

    void aTellerTellsEveryListenerOnce()
    {
        Sketch sketch;
        sketch.with({.id = "ann", .traits = {{"gossip", 100}}}).with({"thief"}).with({"victim"});
        for (int i = 0; i < 200; ++i)
            sketch.with({'p' + std::to_string(i)}).tie("ann", "friend", 'p' + std::to_string(i), 100);
        sketch.scenario.beliefs = {{"ann", {"theft", {"thief", "victim"}}, 100, How::Seen}};
        Society society = sketch.begin().society();
        int told = 0;
        for (int round = 0; round < 2; ++round) {
            for (std::size_t listener = 3; listener < 203; ++listener)
                told += gossip(society, Whereabouts(), PersonId(0), PersonId(listener), Random(listener)) ? 1 : 0;
            QCOMPARE(told, 200);
        }
    }

    void noMeasureAltersARun()
    {
        const auto logOf = [](std::uint64_t seed, const std::string& condition) {
            Scenario village = example("village");
            village.seed = seed;
            if (!condition.empty())
                village.rules.insert(village.rules.end(), {"measure m", "when " + condition});
            Simulation run(setupOf(village));
            play(run, 240);
            std::string log = eventLines(run.society());
            for (std::size_t i = 0; i < run.society().cast().size(); ++i)
                log += beliefLines(run.society(), PersonId(i));
            return std::pair(log, condition.empty() ? 0 : run.read(run.rules().measures.back()).value_or(0));
        };
        for (std::uint64_t seed = 1;
             const char* condition : {"meet(A, B) within 1m", "tell(A, B)", "A saw B", "A believes B believes ?Tale"}) {
            const auto [log, reading] = logOf(seed, condition);
            QVERIFY2(log == logOf(seed++, "").first && reading > 0, condition);
        }
    }
};

const Suite<SocialLifeTest> suite;

} // namespace socialLifeTest

#include "SocialLifeTest.moc"
