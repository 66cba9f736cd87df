#pragma once

#include "formats/catalogue/CastFormats.h"
#include "graph/GraphView.h"
#include "scene/SceneView.h"
#include "support/Checks.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace hearsay::test {

/// Works the real window by mouse and keys, with settings of its own. Any warning from QML fails a test.
class Driver : public QObject {
    Q_OBJECT

protected:
    static QQuickItem* visibleItemCalled(QQuickItem* item, const QString& name);

    /// Deals with the next dialog of a kind, once it is up.
    template <typename Dialog>
    void whenAsked(const std::function<void(Dialog&)>& answer)
    {
        QTimer::singleShot(20, this, [this, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()))
                answer(*dialog);
            else
                whenAsked(answer);
        });
    }

    void answerWithFile(const QString& path);

    /// `lastQuestion` then holds what the box said.
    void answerWithButton(const QString& text);

    bool shows(const QString& name) { return visibleItemCalled(window()->contentItem(), name) != nullptr; }

    template <typename Item = QQuickItem>
    Item& item(const QString& name, const QString& within = {})
    {
        QQuickItem* found = nullptr;
        const auto find = [&] {
            return (found = visibleItemCalled(within.isEmpty() ? window()->contentItem() : &item(within), name))
                   != nullptr;
        };
        if (!QTest::qWaitFor(find, 20'000))
            qFatal("nothing visible is called %s", qPrintable(name));
        return static_cast<Item&>(*found);
    }

    QQuickWindow* window() { return &m_main->window(); }
    Workspace& workspace() { return m_main->workspace(); }
    Document& document() { return *workspace().document(); }
    const Scenario& scenario() { return document().scenario(); }
    Playback& playback() { return *workspace().playback(); }
    Selection& selection() { return *workspace().selection(); }
    QString path(const QString& name) { return m_folder->filePath(name); }

    /// Waits for one, as a run that has just been restarted has none.
    const Frame& shownFrame();

    /// Lets the worker answer, and layouts take effect.
    void settle();

    QPoint inGraph(QPointF point) { return item("graph").mapToScene(point).toPoint(); }
    QPoint nodeOf(const std::string& id) { return inGraph(item<GraphView>("graph").centreOf(id)); }
    QPoint onStage(Vec2 point);

    /// Scrolls its form to it if need be.
    QPoint pointIn(const QString& name, qreal across = 0.5, const QString& within = {});

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name, const QString& within = {}) { click(pointIn(name, 0.4, within)); }

    void drag(QPoint from, QPoint to, const std::function<void()>& midway = [] {});

    /// A relative name is in the test's own folder.
    void dropFile(const QString& name, QPoint at = {300, 300});

    /// Chooses what the pointer does in the scene.
    void build(const QString& tool);

    void activate();

    void press(QKeyCombination keys);

    /// A line end is the Return key.
    void type(std::string_view text);

    void fill(const QString& name, const std::string& text, const QString& within = {});

    void open(const QString& file);

    void open(const Scenario& scenario);

    /// Pauses, and runs on to there.
    void windTo(Seconds time);

    std::string lastQuestion;

private slots:
    void init();

    void cleanup() { m_main.reset(); }

private:
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_main;
};

} // namespace hearsay::test
