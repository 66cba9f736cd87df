#include "formats/files/Files.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/editing/CastEdits.h"
#include "simulation/Freezing.h"
#include "society/Populating.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace momentTest {

using namespace hearsay;
using namespace hearsay::test;

Scenario savedMomentOf(const Simulation& run)
{
    Diagnostics diagnostics;
    return parseScenario(scenarioText(frozen(run)), "moment", diagnostics);
}

Sketch plotters()
{
    Sketch sketch(20, 10);
    sketch.standing("ann", {2, 2}).with({.id = "bo", .start = Vec2{18, 8}}).tie("ann", "rival", "bo", -40);
    return sketch.rules(
        "rule vows\nwhen rival(@ann, B)\nthen do vow(@ann, B) secretly\ntell \"Vowed.\"\n"
        "rule waits\non vow(A, B)\ndelay 10s\nthen B seeks A\ntell \"Waited.\"\n"
        "rule sulks\non vow(A, B)\nunless apology(B, A)\nwithin 14s\ntell \"Sulked.\"\n"
        "rule meets\non vow(A, B)\non meet(A, B)\nwhen vow(A, B) within 1m\nagain never\ntell \"Met.\"");
}

/// Ann is robbed again and again, in sight of whoever has wandered near, and the town talks.
Scenario townWithAThief(std::uint64_t seed)
{
    Sketch sketch(30, 20);
    const Texts ids{"vik", "ann", "bo", "cy", "di", "ed", "flo"};
    for (const std::string& id : ids)
        sketch.with({.id = id, .traits = {{"gossip", 100}}});
    for (std::size_t i = 1; i < ids.size(); ++i) {
        for (std::size_t k = 1; k < i; ++k)
            sketch.tie(ids[k], "friend", ids[i], 80);
    }
    sketch.rules("claim theft(A, B) \"{A} robbed {B}\" interest 90\n"
                 "rule robs\nwhen stress(@vik) >= 0\nagain after 25s\nthen do theft(@vik, @ann) slyly size 80");
    sketch.scenario.society.gossip = true;
    sketch.scenario.society.sight = 6;
    sketch.scenario.society.tuning.gossip.stifle = 0.3F;
    sketch.scenario.seed = seed;
    return sketch.scenario;
}

bool isKept(const Belief& was, const Belief* is, Seconds elapsed)
{
    const auto isThen = [&](Seconds before, Seconds after) { return std::abs(before - elapsed - after) < 0.06; };
    const auto isSame = [&](const Evidence& a, const Evidence& b) {
        return a.how == b.how && a.from == b.from && isThen(a.t, b.t);
    };
    const auto plainly = [](const Belief& each) {
        return std::tie(each.latest.nth, each.latest.size, each.missed, each.isStifled, each.isFirstHand,
                        each.isFounded, each.isLasting, each.circumstances.place);
    };
    return is != nullptr && plainly(was) == plainly(*is) && std::abs(was.confidence - is->confidence) < 0.06F
           && isThen(was.freshAt(), is->freshAt()) && std::ranges::equal(was.toldTo, is->toldTo)
           && std::ranges::equal(was.evidence, is->evidence, isSame);
}

class MomentTest : public QObject {
    Q_OBJECT

private slots:
    void aPlotGoesOnFromAnyMomentAndNothingIsToldTwice()
    {
        const Texts whole{"Met.", "Sulked.", "Vowed.", "Waited."};
        for (const Tick ticks : {0, 1, 2, 100, 301, 302, 303, 330, 425, 900}) {
            Simulation run = plotters().begin();
            while (run.now() < ticks)
                run.step();
            Scenario moment = savedMomentOf(run);
            moment.seed += static_cast<std::uint64_t>(ticks % 2);
            Simulation resumed(setupOf(moment));
            play(resumed, 50);
            Texts told = storiesOf(run);
            std::ranges::copy(storiesOf(resumed), std::back_inserter(told));
            std::ranges::sort(told);
            QCOMPARE(told, whole);
        }
    }

    void whatIsUnderWayFollowsARenamingAndForgetsTheDeleted()
    {
        Scenario moment = savedMomentOf(plotters().play(3));
        Scenario deleted = moment;
        edits::changeId(moment, "bo", "bram");
        Simulation renamed(setupOf(moment));
        play(renamed, 8);
        QCOMPARE(storiesOf(renamed), Texts{"Waited."});

        edits::removePeople(deleted, {"bo"});
        Simulation alone(setupOf(deleted));
        play(alone, 20);
        QCOMPARE(storiesOf(alone), Texts());
    }

    void everyBeliefIsKeptWithAllThatItHasBeenThrough()
    {
        std::set<std::string> met;
        QVERIFY(holdsForRandom(8, [&](Random random) {
            Simulation run(setupOf(townWithAThief(random.below(1000))));
            play(run, random.between(100, 300));
            const Simulation resumed(setupOf(savedMomentOf(run)));
            const Society& society = run.society();
            Society later = resumed.society();
            for (std::size_t i = 0; i < society.cast().size(); ++i) {
                for (const Belief& belief : society.minds().of(PersonId(i))) {
                    const Claim claim = claimIn(later, writtenFormOf(belief.claim, society));
                    if (belief.confidence >= 0.1F
                        && !isKept(belief, later.minds().find(PersonId(i), claim), society.now()))
                        return false;
                    met.insert({belief.latest.size ? "size" : "", belief.missed != 0 ? "missed" : "",
                                belief.renewedAt != 0 ? "renewed" : "", belief.isStifled ? "quiet" : "",
                                belief.toldTo.empty() ? "" : "told"});
                }
            }
            return true;
        }));
        QCOMPARE(met, (std::set<std::string>{"", "missed", "quiet", "renewed", "size", "told"}));
    }

    void whatSomebodyHasRuledOutStaysRuledOut()
    {
        Sketch sketch;
        sketch.standing("ann", {2, 2}).standing("bo", {40, 2}).standing("cy", {20, 25});
        const WrittenClaim theft{"theft", {"bo", "cy"}};
        sketch.scenario.beliefs = {{"ann", {"theft", {"bo", "cy"}, true}, 100, How::Seen}};
        Scenario moment = savedMomentOf(sketch.play(1));
        moment.beliefs.eraseIf([](const PriorBelief& each) { return each.claim.negated; }); // As if it had faded.
        moment.beliefs.push_back({"ann", theft, 80, How::Heard, "cy"});
        QVERIFY(!stanceOf(Simulation(setupOf(moment)), "ann", "theft", "bo", "cy").isHeld());
    }

    void thoseWhoToldOrWereToldFollowARenamingAndADeletion()
    {
        Sketch sketch;
        sketch.standing("ann", {2, 2}).standing("bo", {40, 2}).standing("cy", {20, 25}).standing("di", {50, 25});
        Scenario& scenario = sketch.scenario;
        scenario.beliefs = {{.holder = "ann",
                             .claim = {"theft", {"di"}},
                             .evidence = {{How::Heard, "bo", -9}, {How::Heard, "cy", -4}},
                             .toldTo = {"bo", "cy"}}};
        edits::changeId(scenario, "bo", "bram");
        edits::removePeople(scenario, {"cy"});
        QCOMPARE(scenario.beliefs[0].toldTo, Texts{"bram"});
        QVERIFY((scenario.beliefs[0].evidence
                 == std::vector<PastEvidence>{{How::Heard, "bram", -9}, {How::Heard, "", -4}}));
    }

    void theMurderStillHappens()
    {
        int killings = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Scenario mystery = example("mystery");
            mystery.seed = seed;
            Simulation run(setupOf(mystery));
            play(run, 9);
            Simulation resumed(setupOf(savedMomentOf(run)));
            play(resumed, 900);
            killings += timesHappened(resumed, "kill") > 0 ? 1 : 0;
        }
        QVERIFY2(killings >= 5, std::to_string(killings).c_str());
    }

    void aBeatThatRepeatsRemembersForWhomItHasFired()
    {
        Sketch sketch(20, 10);
        sketch.standing("ann", {2, 2}).standing("bo", {4, 2}).standing("cy", {6, 2});
        sketch.tie("ann", "friend", "bo").tie("ann", "friend", "cy");
        sketch.rules(
            "rule plans\nwhen stress(@ann) >= 0\n"
            "rule invites\nafter plans\nwhen friend(@ann, B)\nagain never for B\ndelay 1s..6s\ntell \"{B} is asked.\"\n"
            "rule accepts\nafter invites\nwhen stress(B) >= 0\nagain never for B\ndelay 4s\ntell \"{B} accepts.\"");
        QVERIFY(holdsForRandom(12, [&](Random random) {
            sketch.scenario.seed = random.below(1000);
            const Simulation run = sketch.play(random.between(0, 12));
            Simulation resumed(setupOf(savedMomentOf(run)));
            play(resumed, 20);
            Texts told = storiesOf(run);
            std::ranges::copy(storiesOf(resumed), std::back_inserter(told));
            std::ranges::sort(told);
            return told == Texts{"Bo accepts.", "Bo is asked.", "Cy accepts.", "Cy is asked."};
        }));
    }

    void aCaseThatWasSavedBeforeThePackWasAPlotGoesOn()
    {
        Diagnostics diagnostics;
        const Scenario scenario = parseScenario(readText(PROJECT_ROOT "/tests/mystery/stored/poison-in-pocket.hearsay"),
                                                "stored", diagnostics);
        QVERIFY(diagnostics.warnings().empty());
        Simulation run(setupOf(scenario));
        QCOMPARE(scenario.things[0].holder, "iris");
        QVERIFY(
            std::ranges::none_of(scenario.beliefs, [](const PriorBelief& each) { return each.claim.kind == "plot"; }));
        play(run, 900);
        QVERIFY(timesHappened(run, "kill") > 0 && timesHappened(run, "inquire") == 1);
    }

    void aFileOfVersionThreeOpensWhole()
    {
        Diagnostics diagnostics;
        const std::string text = readText(PROJECT_ROOT "/tests/formats/samples/version-3.hearsay");
        const Scenario scenario = parseScenario(text, "sample", diagnostics);
        QVERIFY(diagnostics.warnings().empty() && scenario.people[1].isAgeUnknown);
        QVERIFY(parseScenario(scenarioText(scenario), "saved", diagnostics) == scenario);
        Simulation run(setupOf(scenario));
        play(run, 40);
        QCOMPARE(storiesOf(run), (Texts{"Ann misses Gran.", "Ann has waited long enough.", "Bo comes to Ann."}));
        QCOMPARE(run.stories()[0].t, 1);
    }
};

const Suite<MomentTest> suite;

} // namespace momentTest

#include "MomentTest.moc"
