#include "theme/Mark.h"

#include "theme/Theme.h"

#include <QPainter>

namespace hearsay {

Mark::Mark(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setImplicitSize(14, 14);
    setAntialiasing(true);
    connect(this, &Mark::changed, this, [this] { update(); });
    connect(&Theme::shared(), &Theme::changed, this, &Mark::changed);
}

void Mark::paint(QPainter* painter)
{
    if (m_verdict >= 0)
        Theme::drawVerdict(*painter, boundingRect().center(), width() * 0.42, static_cast<Verdict>(m_verdict));
    else if (!m_kind.isEmpty())
        Theme::drawKind(*painter, boundingRect().center(), width() / 2, m_kind);
    else if (m_tint.isValid())
        Theme::drawFace(*painter, boundingRect().center(), width() / 2, m_tint);
}

} // namespace hearsay
