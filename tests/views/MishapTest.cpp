#include "running/FrameQueue.h"
#include "running/Runner.h"
#include "simulation/RunHistory.h"
#include "support/Suite.h"
#include "views/Driver.h"

#include <QClipboard>

namespace mishapTest {

using namespace hearsay;
using namespace hearsay::test;

class MishapTest : public Driver {
    Q_OBJECT

private slots:
    void aChangeToAVastCastIsMadeAsideAndCanBeCancelled()
    {
        open(Sketch().with({"ann"}).scenario);
        playback().setPlaying(false);
        QGuiApplication::clipboard()->setText(QString("Bo\n").repeated(20'000));
        workspace().cast()->paste();
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "Adding people");
        workspace().notice()->accept();
        QVERIFY(Job::pool().waitForDone());
        settle();
        QCOMPARE(scenario().people.size(), 1U);

        workspace().cast()->paste();
        document().change([](Scenario& scenario) { scenario.title = "Meanwhile"; });
        QTRY_VERIFY_WITH_TIMEOUT(workspace().notice()->text().contains("in the meantime"), 60'000);
        QCOMPARE(std::pair(scenario().people.size(), scenario().title),
                 std::pair(std::size_t{1}, std::string("Meanwhile")));

        workspace().cast()->paste();
        QTRY_COMPARE_WITH_TIMEOUT(selection().headcount(), 20'000, 60'000);
        QCOMPARE(scenario().people.size(), 20'001U);
    }

    void somebodyWhoIsGoneIsNeverLeftChosen()
    {
        open(example("village"));
        windTo(20);
        QVERIFY(playback().stories().size() > 0);
        workspace().chooseStory(1);
        const std::string gone = selection().person();
        document().change([](Scenario& scenario) {
            scenario = Sketch().with({"zed"}).scenario;
            scenario.seed = 99;
        });
        settle();
        QCOMPARE(selection().people(), Ids());

        selection().choosePerson(gone); // As a click on what the run remembers of them would.
        QCOMPARE(selection().people(), Ids());
        selection().choosePair("zed", gone);
        QCOMPARE(std::pair(selection().people(), selection().isPair()), std::pair(Ids{"zed"}, false));
    }

    void framesDoNotPileUpBehindAStalledWindow()
    {
        FrameQueue queue;
        int calls = 0;
        for (Tick tick = 1; tick <= 100; ++tick)
            calls += queue.push(std::make_shared<const Frame>(
                         Frame{.tick = tick, .branch = tick / 60, .isHalted = tick == 80}))
                         ? 1
                         : 0;
        std::vector<Tick> ticks;
        for (const auto& frame : queue.takeAll())
            ticks.push_back(frame->tick);
        QCOMPARE(ticks, (std::vector<Tick>{1, 59, 60, 80, 100}));
        QCOMPARE(calls, 1);
    }

    void aDialogOrAMenuTakesAllKeysAndEscClosesIt()
    {
        open(uneasyCouple().scenario);
        for (const QKeyCombination opener :
             {Qt::CTRL | Qt::Key_E, Qt::ALT | Qt::Key_F, Qt::CTRL | Qt::SHIFT | Qt::Key_M, Qt::CTRL | Qt::Key_K}) {
            selection().choosePerson("ann");
            press(opener);
            press(Qt::CTRL | Qt::Key_A);
            press(Qt::Key_Delete);
            QCOMPARE(scenario().people.size(), 3U);
            press(Qt::Key_Escape);
            QCOMPARE(selection().people(), Ids{"ann"});
            press(Qt::CTRL | Qt::Key_A);
            QCOMPARE(selection().headcount(), 3);
        }
    }

    void aJobOrAQuestionThatThrowsIsReported()
    {
        open(uneasyCouple().scenario);
        Job job;
        job.start([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) {});
        QTRY_VERIFY(workspace().notice()->text().contains("not enough memory") && !job.isRunning());
        playback().ask(this, [](const RunHistory&) -> int { throw std::length_error("too long"); }, [](int) {});
        QTRY_VERIFY(workspace().notice()->text().contains("too long"));
        windTo(5);
        QCOMPARE(playback().time(), 5.0);
    }

    void aRunThatThrowsIsGivenUpAndCanBeStartedAgain()
    {
        QString reason;
        Runner runner([&](const QString& told) { reason = told; });
        const Runner::FrameSink failAfterASecond = [](const std::shared_ptr<const Frame>& frame) {
            if (frame->time() > 1)
                throw std::bad_alloc();
        };
        runner.setRate(30);
        runner.start(Scenario(), {}, {}, failAfterASecond);
        QTRY_VERIFY(reason.contains("not enough memory"));
        QVERIFY(runner.history() == nullptr);
        runner.start(Scenario(), {}, {}, failAfterASecond);
        QVERIFY(runner.history() != nullptr);
    }
};

const Suite<MishapTest, QApplication> suite;

} // namespace mishapTest

#include "MishapTest.moc"
