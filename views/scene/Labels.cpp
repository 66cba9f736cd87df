#include "scene/Labels.h"

#include "theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace hearsay {
namespace {

constexpr qreal tailLength = 6;

void drawSign(QPainter& painter, Bubble::Sign sign)
{
    const auto drawLetter = [&](const QString& letter, const QColor& colour) {
        painter.setFont(Theme::font(15, QFont::Black));
        painter.setPen(colour);
        painter.drawText(QRectF(-10, -10, 20, 20), Qt::AlignCenter, letter);
    };
    QPainterPath path;
    switch (sign) {
    case Bubble::Sign::Heart:
        path.moveTo(0, 6.5);
        path.cubicTo(-12, -1.5, -4, -9.5, 0, -3);
        path.cubicTo(4, -9.5, 12, -1.5, 0, 6.5);
        painter.fillPath(path, QColor(0xe8447a));
        break;
    case Bubble::Sign::Anger:
        path.addPolygon(QPolygonF({{2.5, -8}, {-5.5, 1.5}, {-0.5, 1.5}, {-2.5, 8}, {5.5, -2}, {0.5, -2}}));
        painter.fillPath(path, QColor(0xe2562b));
        break;
    case Bubble::Sign::Warmth:
        path.setFillRule(Qt::WindingFill);
        for (int petal = 0; petal < 5; ++petal)
            path.addEllipse(toQt(atAngle(fullTurn * (static_cast<float>(petal) / 5 - 0.25F)) * 4.2F), 2.9, 2.9);
        painter.fillPath(path, QColor(0xf2ac2e));
        break;
    case Bubble::Sign::Shock: drawLetter(QStringLiteral("!"), QColor(0xd8352f)); break;
    default: drawLetter(QStringLiteral("?"), QColor(0x7d55c7));
    }
}

} // namespace

QImage Label::paint(qreal pixelRatio) const
{
    const bool isBubble = kind == Kind::Bubble;
    const QFont font = Theme::font(isBubble ? 11 : 10, QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, isBubble ? 260 : 110);
    const QRectF body(0, 0, std::ceil(text.isEmpty() ? 25 : metrics.horizontalAdvance(shown) + (isBubble ? 18 : 10)),
                      isBubble ? 24 : 15);

    QImage image((QSizeF(body.width(), body.height() + (isBubble ? tailLength : 0)) * pixelRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kind == Kind::Name ? QColor(38, 46, 36, 175) : QColor(Qt::white));
    painter.drawRoundedRect(body, body.height() / 2, body.height() / 2);
    if (isBubble)
        painter.drawPolygon(
            QPolygonF({{-5, -2}, {5, -2}, {0, tailLength}}).translated(body.center().x(), body.bottom()));
    painter.setFont(font);
    painter.setPen(kind == Kind::Name ? QColor(Qt::white) : Theme::ink);
    painter.drawText(body, Qt::AlignCenter, shown);
    painter.translate(body.center());
    if (sign != Bubble::Sign::Words)
        drawSign(painter, sign);
    return image;
}

QRectF Label::rectFor(QSizeF size) const
{
    size *= scale;
    const QPointF corner = anchor - QPointF(size.width() / 2, kind == Kind::Bubble ? size.height() : 0);
    return {corner.toPoint(), size}; // Whole pixels keep the letters sharp.
}

} // namespace hearsay
