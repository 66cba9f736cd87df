#include "formats/Formats.h"
#include "graph/GraphView.h"
#include "scene/Clips.h"
#include "scene/SceneView.h"
#include "support/Checks.h"
#include "timeline/StoryList.h"
#include "window/MainWindow.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace hearsay;
using namespace hearsay::test;

namespace {

QQuickItem* visibleItemCalled(QQuickItem* item, const QString& name)
{
    if (item->objectName() == name && item->isVisible())
        return item;
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = visibleItemCalled(child, name))
            return found;
    }
    return nullptr;
}

/// Deals with the next dialog of a kind, once it is up.
template <typename Dialog>
void whenAsked(const std::function<void(Dialog&)>& answer)
{
    QTimer::singleShot(20, [answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()))
            answer(*dialog);
        else
            whenAsked(answer);
    });
}

void answerWith(const QString& path)
{
    whenAsked<QFileDialog>([path](QFileDialog& dialog) {
        dialog.selectFile(path);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void answerWith(QMessageBox::StandardButton button)
{
    whenAsked<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
}

} // namespace

/// Drives the real window by mouse and keys. Any warning from QML fails a test.
class WindowTest : public QObject {
    Q_OBJECT

    template <typename Item = QQuickItem>
    Item& item(const QString& name)
    {
        QQuickItem* found = nullptr;
        if (!QTest::qWaitFor([&] { return (found = visibleItemCalled(window()->contentItem(), name)) != nullptr; }))
            qFatal("nothing visible is called %s", qPrintable(name));
        return static_cast<Item&>(*found);
    }

    QQuickWindow* window() { return &m_main->window(); }
    Document& document() { return *m_main->workspace().document(); }
    Playback& playback() { return *m_main->workspace().playback(); }
    Selection& selection() { return *m_main->workspace().selection(); }
    QPoint inGraph(QPointF point) { return item("graph").mapToScene(point).toPoint(); }
    QPoint nodeOf(const std::string& id) { return inGraph(item<GraphView>("graph").centreOf(id)); }
    QPoint onStage(Vec2 point)
    {
        return item("scene").mapToScene(item<SceneView>("scene").camera().toView(point)).toPoint();
    }
    QPoint within(const QString& name, qreal across)
    {
        return item(name).mapToScene({item(name).width() * across, item(name).height() / 2}).toPoint();
    }
    void click(QPoint point) { QTest::mouseClick(window(), Qt::LeftButton, {}, point); }

    void drag(QPoint from, QPoint to)
    {
        QTest::mousePress(window(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 4; ++step)
            QTest::mouseMove(window(), from + (to - from) * step / 4, 20);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, to);
    }

    void press(QKeyCombination keys)
    {
        window()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window()));
        QTest::keyClick(window(), keys.key(), keys.keyboardModifiers());
    }

    void type(std::string_view text)
    {
        for (const char letter : text)
            QTest::keyClick(window(), letter);
        QTest::keyClick(window(), Qt::Key_Return);
    }

    void open(const std::string& file)
    {
        m_main = std::make_unique<MainWindow>(file);
        window()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window()));
        QTRY_VERIFY(playback().frame());
    }

    void openTriangle()
    {
        saveScenario(uneasyCouple().scenario, path("triangle.hearsay").toStdString());
        open(path("triangle.hearsay").toStdString());
    }

    QString path(const QString& name) { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_main;

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:|QML|QObject|QSG")); }
    void cleanup() { m_main.reset(); }

    void theVillagePlaysAndFollowsThePointer()
    {
        open("");
        playback().setSpeed(16);
        QTest::mouseMove(window(), onStage({12, 18}));
        QTest::mouseMove(window(), onStage({12, 17}));
        const auto gathered = [&] {
            return std::ranges::count_if(playback().frame()->figures,
                                         [](const Figure& figure) { return isWithin(figure.at, {12, 17}, 6); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(gathered() >= 28 && item("log").property("count").toInt() > 0, 60'000);

        // The beings really are drawn: somebody blue or purple stands where there is only grass and sand.
        const QImage crowd = window()->grabWindow().copy(QRect(onStage({11.5F, 12}), onStage({16, 19})));
        int bluePixels = 0;
        for (int i = 0; i < crowd.width() * crowd.height(); ++i) {
            const QColor colour = crowd.pixelColor(i % crowd.width(), i / crowd.width());
            bluePixels += colour.blue() > colour.green() + 40;
        }
        QVERIFY(bluePixels > 50);
    }

    void crossingTheSceneDoesNotLureButAPinHolds()
    {
        LurePointer pointer;
        pointer.hover(Vec2{1, 1});
        QVERIFY(!pointer.lure());
        QTRY_VERIFY(pointer.lure());

        openTriangle();
        click(onStage({5, 5}));
        QTest::mouseMove(window(), nodeOf("ann"));
        QTRY_VERIFY(playback().frame()->lure && isWithin(*playback().frame()->lure, {5, 5}, 0.1F));
        press(Qt::Key_Escape);
        QTRY_VERIFY(!playback().frame()->lure);
    }

    void raisingAnnsStressBringsHerSuspicionAndItsWhy()
    {
        openTriangle();
        click(nodeOf("ann"));
        QTRY_VERIFY(item("slider:Stress").width() > 60);
        drag(within("slider:Stress", 0.04), within("slider:Stress", 0.9));
        VERIFY_BETWEEN(*document().scenario().people[0].stress, 80, 100);
        playback().setSpeed(32);
        QTRY_COMPARE_WITH_TIMEOUT(item("log").property("count").toInt(), 1, 60'000);

        selection().clear();
        QTRY_VERIFY(item("log").property("contentHeight").toReal() > 20);
        click(item("log").mapToScene({200, 12}).toPoint());
        QCOMPARE(selection().person(), "ann");
        QVERIFY(selection().highlights("cleo"));
        QTRY_COMPARE(window()->findChild<StoryList*>("stories")->reasons()->count(), 2);

        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(document().scenario().people[0].stress, 0);
        QVERIFY(!document().canUndo());
    }

    void eachEditOfTheGraphIsOneUndoStep()
    {
        openTriangle();
        std::vector<Scenario> states{document().scenario()};
        const auto noteStep = [&] {
            QVERIFY(document().scenario() != states.back());
            states.push_back(document().scenario());
        };
        QTest::mouseDClick(window(), Qt::LeftButton, {}, inGraph({60, 60}));
        noteStep();
        type("Dov <b>Marsh");
        noteStep();
        QCOMPARE(document().scenario().people.back().fullName(), "Dov <b>Marsh");
        const std::string dov = document().scenario().people.back().id;
        drag(nodeOf(dov), inGraph({300, 60}));
        noteStep();
        QTest::mouseMove(window(), nodeOf(dov) + QPoint(1, 1));
        drag(inGraph(item<GraphView>("graph").handleOf(dov)), nodeOf("cleo"));
        noteStep();
        QTRY_COMPARE(playback().frame()->cast->ties.size(), 3U);
        QTRY_VERIFY(item("kind").width() > 60);
        click(within("kind", 0.3));
        press(Qt::CTRL | Qt::Key_A);
        type("rival");
        noteStep();
        QTRY_COMPARE(playback().frame()->cast->ties.back().kind, "rival");
        drag(within("slider:Cleo", 0.5), within("slider:Cleo", 0.1));
        noteStep();
        QTRY_VERIFY(playback().frame()->cast->ties.back().strength < -60);
        click(nodeOf("bram"));
        press(Qt::Key_Delete);
        noteStep();
        QTRY_COMPARE(playback().frame()->figures[1].doing.action, Action::Offstage);

        for (states.pop_back(); !states.empty(); states.pop_back()) {
            press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(document().scenario() == states.back());
        }
        QVERIFY(!document().isModified());
    }

    void theRunPausesStepsAndRestarts()
    {
        openTriangle();
        QTRY_VERIFY(playback().frame()->tick > 3);
        click(within("playPause", 0.5));
        std::optional<Tick> pausedAt;
        playback().ask(this, [](const Simulation& run) { return run.now(); }, [&](Tick now) { pausedAt = now; });
        QTRY_VERIFY(pausedAt);
        click(within("step", 0.5));
        QTRY_COMPARE(playback().frame()->tick, *pausedAt + 1);
        click(within("restart", 0.5));
        QTRY_VERIFY(playback().frame() && playback().frame()->tick == 0);
    }

    void workIsSavedReopenedAndNeverDroppedUnasked()
    {
        openTriangle();
        click(nodeOf("cleo"));
        press(Qt::Key_Delete);
        answerWith(QMessageBox::Cancel);
        press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(document().scenario().people.size(), 2U);
        answerWith(path("pair"));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(!document().isModified());
        const Scenario saved = document().scenario();

        press(Qt::CTRL | Qt::Key_N);
        QVERIFY(document().scenario().people.empty());
        answerWith(path("pair.hearsay"));
        press(Qt::CTRL | Qt::Key_O);
        QVERIFY(document().scenario() == saved);

        QVERIFY(QFile::copy(PROJECT_ROOT "/CMakePresets.json", path("broken.hearsay")));
        QString complaint;
        answerWith(path("broken.hearsay"));
        whenAsked<QMessageBox>([&](QMessageBox& box) {
            complaint = box.text();
            box.accept();
        });
        press(Qt::CTRL | Qt::Key_O);
        VERIFY_CONTAINS(complaint.toStdString(), "broken.hearsay: this is not a Hearsay scenario");
        QVERIFY(document().scenario() == saved);
    }

    void storiesAreExported()
    {
        open("");
        playback().setSpeed(32);
        QTRY_VERIFY_WITH_TIMEOUT(playback().stories().size() > 1, 60'000);
        answerWith(path("log.txt"));
        press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(QFile::exists(path("log.txt")));
        VERIFY_CONTAINS(readText(path("log.txt").toStdString()), playback().stories()[1].text);
    }

    void aPlantedFootDoesNotSlide()
    {
        for (const float effort : {0.0F, 0.5F, 1.0F, 2.0F}) {
            const Joint early = gaitPose(effort, 0.05F).feet[0];
            const Joint late = gaitPose(effort, 0.25F).feet[0];
            QCOMPARE(early.up + late.up, 0);
            QCOMPARE(early.ahead - late.ahead, 0.2F * strideLength(effort));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
