#include "window/PopupKeys.h"

#include <QKeyEvent>
#include <QQuickItem>

namespace hearsay {

PopupKeys::PopupKeys(QQuickWindow& window) : m_window(window)
{
    window.installEventFilter(this);
}

QObject* PopupKeys::topPopup() const
{
    QObject* top = nullptr;
    for (const QQuickItem* layer : m_window.contentItem()->childItems()) {
        for (const QQuickItem* item : layer->inherits("QQuickOverlay") ? layer->childItems() : QList<QQuickItem*>()) {
            if (QObject* popup = item->parent(); popup != nullptr && popup->inherits("QQuickPopup")
                                                 && !popup->inherits("QQuickToolTip") && item->isVisible())
                top = popup;
        }
    }
    return top;
}

bool PopupKeys::eventFilter(QObject*, QEvent* event)
{
    const bool isEscape = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    QObject* popup = isEscape || event->type() == QEvent::ShortcutOverride ? topPopup() : nullptr;
    if (popup == nullptr)
        return false;
    if (isEscape)
        QMetaObject::invokeMethod(popup, "close");
    event->accept();
    return true;
}

} // namespace hearsay
