#pragma once

#include <QCursor>
#include <QMouseEvent>
#include <QWindow>

#include <optional>

namespace hearsay {

/// Knows where the author left the pointer. If a window opens, a dialog or a menu closes, or a run starts, and the
/// scene is then under it, they have not pointed at anything.
class StillPointer : public QObject {
public:
    void watch(QWindow& window)
    {
        window.installEventFilter(this);
        // A menu or a dialog gives the focus back, however it was closed.
        connect(&window, &QWindow::focusObjectChanged, this, [this] { leaveAt(QCursor::pos()); });
    }

    /// In the screen's coordinates.
    void leaveAt(QPoint at) { m_leftAt = at; }

    /// Once it has, it stays moved until it is left again.
    bool hasMovedTo(QPoint at)
    {
        constexpr int tremor = 5; // A hand slips a little as it clicks.
        if (m_leftAt && (at - *m_leftAt).manhattanLength() > tremor)
            m_leftAt.reset();
        return !m_leftAt;
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonRelease)
            leaveAt(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
        else if (event->type() == QEvent::WindowUnblocked)
            leaveAt(QCursor::pos());
        return false;
    }

private:
    std::optional<QPoint> m_leftAt = QCursor::pos();
};

} // namespace hearsay
