#include "builtin/BuiltIn.h"
#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "simulation/Freezing.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <algorithm>

namespace plotsTest {

using namespace hearsay;
using namespace hearsay::test;

constexpr std::string_view duel = R"(rule insult
when parent(A, B)
title "{A} and {B}"
tell "{A} slights {B}."
rule challenge
after insult
wait 2s
tell "{B} challenges {A}."
rule wins
after challenge
wait 2s
one of result
tell "{B} wins."
ending
rule loses
after challenge
wait 2s
one of result
tell "{B} loses."
ending
)";

Sketch twoPairs()
{
    Sketch sketch;
    sketch.standing("ann", {5, 5}).standing("bo", {6, 5}).standing("cy", {50, 5}).standing("di", {51, 5});
    return sketch.tie("ann", "parent", "bo").tie("cy", "parent", "di");
}

Sketch onePair(std::string_view rules)
{
    return Sketch()
        .with({.id = "ann", .start = Vec2{5, 5}})
        .standing("bo", {45, 25})
        .tie("ann", "parent", "bo")
        .rules(rules);
}

/// Ann robs Bo unseen, which opens a plot of the crime pack.
Sketch robbery(const std::string& rules)
{
    Sketch sketch;
    sketch.scenario.packs = Texts{"crime"};
    return sketch.standing("ann", {5, 5})
        .standing("bo", {55, 25})
        .rules("rule robs\nwhen stress(@ann) >= 0\nthen do theft(@ann, @bo) slyly\n" + rules);
}

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpeningKeepsItsOrderAndItsPeopleAndHasOneEnding()
    {
        std::set<std::string> endings;
        QVERIFY(holdsForRandom(12, [&](Random random) {
            Sketch sketch = twoPairs().rules(duel);
            sketch.scenario.seed = random.bits() % 1000;
            const Simulation run = sketch.play(30);
            std::map<std::size_t, std::vector<Story>> threads;
            for (const Story& story : run.stories().entries())
                threads[story.thread].push_back(story);
            return threads.size() == 2 && std::ranges::all_of(threads, [&](const auto& thread) {
                       const std::vector<Story>& told = thread.second;
                       endings.insert(told.back().rule);
                       return told.size() == 3 && told[1].rule == "challenge" && told[2].isEnding
                              && told[2].plot == "insult" && told[2].t >= told[1].t + 2
                              && told[0].text.substr(told[0].text.size() - 3, 2) == told[2].text.substr(0, 2);
                   });
        }));
        QCOMPARE(endings.size(), 2U);
    }

    void aBeatThatWaitsForAMeetingBringsItAbout()
    {
        const auto told = [](const std::string& clause) {
            return storiesOf(onePair("rule a\nwhen parent(A, B)\nrule b\nafter a\non meet(A, B)\n" + clause
                                     + "\ntell \"{A} comes to {B}.\"")
                                 .play(60));
        };
        QCOMPARE(told(""), Texts{"Ann comes to Bo."});
        QCOMPARE(told("when stress(A) > 100"), Texts{});
    }

    void aPlotClosesWhenItLapsesOrOneOfItsPeopleGoesOrItsTieEnds()
    {
        const auto told = [](const std::string& clause, const std::string& effect) {
            return storiesOf(onePair("rule a\nwhen parent(A, B) as ?Tie\n" + clause
                                     + "\nrule b\nafter a\nwhen stress(A) = 99\ntell \"Late.\"\n"
                                       "rule fate\nwhen parent(A, B)\ndelay 2s\nthen "
                                     + effect + "\nrule cue\nwhen stress(@ann) != 99\ndelay 8s\nthen stress(@ann) = 99")
                                 .play(15))
                .size();
        };
        QCOMPARE(told("", "stress(B) = 1"), 1U);
        QCOMPARE(told("lapses after 4s", "stress(B) = 1"), 0U);
        QCOMPARE(told("", "B departs"), 0U);
        QCOMPARE(told("", "B dies"), 0U);
        QCOMPARE(told("", "unlink parent(A, B)"), 0U);
    }

    void aFaultyPlotIsRefusedWithItsCause()
    {
        const auto faultOf = [](std::string_view rules) {
            return errorFrom([&] { std::ignore = onePair(rules).begin(); });
        };
        VERIFY_CONTAINS(faultOf("rule b\nafter nowhere\ntell \"x\""), "nowhere");
        VERIFY_CONTAINS(faultOf("rule a\nwhen parent(A, B)\nwait 2s\ntell \"x\""), "after");
        VERIFY_CONTAINS(faultOf("rule a\nwhen parent(A, B)\nrule b\nwhen dead(A)\nrule c\nafter a or b\ntell \"{B}\""),
                        "B");
    }

    void anAuthorsPlainRuleIsDrawnByWeightAmongBuiltInBeats()
    {
        const auto timesItWins = [](const std::string& weight) {
            int wins = 0;
            for (std::uint64_t seed = 1; seed <= 6; ++seed) {
                Sketch sketch =
                    robbery("rule shrugs\non miss(Victim)\none of blame weight " + weight + "\ntell \"Oh well.\"");
                sketch.scenario.seed = seed;
                const Simulation run = sketch.play(60);
                wins += timesHappened(run, "miss") == 1
                            ? static_cast<int>(std::ranges::count(storiesOf(run), "Oh well."))
                            : 100;
            }
            return wins;
        };
        QCOMPARE(timesItWins("1000000"), 6);
        QCOMPARE(timesItWins("0.001"), 0);
    }

    void aBuiltInBeatKeepsTheWaysToItThatAreNotReplaced()
    {
        const Sketch sketch = robbery("rule pickpocket\nwhen rival(A, B)\ntell \"Mine.\"");
        QCOMPARE(timesHappened(sketch.play(60), "miss"), 1U);
        Diagnostics diagnostics;
        std::ignore = setUpRun(sketch.scenario, {"sketch", builtIn::packs()}, diagnostics);
        QVERIFY(std::ranges::any_of(diagnostics.warnings(), [](const Diagnostic& each) {
            return each.cause.find("finds-it-gone") != std::string::npos
                   && each.cause.find("Thief") != std::string::npos;
        }));
    }

    void aSavedMomentGoesOnWithItsPlots()
    {
        Diagnostics diagnostics;
        const std::string saved = scenarioText(frozen(twoPairs().rules(duel).play(3)));
        Simulation run(setupOf(parseScenario(saved, "moment", diagnostics)));
        play(run, 30);
        QCOMPARE(run.stories().size(), 2U);
        QVERIFY(run.stories()[0].isEnding && run.stories()[1].isEnding);
    }

    void aGameSavedInMidPlotGoesOnExactly()
    {
        QVERIFY(holdsForRandom(3, [](Random random) {
            Player player(scenarioText(example("court")), {{"seed", random.below(1000)}});
            player.wait(60 + static_cast<double>(random.below(200)));
            Player restored = Player::restored(player.save());
            const std::vector<Json> told = player.wait(200);
            const std::vector<Json> retold = restored.wait(200);
            const auto textOf = [](const Json& story) { return story["text"].dump() + story["thread"].dump(); };
            return told.size() > 5 && std::ranges::equal(told, retold, {}, textOf, textOf)
                   && player.hash() == restored.hash();
        }));
    }
};

const Suite<PlotsTest> suite;

} // namespace plotsTest

#include "PlotsTest.moc"
