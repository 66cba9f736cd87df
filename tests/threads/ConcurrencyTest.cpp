#include "builtin/BuiltIn.h"
#include "formats/studies/Studying.h"
#include "scenario/editing/CastEdits.h"
#include "simulation/RunHistory.h"
#include "studies/StudyRunner.h"
#include "support/Checks.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

#include <QSignalSpy>

#include <tbb/global_control.h>

namespace concurrencyTest {

using namespace hearsay;
using namespace hearsay::test;

Scenario busyManor()
{
    Scenario scenario = example("manor");
    scenario.crowd = {.extras = 700, .arrival = Arrival::AtOnce};
    return scenario;
}

/// All that happens on more than one thread. `./dev threads` runs it under ThreadSanitizer.
class ConcurrencyTest : public QObject {
    Q_OBJECT

private slots:
    void theThreadedStepIsThePlainOne()
    {
        const auto playOn = [](std::size_t threads) {
            const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
            Simulation run(setupOf(busyManor()));
            play(run, 3);
            run.take(PointerMove{Vec2{20, 12}});
            play(run, 3);
            return stateHashOf(run);
        };
        QCOMPARE(playOn(2), playOn(1));
    }

    void runsOfAStudyShareNothingThatChanges()
    {
        Diagnostics diagnostics;
        const Study study =
            prepareStudy({Seeds("1..4"), ticksIn(3)}, {busyManor(), {"manor", builtIn::packs()}}, diagnostics);
        std::array<std::vector<Row>, 2> rows;
        for (const std::size_t threads : {1, 2})
            study.perform(0, 4, threads, [&](const Row& row) { rows[threads - 1].push_back(row); });
        QVERIFY(rows[0] == rows[1]);
    }

    void aBulkChangeIsWorkedOutWhileTheScenarioIsRead()
    {
        Workspace workspace(builtIn::packs(), {});
        Document& document = *workspace.document();
        workspace.open(busyManor(), {});
        for (int turn = 0; turn < 10; ++turn) {
            const std::string id = document.scenario().people.back().id;
            const std::size_t before = document.scenario().people.size();
            constexpr std::size_t asIfMany = 100'000;
            document.changeInBulk(
                "Copying", [id](Scenario& scenario) { edits::graft(scenario, excerptOf(scenario, {id}), {}); }, [] {},
                asIfMany);
            QCOMPARE(excerptOf(document.scenario(), {id}).people.size(), 1U);
            QCOMPARE(document.scenario().people.size(), before);
            QTRY_COMPARE_WITH_TIMEOUT(document.scenario().people.size(), before + 1, 120'000);
        }
    }

    void theWorkerPlaysWhatItIsSentWhileJobsRunBesideIt()
    {
        Workspace workspace(builtIn::packs(), {});
        Playback& playback = *workspace.playback();
        workspace.open(busyManor(), {});
        StudyRunner runner(workspace);
        runner.start({Seeds("1..3"), ticksIn(2)});
        playback.setSpeed(8);
        Random random;
        for (int turn = 0; turn < 40; ++turn) {
            playback.point({Vec2{random.between(2, 25), random.between(2, 20)}}, turn % 5 == 0);
            if (turn % 4 == 0)
                workspace.document()->change([&](Scenario& scenario) { editAtRandom(scenario, random); });
            if (turn % 9 == 8)
                playback.windBy(-1);
            playback.askForCopy(this, [](const std::shared_ptr<Simulation>& copy) { play(*copy, 0.1); });
            QSignalSpy frames(&playback, &Playback::frameArrived);
            QVERIFY(frames.wait(120'000));
        }
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), 120'000);
        QCOMPARE(runner.findings()->summary.all().runs(), 3U);

        playback.setPlaying(false);
        std::optional<RunHistory> history;
        playback.ask(
            this, [](const RunHistory& theirs) { return theirs; }, [&](const RunHistory& copy) { history = copy; });
        QTRY_VERIFY_WITH_TIMEOUT(history.has_value(), 120'000);
        RunHistory alone(history->setup(), history->inputs());
        while (alone.run().now() < history->run().now())
            alone.step();
        QVERIFY(alone.run().now() > 0);
        QCOMPARE(stateHashOf(alone.run()), stateHashOf(history->run()));
    }
};

const Suite<ConcurrencyTest, QCoreApplication> suite;

} // namespace concurrencyTest

#include "ConcurrencyTest.moc"
