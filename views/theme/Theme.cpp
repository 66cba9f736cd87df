#include "theme/Theme.h"

#include "core/Random.h"
#include "crowd/Build.h"

#include <QHash>
#include <QPainter>

namespace hearsay {

QStringList Theme::verdictNames()
{
    return {tr("Fact"), tr("Correct"), tr("Mistaken"), tr("Lucky guess"), tr("Unfounded")};
}

QFont Theme::font(int pixels, QFont::Weight weight)
{
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor Theme::ofBeing(std::size_t colour)
{
    constexpr std::array<QRgb, colourCount> colours{0xf79ac8, 0x6fd3cf, 0xf6b552, 0x7fa8ff,
                                                    0xc79bf2, 0x93dc6a, 0xf3e06a, 0xff9487};
    return colours[colour];
}

QColor Theme::ofKind(const QString& kind)
{
    static const QHash<QString, QRgb> common{{"partner", 0xff8f9e},   {"affair", 0xf07cc0}, {"friend", 0x4ccba0},
                                             {"family", 0x72a7ff},    {"rival", 0xf59a4a},  {"crush", 0xc79bf2},
                                             {"colleague", 0x9db0c4}, {"ex", 0xa98585}};
    if (common.contains(kind))
        return common[kind];
    return QColor::fromHslF(Random().with(kind.toStdString()).unit(), 0.6F, 0.68F);
}

QColor Theme::ofVerdict(Verdict verdict)
{
    constexpr std::array<QRgb, 5> colours{0xaab1c2, 0x4ccba0, 0xf4b63f, 0x66b3ff, 0xf07cb0};
    return colours[static_cast<std::size_t>(verdict)];
}

void Theme::drawVerdict(QPainter& painter, QPointF centre, qreal radius, Verdict verdict)
{
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ofVerdict(verdict));
    switch (verdict) {
    case Verdict::Fact: painter.drawRoundedRect(QRectF(-0.8, -0.8, 1.6, 1.6), 0.3, 0.3); break;
    case Verdict::Correct: painter.drawEllipse(QPointF(), 0.95, 0.95); break;
    case Verdict::Mistaken: painter.drawPolygon(QPolygonF({{0, -1}, {1.05, 0.85}, {-1.05, 0.85}})); break;
    case Verdict::Lucky: painter.drawPolygon(QPolygonF({{0, -1.1}, {0.9, 0}, {0, 1.1}, {-0.9, 0}})); break;
    case Verdict::Unfounded:
        painter.setPen(QPen(ofVerdict(verdict), 0.36));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 0.78, 0.78);
    }
    painter.restore();
}

void Theme::drawFace(QPainter& painter, QPointF centre, qreal radius, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    for (const qreal side : {-0.34, 0.34}) {
        const QPointF eye = centre + QPointF(side, -0.08) * radius;
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.25 * radius, 0.3 * radius);
        painter.setBrush(ink);
        painter.drawEllipse(eye, 0.12 * radius, 0.14 * radius);
    }
}

} // namespace hearsay
