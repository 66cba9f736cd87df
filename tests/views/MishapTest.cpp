#include "document/Runner.h"
#include "simulation/RunHistory.h"
#include "views/Driver.h"

using namespace hearsay;
using namespace hearsay::test;

class MishapTest : public Driver {
    Q_OBJECT

private slots:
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

QTEST_MAIN(MishapTest)
#include "MishapTest.moc"
