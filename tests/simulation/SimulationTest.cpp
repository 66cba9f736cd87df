#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Drama.h"
#include "generation/Layout.h"
#include "generation/Town.h"
#include "scenario/checking/Validation.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace simulationTest {

using namespace hearsay;
using namespace hearsay::test;

Sketch apart(const std::string& errand)
{
    return Sketch(50, 30)
        .with({.id = "ann", .start = Vec2{5, 5}})
        .standing("bram", {40, 25})
        .rules("rule go\nwhen stress(@ann) = 0\nthen " + errand);
}

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyOfARunGoesOnExactlyAsTheOriginalDoes()
    {
        Simulation run(setupOf(example("village")));
        play(run, 90);
        Simulation copy = run;
        Simulation lured = run;
        lured.take(PointerMove{Vec2{5, 18}});
        for (Simulation* each : {&run, &copy, &lured})
            play(*each, 120);
        QVERIFY(stateHashOf(run) == stateHashOf(copy));
        QVERIFY(storiesOf(run) != storiesOf(lured));
    }

    void addingAPersonDisturbsNobodysDraws()
    {
        const Simulation alone = Sketch().with({"ann"}).begin();
        const Simulation joined = Sketch().with({"bram"}).with({"ann"}).begin();
        QCOMPARE(positionOf(alone, "ann"), positionOf(joined, "ann"));
        QCOMPARE(alone.crowd().beings().build[0].speeds, joined.crowd().beings().build[1].speeds);
        QCOMPARE(alone.society().cast().number(PersonId(0), words::charm),
                 joined.society().cast().number(PersonId(1), words::charm));
    }

    void anErrandOutranksTheLureAndEndsInAMeeting()
    {
        Simulation run = apart("@ann seeks @bram").play(20, Vec2{5, 5});
        QCOMPARE(timesHappened(run, "meet"), 1U);
        play(run, 30);
        QVERIFY(isWithin(positionOf(run, "ann"), {5, 5}, 4));
    }

    void anErrandThatCannotBeDoneIsGivenUp()
    {
        const Simulation run = apart("@ann seeks @bram").wall({{30, 0}, {31, 30}}).play(65, Vec2{5, 5});
        QCOMPARE(timesHappened(run, "meet"), 0U);
        QVERIFY(isWithin(positionOf(run, "ann"), {5, 5}, 4));
    }

    void errandsTakePeopleWhereTheyShould()
    {
        VERIFY_BETWEEN(distance(positionOf(apart("@ann follows @bram for 1m").play(50, Vec2{5, 5}), "ann"), {40, 25}),
                       4, 8);
        VERIFY_BETWEEN(distance(positionOf(apart("@ann avoids @bram for 1m").play(50, Vec2{40, 25}), "ann"), {40, 25}),
                       6, 99);
        Sketch sketch = apart("@ann goes to mill for 1m");
        sketch.scenario.stage.edit().places.push_back({"mill", "", {45, 5}});
        QVERIFY(isWithin(positionOf(sketch.play(50, Vec2{5, 5}), "ann"), {45, 5}, 3));
    }

    void loversMeetOutOfSight()
    {
        Sketch sketch = Sketch(50, 30)
                            .with({.id = "ann", .start = Vec2{24, 15}})
                            .with({.id = "bram", .start = Vec2{27, 18}})
                            .standing("cleo", {25, 12});
        sketch.scenario.society.sight = 8;
        sketch.rules("rule go\nwhen stress(@ann) = 0\nthen @ann meets @bram in private\nrule r\non meet(@ann, "
                     "@bram)\nwhen unseen(@ann, @bram)\ntell \"Alone.\"");
        QCOMPARE(storiesOf(sketch.play(20, Vec2{25, 15})), Texts{"Alone."});
    }

    void withNoLurePeopleKeepRoutinesAndStopToTalk()
    {
        Scenario village = example("village");
        village.packs = Texts();
        Simulation run(setupOf(village));
        std::set<PlaceId> visited;
        play(run, 600, [&] { visited.insert(run.crowd().terrain().nearestPlace(positionOf(run, "ann"))); });
        QVERIFY(visited.size() >= 4);
        QVERIFY(timesHappened(run, "meet") > 100);
    }

    void raisingStressInARunBringsOnSuspicion()
    {
        Simulation run = uneasyCouple().play(60);
        QCOMPARE(run.stories().size(), 0U);
        edit(run, [](Scenario& scenario) { scenario.people.edit(0).stress = 51; });
        play(run, 41);
        QCOMPARE(run.stories().size(), 1U);
    }

    void nobodyInTheVillageKnowsWhatTheyCouldNot()
    {
        Simulation run(setupOf(example("village")));
        play(run, 900);
        const Chronicle& chronicle = run.society().chronicle();
        std::set<How> ways;
        for (std::size_t i = 0; i < run.society().cast().size(); ++i) {
            for (const Belief& belief : run.society().minds().of(PersonId(i))) {
                for (const Evidence& piece : belief.evidence) {
                    ways.insert(piece.how);
                    QVERIFY(piece.how >= How::Inferred || chronicle[piece.event].event->isNoticedBy(PersonId(i)));
                }
            }
        }
        QCOMPARE(ways.size(), howNames.size());
    }

    void everyArcReachesEachOfItsEndings()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("It would take over five minutes, on code that the next test also runs.");
#endif
        std::set<std::string> untold{"proof-at-last",   "ashamed-of-spying",   "parting",        "forgiveness",
                                     "trust-restored",  "parted-over-nothing", "hug-is-misread", "reaches-the-partner",
                                     "name-is-cleared", "hands-it-back",       "called-a-liar",  "feud-begins",
                                     "takes-sides",     "peace-is-made",       "love-returned",  "let-down-gently"};
        for (std::uint64_t seed = 1; seed <= 6 && !untold.empty(); ++seed) { // The rarest come once in a few towns.
            Simulation run(setupOf(generateTown(400, seed, builtIn::names())));
            play(run, 1800);
            for (const Story& story : run.stories().entries())
                untold.erase(story.rule);
        }
        QCOMPARE(QString::fromStdString(listed(Texts(untold.begin(), untold.end()))), "");
    }

    void eachExampleIsStillTellingStoriesAfterAnHour()
    {
        for (const char* name : {"village", "manor", "office"}) {
            Simulation run(setupOf(example(name)));
            play(run, 3600);
            const std::size_t early = run.stories().size();
            play(run, 600);
            QVERIFY2(run.stories().size() - early >= 8, name);
        }
    }

    void generatedTownsAndAddedDramaAreValid()
    {
        QVERIFY(holdsForRandom(25, [](Random random) {
            const std::size_t people = 1 + random.below(150);
            Scenario town = generateTown(people, random.bits(), builtIn::names());
            addDrama(town, 2);
            Diagnostics diagnostics;
            validate(town, "town", diagnostics);
            const bool hasSecrets = std::ranges::any_of(town.relationships, &Relationship::secret);
            return town.people.size() == people && diagnostics.errors().empty() && diagnostics.warnings().empty()
                   && (hasSecrets || people < 10);
        }));
    }

    void aLargeTownPairsNobodyWithALoversKin()
    {
        Diagnostics diagnostics;
        validate(generateTown(1000, 1, builtIn::names()), "town", diagnostics);
        QCOMPARE(diagnostics.warnings().size(), 0U);
    }

    void theLayoutKeepsPeopleApartAndTiesShort()
    {
        const Scenario town = generateTown(120, 1, builtIn::names());
        const std::vector<Vec2> places = layOut(town, false);
        float all = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                QVERIFY(distance(places[i], places[j]) > 0.8F * graphSpacing);
                all += distance(places[i], places[j]) / (120 * 119 / 2.0F);
            }
        }
        float tied = 0;
        for (const Relationship& each : town.relationships)
            tied += distance(places[*town.indexOf(each.from)], places[*town.indexOf(each.to)])
                    / static_cast<float>(town.relationships.size());
        VERIFY_BETWEEN(tied / all, 0, 0.3F);
    }
};

const Suite<SimulationTest> suite;

} // namespace simulationTest

#include "SimulationTest.moc"
