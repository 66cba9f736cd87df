#pragma once

#include <QQuickWindow>

namespace hearsay {

/// While a dialog, a menu or a list is open over the window, it takes all keys, and Esc closes it. Qt Quick would go on
/// firing the shortcuts of what lies behind.
class PopupKeys : public QObject {
public:
    explicit PopupKeys(QQuickWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null if none is open.
    [[nodiscard]] QObject* topPopup() const;

    QQuickWindow& m_window;
};

} // namespace hearsay
