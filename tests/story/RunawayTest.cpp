#include "builtin/BuiltIn.h"
#include "generation/Networks.h"
#include "generation/Town.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace runawayTest {

using namespace hearsay;
using namespace hearsay::test;

Sketch crowdOf(int people)
{
    Sketch sketch(10, 10);
    for (int i = 0; i < people; ++i)
        sketch.with({"p" + std::to_string(i)});
    return sketch;
}

class RunawayTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleThatPicksAmongTooManyIsStoppedAndNamed()
    {
        Sketch sketch =
            crowdOf(300).rules("rule greedy\non W sees theft(A, B)\nwhen stress(C) + stress(D) >= 0\npick W at random\n"
                               "pick C at random\npick D at random\none of x\ntell \"x\"\n"
                               "rule modest\non theft(A, B)\none of x\ntell \"Still told.\"");
        PastEvent& theft = sketch.scenario.history.emplace_back(PastEvent{"theft", "p0", "p1"});
        for (int i = 2; i < 32; ++i)
            theft.witnesses.push_back("p" + std::to_string(i));
        Simulation run = sketch.play(0.1);
        VERIFY_CONTAINS(textOf(run.stoppages()), "\"greedy\" was stopped");
        QCOMPARE(storiesOf(run), Texts{"Still told."});
        VERIFY_CONTAINS(run.diagnose(run.rules().rules.front(), {}).explanation, "stopped");
    }

    void rulesThatFloodTheRecordAreStoppedAndTheRestPlayOn()
    {
        const std::string flood = "\nwhen stress(A) + stress(B) >= 0\nagain after 0s\nthen do ping(A, B)\n";
        Simulation run = crowdOf(30)
                             .rules("rule one" + flood + "rule two" + flood
                                    + "rule calm\nwhen stress(@p0) = 0\nagain after 1s\ntell \"x\"")
                             .play(3);
        QCOMPARE(run.stoppages().size(), 2U);
        VERIFY_CONTAINS(textOf(run.stoppages()), "256 MB");
        QVERIFY(run.society().chronicle().size() < 2'000'000);
        const std::size_t told = run.stories().size();
        play(run, 2);
        QCOMPARE(run.stories().size(), told + 2);
    }

    void aCastInWhichAllKnowAllStopsNoBuiltInRule()
    {
        Scenario town = generateTown(150, 1, builtIn::names());
        layNetwork(town, {NetworkPlan::Shape::Complete});
        Simulation run(setupOf(town));
        play(run, 90);
        QVERIFY(run.stoppages().empty() && run.stories().size() > 10);
    }

    void aContactOfAContactIsFoundThroughAnybody()
    {
        Sketch sketch;
        sketch.with({"ann"}).with({"bo"}).with({"cy"}).with({"di"}).with({"ed"});
        sketch.tie("ann", "friend", "bo").tie("bo", "rival", "cy").tie("cy", "friend", "di").tie("ed", "crush", "bo");
        sketch.rules("rule r\nwhen contact(@ann, _, B)\nnot contact(@ann, B)\ntell \"{B}\"");
        Texts told = storiesOf(sketch.play(1));
        std::erase(told, "Ann");
        QCOMPARE(told, (Texts{"Cy", "Ed"}));
    }
};

const Suite<RunawayTest> suite;

} // namespace runawayTest

#include "RunawayTest.moc"
