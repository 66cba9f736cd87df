#include "formats/files/OutputFile.h"
#include "soak/Stalls.h"
#include "support/Images.h"
#include "views/Driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QProgressDialog>
#include <QScopedValueRollback>

#include <condition_variable>
#include <fstream>
#include <thread>
#include <unistd.h>

using namespace hearsay;
using namespace hearsay::test;

namespace {

double residentMegabytes()
{
    double whole = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> whole >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

bool isControl(const QQuickItem& item)
{
    return item.inherits("QQuickAbstractButton") || item.inherits("QQuickComboBox") || item.inherits("QQuickSlider")
           || item.inherits("QQuickTextInput");
}

/// Those that can be seen in the window.
void collectControls(QQuickItem* item, std::vector<QQuickItem*>& controls, QRectF shown)
{
    if (item == nullptr || !item->isVisible())
        return;
    const QRectF place = item->mapRectToScene(item->boundingRect());
    if (isControl(*item) && shown.contains(place.center()))
        controls.push_back(item);
    for (QQuickItem* child : item->childItems())
        collectControls(child, controls, item->clip() ? shown & place : shown);
}

constexpr std::array pictureFiles{"face.png", "tall.png", "speck.png", "map.jpg", "torn.png", "faces"};

/// How many edits of each sort the actions have come to.
struct Tally {
    int ofCast = 0;
    int ofPlots = 0;
    int ofPictures = 0;

    void note(const Edit& edit)
    {
        ofCast += reshapes<Person>(edit) || reshapes<Relationship>(edit) ? 1 : 0;
        ofPlots += alters<&Scenario::rules>(edit) ? 1 : 0;
        ofPictures += alters<&Scenario::backdrop>(edit) ? 1 : 0;
        forEachSplice<Person>(edit, [this](const Person* before, const Person* after) {
            ofPictures += before != nullptr && after != nullptr && before->portrait != after->portrait ? 1 : 0;
        });
    }
};

} // namespace

/// Hours of play, and minutes of senseless use. SOAK_MINUTES and SOAK_SEED vary the latter.
class Soak : public Driver {
    Q_OBJECT

    std::optional<Stalls> m_stalls;
    Tally m_tally;

    void begin(const QString& action) { m_stalls->beginAction(action); }
    QQuickItem* shown(const QString& name) { return visibleItemCalled(window()->contentItem(), name); }

    void clickOn(const QQuickItem* control)
    {
        if (control == nullptr)
            return;
        begin(QString("a click on %1 \"%2\"").arg(control->metaObject()->className(), control->objectName()));
        click(control->mapToScene(control->boundingRect().center()).toPoint());
        QTest::qWait(15);
    }

    void clickAnyIn(QQuickItem* item, Random& random)
    {
        std::vector<QQuickItem*> controls;
        collectControls(item, controls, QRect({}, window()->size()));
        clickOn(controls.empty() ? nullptr : random.oneOf(controls));
    }

    QPoint anywhereIn(const QQuickItem& item, Random& random)
    {
        const float across = random.between(0, 1);
        return item.mapToScene({across * item.width(), random.between(0, 1) * item.height()}).toPoint();
    }

    /// Only into a field, since elsewhere each letter is a command.
    void answer(const std::string& words)
    {
        const QQuickItem* focus = window()->activeFocusItem();
        if (focus == nullptr || !(focus->inherits("QQuickTextInput") || focus->inherits("QQuickTextEdit")))
            return;
        begin("typing \"" + toQt(words) + '"');
        for (const char letter : words) {
            QTest::keyClick(window(), letter);
            begin("typing \"" + toQt(words) + '"');
        }
        QTest::keyClick(window(), Qt::Key_Return);
        QTest::qWait(15);
    }

    /// Null if something is in the way.
    QQuickItem* bringUp(const QString& name, const QString& tab)
    {
        begin("Escape");
        QTest::keyClick(window(), Qt::Key_Escape);
        if (shown(name) == nullptr)
            clickOn(shown(tab));
        return shown(name);
    }

    void drawOnCanvas(Random& random)
    {
        auto* graph = static_cast<GraphView*>(bringUp("graph", "Relationships"));
        if (graph == nullptr || scenario().people.empty())
            return;
        const std::string id = random.oneOf(scenario().people).id;
        const QPoint somebody = graph->mapToScene(graph->centreOf(id)).toPoint();
        const QPoint other = graph->mapToScene(graph->centreOf(random.oneOf(scenario().people).id)).toPoint();
        const QPoint point = anywhereIn(*graph, random);
        if (!graph->contains(graph->mapFromScene(somebody)) || !graph->contains(graph->mapFromScene(other)))
            return;
        const std::size_t roll = random.below(6);
        begin(QString("gesture %1 on the canvas").arg(roll));
        if (roll == 0) {
            QTest::mouseDClick(window(), Qt::LeftButton, {}, point);
        } else if (roll == 1) {
            drag(somebody, random.chance(0.7F) ? other : point);
        } else if (roll == 2) {
            QTest::mouseMove(window(), somebody);
            drag(graph->mapToScene(graph->handleOf(id)).toPoint(), point);
        } else if (roll == 3) {
            clickOn(shown(random.oneOf(std::array{"addPerson", "addFaction", "addSecret", "addNote"})));
        } else {
            click(roll == 4 ? somebody : (somebody + other) / 2);
            QTest::qWait(15);
            clickAnyIn(shown("card"), random);
        }
        answer(random.oneOf(std::array{"Una Marsh (cook)", "Una, Vera, Wyn", "rival", "owes", "Ann haunts Bram"}));
    }

    void workOnBoard(Random& random)
    {
        if (bringUp("board", "Plots") == nullptr)
            clickOn(shown("Board"));
        for (int turn = 0; turn < 3; ++turn) {
            clickAnyIn(shown("board"), random);
            if (shown("boardSearch") != nullptr)
                answer(random.oneOf(std::array{"", "rival", "meets", "believes", "opposite", "Ann"}));
            for (int asked = 0; asked < 3 && shown("boardWriter") != nullptr; ++asked)
                answer(random.oneOf(std::array{"The oath", "Ann warns Bram.", "Cleo swears to stand by Dov."}));
        }
    }

    void writePictures()
    {
        const auto write = [this](const QString& name, const std::string& bytes) {
            writeWhole(path(name).toStdString(), bytes);
        };
        QDir().mkdir(path("faces"));
        for (const char* name : {"face.png", "faces/ann.png", "faces/02 cleo.png", "faces/dragon.png"})
            write(name, halved({600, 600}, red, blue));
        write("tall.png", halved({40, 3000}, blue, red));
        write("speck.png", halved({1, 1}, blue, red));
        write("map.jpg", halved({6000, 4000}, red, blue, "JPEG"));
        write("torn.png", halved({32, 32}, red, blue).substr(0, 60));
    }

    void bringPicture(Random& random)
    {
        const QQuickItem* target = random.chance(0.4F) ? shown("scene") : bringUp("graph", "Relationships");
        if (target == nullptr || scenario().people.empty())
            return;
        const std::string id = random.oneOf(scenario().people).id;
        const auto* graph = qobject_cast<const GraphView*>(target);
        const QPoint at =
            graph != nullptr ? graph->mapToScene(graph->centreOf(id)).toPoint() : anywhereIn(*target, random);
        if (random.chance(0.2F)) {
            begin("pasting a picture");
            selection().choosePerson(id);
            QGuiApplication::clipboard()->setImage(QImage(path("face.png")));
            QTest::keyClick(window(), Qt::Key_V, Qt::ControlModifier);
        } else {
            const QString name = random.oneOf(pictureFiles);
            begin("dropping " + name);
            dropFile(name, at);
        }
        QTest::qWait(15);
        if (const QQuickItem* cropper = shown("cropper")) {
            const QPoint from = anywhereIn(*cropper, random);
            drag(from, anywhereIn(*cropper, random));
            clickOn(shown("Use as portrait"));
        }
    }

    /// Clicks that fall anywhere seldom finish anything, so some have an aim.
    void act(Random& random)
    {
        const std::size_t roll = random.below(100);
        if (roll < 8)
            drawOnCanvas(random);
        else if (roll < 13)
            workOnBoard(random);
        else if (roll < 16)
            bringPicture(random);
        else
            actAimlessly(random);
    }

    void actAimlessly(Random& random)
    {
        const auto anywhere = [&] { return anywhereIn(*window()->contentItem(), random); };
        const std::size_t roll = random.below(100);
        const QPoint point = anywhere();
        begin(QString("the mouse at %1, %2").arg(point.x()).arg(point.y()));
        const auto strike = [this](auto key, Qt::KeyboardModifiers modifiers) {
            begin("the key " + QKeySequence(modifiers.toInt() | QChar::toUpper(static_cast<char32_t>(key))).toString());
            QTest::keyClick(window(), key, modifiers);
        };
        if (roll < 35) {
            clickAnyIn(window()->contentItem(), random);
        } else if (roll < 50) {
            QTest::mouseClick(window(), random.chance(0.2F) ? Qt::RightButton : Qt::LeftButton,
                              random.chance(0.2F) ? Qt::ShiftModifier : Qt::NoModifier, point);
        } else if (roll < 54) {
            QTest::mouseDClick(window(), Qt::LeftButton, {}, point);
        } else if (roll < 66) {
            drag(point, random.chance(0.5F) ? anywhere() : (point * 9 + anywhere()) / 10);
        } else if (roll < 70) {
            QWheelEvent wheel(point, window()->mapToGlobal(point), {}, {0, random.chance(0.5F) ? 360 : -360}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(window(), &wheel);
        } else if (roll < 84) {
            strike(random.oneOf(std::string_view("abcfilnoprstw0159 .,-(<\"{")), {});
        } else if (roll < 92) {
            strike(
                random.oneOf(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Delete, Qt::Key_Backspace,
                                        Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_End, Qt::Key_F2}),
                {});
        } else {
            strike(random.oneOf(std::string_view("abcdefghijklmnrtvwxzzz012345")),
                   random.chance(0.2F) ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier);
        }
    }

    /// In turn: the village under the director, the mystery played blind, and the village played with open eyes.
    void bringBackWorld(int turn)
    {
        const bool isMystery = turn % 3 == 1;
        begin("bringing back the world");
        const QScopedValueRollback uncounted(m_tally);
        workspace().play()->stop();
        document().change(
            [&](Scenario& worn) { worn = Workspace::laidOut(example(isMystery ? "mystery" : "village")); });
        window()->findChild<SceneView*>()->setProperty("directs", turn % 3 == 0);
        if (turn % 3 != 0) {
            workspace().play()->playAs(isMystery ? scenario().player : "ann", isMystery);
            workspace().restart();
        }
        playback().setPlaying(true);
        if (!isMystery)
            playback().windTo(playback().time() + 120);
    }

    /// A file dialog is only ever cancelled, since it could reach anybody's files.
    static void dismissDialogs()
    {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget->isVisible() && !widget->inherits("QProgressDialog"))
                widget->close();
        }
    }

private slots:
    void aDayInTheVillage()
    {
        Simulation run(setupOf(example("village")));
        double afterAnHour = 0;
        for (int hour = 1; hour <= 24; ++hour) {
            const std::size_t before = run.stories().size();
            play(run, 3600);
            afterAnHour = hour == 1 ? residentMegabytes() : afterAnHour;
            qInfo("hour %d: %zu stories, %.0f MB", hour, run.stories().size() - before, residentMegabytes());
            QVERIFY(run.stories().size() > before);
        }
        QVERIFY(run.stoppages().empty());
        VERIFY_BETWEEN(residentMegabytes() - afterAnHour, 0, 256);
    }

    void randomClicksAndKeys()
    {
        const int minutes =
            qEnvironmentVariableIsSet("SOAK_MINUTES") ? qEnvironmentVariableIntValue("SOAK_MINUTES") : 20;
        Random random = Random().with(qEnvironmentVariableIntValue("SOAK_SEED"));
        std::atomic<std::size_t> actions = 0;
        const std::jthread watchdog([&](const std::stop_token& stop) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            const auto never = [] { return false; };
            for (std::size_t seen = 0;
                 !std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(60), never)
                 && !stop.stop_requested();) {
                if (std::exchange(seen, actions) == actions)
                    qFatal("the window has hung");
            }
        });
        QTimer doorman;
        connect(&doorman, &QTimer::timeout, dismissDialogs);
        doorman.start(300);
        open(example("village"));
        QGuiApplication::setQuitOnLastWindowClosed(false);

        writePictures();
        connect(&document(), &Document::edited, this, [this](const Edit& edit) { m_tally.note(edit); });
        m_stalls.emplace();
        std::array<double, 2> mostMemory{};
        for (int minute = 1; minute <= minutes; ++minute) {
            bringBackWorld(minute - 1);
            for (const QDeadlineTimer end(60'000); !end.hasExpired(); ++actions) {
                window()->show();
                if (!window()->isActive())
                    activate();
                act(random);
                QTest::qWait(15);
                // Left to itself, the cast is soon deleted, and then there is little to click on.
                if (actions % 50 == 0 && scenario().people.size() < 5)
                    bringBackWorld(minute - 1);
            }
            const auto [stall, cause] = m_stalls->takeLongest();
            qInfo("minute %d: %zu actions; %zu people, %zu stories; %.0f MB; the longest stall %.0f ms, by %s", minute,
                  actions.load(), scenario().people.size(), playback().stories().size(), residentMegabytes(), stall,
                  qPrintable(cause));
            VERIFY_BETWEEN(residentMegabytes(), 0, 2048);
            double& most = mostMemory[2 * minute > minutes ? 1 : 0];
            most = std::max(most, residentMegabytes());
        }
        qInfo("the second half took %.1f%% more memory than the first", 100 * (mostMemory[1] / mostMemory[0] - 1));
        qInfo("edits: %d of the cast, %d of plots, %d of pictures", m_tally.ofCast, m_tally.ofPlots,
              m_tally.ofPictures);
        qInfo("%d actions blocked the window for a second", m_stalls->count());
        QVERIFY(m_tally.ofCast > 0 && m_tally.ofPlots > 0 && m_tally.ofPictures > 0);
        QCOMPARE(m_stalls->count(), 0);
        bringBackWorld(0);
        workspace().restart();
        windTo(600);
        QVERIFY(playback().stories().size() > 0);
    }
};

QTEST_MAIN(Soak)
#include "Soak.moc"
