#pragma once

#include "core/Vec2.h"

#include <QTimer>

#include <optional>

namespace hearsay {

/// Decides when the mouse is a lure. Crossing the scene on the way to a menu must not change the story, so it lures
/// only once it has dwelt there; a pin holds the lure while the mouse works elsewhere.
class LurePointer : public QObject {
    Q_OBJECT

public:
    LurePointer()
    {
        m_dwell.setSingleShot(true);
        m_dwell.setTimerType(Qt::PreciseTimer);
        m_dwell.setInterval(300);
        connect(&m_dwell, &QTimer::timeout, this, &LurePointer::publish);
    }

    /// Unset when the mouse has left the scene, or holds another tool.
    void hover(std::optional<Vec2> at)
    {
        if (at && !m_mouse)
            m_dwell.start();
        m_mouse = at;
        publish();
    }

    /// Unset lifts the pin.
    void pin(std::optional<Vec2> at)
    {
        m_pin = at;
        publish();
        emit pinChanged();
    }

    [[nodiscard]] std::optional<Vec2> lure() const { return m_lure; }
    [[nodiscard]] bool isPinned() const { return m_pin.has_value(); }

signals:
    void moved();
    void pinChanged();

private:
    void publish()
    {
        const std::optional<Vec2> lure = m_pin ? m_pin : m_dwell.isActive() ? std::nullopt : m_mouse;
        if (lure != m_lure) {
            m_lure = lure;
            emit moved();
        }
    }

    QTimer m_dwell;
    std::optional<Vec2> m_mouse;
    std::optional<Vec2> m_pin;
    std::optional<Vec2> m_lure;
};

} // namespace hearsay
