#include "support/Suite.h"
#include "views/Driver.h"

#include <QDirIterator>
#include <QProcess>
#include <csignal>
#include <sys/resource.h>

namespace keepingTest {

using namespace hearsay;
using namespace hearsay::test;

/// What the process that gets killed does.
class DoomedAuthor : public Driver {
    Q_OBJECT

private slots:
    void editsAndWaits()
    {
        open(qEnvironmentVariable("HEARSAY_TEST_HOME") + "/sketch.hearsay");
        QTest::mouseDClick(window(), Qt::LeftButton, {}, inGraph({60, 60}));
        type("Dov\n");
        QTest::qWait(120'000);
    }
};

/// Work is never lost: not to a slip, a crash, a full disk or another program.
Scenario titled(std::string title)
{
    Scenario scenario;
    scenario.title = std::move(title);
    return scenario;
}

class KeepingTest : public Driver {
    Q_OBJECT

    std::string onDisk() { return readText(path("sketch.hearsay").toStdString()); }

    void deleteCleo()
    {
        click(nodeOf("cleo"));
        press(Qt::Key_Delete);
    }

private slots:
    void workIsSavedReopenedAndNeverDroppedUnasked()
    {
        open(uneasyCouple().scenario);
        deleteCleo();
        answerWithButton("Cancel");
        press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(scenario().people.size(), 2U);

        answerWithFile(path("pair"));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(!document().isModified());
        const Scenario saved = scenario();
        press(Qt::CTRL | Qt::Key_N);
        QVERIFY(scenario().people.empty());
        answerWithFile(path("pair.hearsay"));
        press(Qt::CTRL | Qt::Key_O);
        QVERIFY(scenario() == saved);

        QVERIFY(QFile::copy(PROJECT_ROOT "/CMakePresets.json", path("broken.hearsay")));
        answerWithFile(path("broken.hearsay"));
        answerWithButton("OK");
        press(Qt::CTRL | Qt::Key_O);
        VERIFY_CONTAINS(lastQuestion, "broken.hearsay: this is not a Hearsay scenario");
        QVERIFY(scenario() == saved);
    }

    void whatIsHalfTypedIsSavedToo()
    {
        open(uneasyCouple().scenario);
        click("field:Name");
        type("Half");
        press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(onDisk(), "Half");
    }

    void workIsRecoveredAfterAKill()
    {
        saveScenario(uneasyCouple().scenario, path("sketch.hearsay").toStdString());
        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HEARSAY_TEST_HOME", path(""));
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"DoomedAuthor"});
        const auto copies = [] {
            return QDirIterator(RecoveryFolder::root(), {"unsaved.hearsay"}, QDir::Files, QDirIterator::Subdirectories)
                .hasNext();
        };
        QTRY_VERIFY_WITH_TIMEOUT(copies(), 60'000);
        QVERIFY(RecoveryFolder::abandoned().empty());
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        answerWithButton("Recover");
        open("");
        VERIFY_CONTAINS(lastQuestion, "sketch");
        QVERIFY(scenario().indexOf("dov") && document().isModified() && copies());
        press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(onDisk(), "Dov");
        QTRY_VERIFY(!copies());
    }

    void aFullDiskLeavesTheOldFileAndSaysSo()
    {
        open(uneasyCouple().scenario);
        const std::string before = onDisk();
        deleteCleo();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        answerWithButton("OK");
        press(Qt::CTRL | Qt::Key_S);
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(lastQuestion, "cannot be written");
        QCOMPARE(onDisk(), before);
        QVERIFY(document().isModified());
    }

    void aFileChangedOnDiskIsNoticedAndNotOverwrittenUnasked()
    {
        open(uneasyCouple().scenario);
        deleteCleo();
        saveScenario(titled("Theirs"), path("sketch.hearsay").toStdString());
        QTRY_VERIFY(shows("Reload"));
        answerWithButton("Cancel");
        press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(lastQuestion, "Another program has changed");
        VERIFY_CONTAINS(onDisk(), "Theirs");
        answerWithButton("Discard");
        click("Reload");
        QCOMPARE(scenario().title, "Theirs");
    }

    void aMomentIsSavedAsAScenario()
    {
        open("");
        windTo(120);
        answerWithFile(path("later"));
        press(Qt::CTRL | Qt::Key_K);
        type("moment\n");
        click("Open it");
        QCOMPARE(scenario().title, "Millbrook at 2:00");
        QVERIFY(scenario().beliefs.size() > 20);
    }

    void aDroppedFileOpensAndTheWindowIsRemembered()
    {
        open("");
        saveScenario(titled("Dropped"), path("dropped.hearsay").toStdString());
        dropFile(path("dropped.hearsay"));
        QTRY_COMPARE(scenario().title, "Dropped");

        const QPoint edge = item("inspector").mapToScene({-3, 200}).toPoint();
        drag(edge, edge - QPoint(80, 0));
        press(Qt::CTRL | Qt::Key_K);
        type("light\n");
        settle();
        const qreal width = item("inspector").width();
        open("");
        QVERIFY(width > 340);
        QCOMPARE(item("inspector").width(), width);
        QVERIFY(window()->grabWindow().pixelColor(400, 10).lightness() > 200);
        QCOMPARE(Preferences().recentFiles(), QStringList(path("dropped.hearsay")));
    }
};

const Suite<DoomedAuthor, QApplication> doomedAuthor;
const Suite<KeepingTest, QApplication> suite;

} // namespace keepingTest

#include "KeepingTest.moc"
