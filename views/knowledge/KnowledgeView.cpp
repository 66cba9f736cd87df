#include "knowledge/KnowledgeView.h"

#include "theme/Faces.h"

#include <QPainter>

namespace hearsay {

KnowledgeView::KnowledgeView(QQuickItem* parent) : Canvas(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setActiveFocusOnTab(true);
}

void KnowledgeView::componentComplete()
{
    Canvas::componentComplete();
    const Playback* playback = m_workspace->playback();
    connect(playback, &Playback::clockChanged, this, &KnowledgeView::refreshIfShown);
    connect(playback, &Playback::castChanged, this, &KnowledgeView::refreshIfShown);
    connect(playback, &Playback::modeChanged, this, &KnowledgeView::refreshIfShown);
    connect(m_workspace->play(), &Play::changed, this, &KnowledgeView::refreshIfShown);
    connect(m_workspace->selection(), &Selection::changed, this, &KnowledgeView::refreshIfShown);
    connect(this, &QQuickItem::visibleChanged, this, &KnowledgeView::refreshIfShown);
    connect(&Faces::shared(), &Faces::changed, this, [this] { update(); });
}

void KnowledgeView::refreshIfShown()
{
    if (isComponentComplete() && isVisible() && m_workspace->playback()->isReady()
        && !m_workspace->playback()->isWinding())
        refresh();
}

void KnowledgeView::setHint(const QString& hint)
{
    if (std::exchange(m_hint, hint) != hint)
        emit hintChanged();
}

void KnowledgeView::scrollBy(QPointF pixels)
{
    const QSizeF most = overflow().expandedTo({0, 0});
    m_scroll = {std::clamp(m_scroll.x() + pixels.x(), 0.0, most.width()),
                std::clamp(m_scroll.y() + pixels.y(), 0.0, most.height())};
    update();
}

void KnowledgeView::wheelEvent(QWheelEvent* event)
{
    const QPointF turn = -QPointF(event->angleDelta()) / 2;
    scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) || overflow().height() <= 0
                 ? QPointF(turn.x() + turn.y(), 0)
                 : turn);
}

void KnowledgeView::keyPressEvent(QKeyEvent* event)
{
    const auto either = [&](Qt::Key less, Qt::Key more) {
        return 60.0 * ((event->key() == more) - (event->key() == less));
    };
    const QPointF step(either(Qt::Key_Left, Qt::Key_Right), either(Qt::Key_Up, Qt::Key_Down));
    step.isNull() ? event->ignore() : scrollBy(step);
}

void KnowledgeView::paintScrollBars(QPainter& painter) const
{
    const QSizeF whole = size() + overflow();
    painter.setClipping(false);
    if (whole.height() > height())
        painter.fillRect(
            QRectF(width() - 4, height() * m_scroll.y() / whole.height(), 3, height() * height() / whole.height()),
            Theme::muted);
    if (whole.width() > width())
        painter.fillRect(
            QRectF(width() * m_scroll.x() / whole.width(), height() - 4, width() * width() / whole.width(), 3),
            Theme::muted);
}

} // namespace hearsay
