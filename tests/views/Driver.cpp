#include "views/Driver.h"

#include "simulation/RunHistory.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

namespace hearsay::test {

QQuickItem* Driver::visibleItemCalled(QQuickItem* item, const QString& name)
{
    if (item->objectName() == name && item->isVisible())
        return item;
    const QList<QQuickItem*> children = item->childItems();
    for (QQuickItem* child : children) {
        if (QQuickItem* found = visibleItemCalled(child, name))
            return found;
    }
    return nullptr;
}

void Driver::answerWithFile(const QString& path)
{
    whenAsked<QFileDialog>([path](QFileDialog& dialog) {
        dialog.selectFile(path);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void Driver::answerWithButton(const QString& text)
{
    lastQuestion.clear();
    whenAsked<QMessageBox>([this, text](QMessageBox& box) {
        lastQuestion = box.text().toStdString();
        const QList<QAbstractButton*> buttons = box.buttons();
        (*std::ranges::find(buttons, text, &QAbstractButton::text))->click();
    });
}

const Frame& Driver::shownFrame()
{
    if (!playback().frame() && !QTest::qWaitFor([&] { return playback().frame() != nullptr; }, 60'000))
        qFatal("the run gave no frame");
    return *playback().frame();
}

void Driver::settle()
{
    bool hasAnswered = false;
    playback().ask(this, [](const RunHistory&) { return true; }, [&](bool) { hasAnswered = true; });
    QVERIFY(QTest::qWaitFor([&] { return hasAnswered; }, 60'000));
    QTest::qWait(20);
    std::ignore = window()->grabWindow();
}

QPoint Driver::onStage(Vec2 point)
{
    return item("scene").mapToScene(item<SceneView>("scene").camera().toView(point)).toPoint();
}

QPoint Driver::pointIn(const QString& name, qreal across, const QString& within)
{
    std::ignore = item(name, within);
    settle();
    QQuickItem& target = item(name, within);
    for (const char* name : {"study", "inspector", "cardLines"}) {
        QQuickItem* form = visibleItemCalled(window()->contentItem(), name);
        const qreal top = target.mapToItem(form, QPointF()).y();
        if (form != nullptr && form->isAncestorOf(&target) && (top < 0 || top + target.height() > form->height()))
            form->setProperty("contentY", std::max(0.0, form->property("contentY").toReal() + top + target.height()
                                                            - form->height() + 10));
    }
    return target.mapToScene({target.width() * across, target.height() / 2}).toPoint();
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(window(), Qt::LeftButton, modifiers, point);
}

void Driver::drag(QPoint from, QPoint to, const std::function<void()>& midway)
{
    QTest::mousePress(window(), Qt::LeftButton, {}, from);
    for (int step = 1; step <= 4; ++step) {
        QTest::mouseMove(window(), from + (to - from) * step / 4, 20);
        if (step == 2)
            midway();
    }
    QTest::mouseRelease(window(), Qt::LeftButton, {}, to);
}

void Driver::build(const QString& tool)
{
    click("Build");
    click(tool);
    settle();
}

void Driver::dropFile(const QString& name, QPoint at)
{
    // Later Qt wants a `QPointF`, which 6.4 does not take.
    using Point = std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF>;
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(QDir(m_folder->path()).filePath(name))});
    QDragEnterEvent enter(Point(at), Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, &file, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window(), &enter);
    QCoreApplication::sendEvent(window(), &release);
}

void Driver::activate()
{
    window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(window()));
}

void Driver::press(QKeyCombination keys)
{
    activate();
    QTest::keyClick(window(), keys.key(), keys.keyboardModifiers());
}

void Driver::type(std::string_view text)
{
    activate();
    for (const char letter : text)
        letter == '\n' ? QTest::keyClick(window(), Qt::Key_Return) : QTest::keyClick(window(), letter);
}

void Driver::fill(const QString& name, const std::string& text, const QString& within)
{
    click(name, within);
    press(Qt::CTRL | Qt::Key_A);
    type(text + '\n');
}

void Driver::open(const QString& file)
{
    m_main.reset();
    m_main = std::make_unique<MainWindow>(file.toStdString());
    QVERIFY(QTest::qWaitForWindowExposed(window()));
    QTRY_VERIFY(playback().frame());
    activate();
    settle();
}

void Driver::open(const Scenario& scenario)
{
    saveScenario(scenario, path("sketch.hearsay").toStdString());
    open(path("sketch.hearsay"));
}

void Driver::windTo(Seconds time)
{
    playback().setPlaying(false);
    playback().windTo(time);
    QTRY_COMPARE_WITH_TIMEOUT(shownFrame().tick, ticksIn(time), 60'000);
    settle();
}

void Driver::init()
{
    QTest::failOnWarning(QRegularExpression("qrc:|QML|QObject|QSG|QPainter|QQuick"));
    m_folder.emplace();
    const QString home = qEnvironmentVariable("HEARSAY_TEST_HOME", m_folder->path());
    qputenv("XDG_DATA_HOME", home.toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home);
    Preferences().setShowsWelcome(false);
    Preferences().setShowsDetails(true);
    Preferences().setDirects(false); // Or the stage would move between finding a point and clicking it.
}

} // namespace hearsay::test

#ifdef __SANITIZE_ADDRESS__

// D-Bus and Mesa's driver each keep a little to the end. The driver can be named only while it stays loaded.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libdbus-1.so\nleak:_dri.so\n";
}

extern "C" int dlclose(void*)
{
    return 0;
}

#endif
