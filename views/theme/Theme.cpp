#include "theme/Theme.h"

#include "formats/pages/Palette.h"

#include <QHash>
#include <QPainter>
#include <QPainterPath>

namespace hearsay {

namespace {

struct KindLook {
    QRgb colour = 0;
    QString mark; ///< Empty to go by `drawnAs`.
    QString drawnAs;

    bool operator==(const KindLook&) const = default;
};

QHash<QString, KindLook>& kindLooks()
{
    static QHash<QString, KindLook> looks;
    return looks;
}

/// What glows on a dark panel is washed out on a light one.
QColor onPanel(const QColor& colour)
{
    return Theme::isDark
               ? colour
               : QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF() * 0.8F, colour.lightnessF() * 0.62F);
}

/// Within a circle of radius one. Empty for a kind of the author's own.
QPainterPath signOf(const QString& kind)
{
    QPainterPath sign;
    if (kind == "partner") {
        sign.addEllipse(QPointF(-0.3, 0), 0.45, 0.45);
        sign.addEllipse(QPointF(0.3, 0), 0.45, 0.45);
    } else if (kind == "affair" || kind == "crush") {
        sign.moveTo(0, 0.65);
        sign.cubicTo(-1.25, -0.2, -0.35, -1, 0, -0.25);
        sign.cubicTo(0.35, -1, 1.25, -0.2, 0, 0.65);
    } else if (kind == "friend") {
        sign.addEllipse(QPointF(), 0.36, 0.36);
    } else if (kind == "family" || kind == "parent" || kind == "sibling") {
        sign.addPolygon(QPolygonF({{0, -0.65}, {0.55, -0.1}, {0.55, 0.5}, {-0.55, 0.5}, {-0.55, -0.1}, {0, -0.65}}));
        if (kind != "family") // Who stand side by side under the roof, or one above the other.
            sign.addPolygon(kind == "parent" ? QPolygonF(QList<QPointF>{{0, -0.1}, {0, 0.45}})
                                             : QPolygonF(QList<QPointF>{{-0.5, 0.05}, {0.5, 0.05}}));
    } else if (kind == "rival") {
        sign.addPolygon(QPolygonF({{0.25, -0.7}, {-0.35, 0.05}, {0.35, -0.05}, {-0.25, 0.7}}));
    } else if (kind == "colleague") {
        sign.addRect(-0.45, -0.45, 0.9, 0.9);
    }
    return sign;
}

} // namespace

Theme::Theme()
{
    connect(&shared(), &Theme::changed, this, &Theme::changed);
}

Theme& Theme::shared()
{
    static Theme theme(nullptr);
    return theme;
}

void Theme::setDark(bool dark)
{
    isDark = dark;
    for (const auto& [colour, inDark, inLight] : {std::tuple(&window, 0x16171c, 0xe4e6ec),
                                                  {&panel, 0x1f2129, 0xf8f9fb},
                                                  {&raised, 0x2a2d38, 0xe9ebf0},
                                                  {&line, 0x363a47, 0xcfd3dd},
                                                  {&chosen, 0x33456c, 0xcddcfa},
                                                  {&accent, 0x72a7ff, 0x2563c9},
                                                  {&text, 0xeceef3, 0x1d2029},
                                                  {&muted, 0x9da3b3, 0x596072},
                                                  {&stress, 0xff7f63, 0xd24a2c},
                                                  {&star, 0xf4c94f, 0xa87600}})
        *colour = QColor(static_cast<QRgb>(dark ? inDark : inLight));
    emit shared().changed();
}

QStringList Theme::verdictNames()
{
    return {tr("Fact"), tr("Correct"), tr("Mistaken"), tr("Lucky guess"), tr("Unfounded")};
}

QStringList Theme::swatches()
{
    QStringList names;
    for (const float lightness : {0.85F, 0.72F, 0.55F, 0.38F, 0.22F}) {
        for (const int hue : {0, 22, 38, 54, 100, 150, 180, 215, 255, 290, 330, -1})
            names << QColor::fromHslF(static_cast<float>(std::max(hue, 0)) / 360,
                                      hue < 0 ? 0 : 0.35F + 0.5F * lightness, lightness)
                         .name();
    }
    return names;
}

QFont Theme::font(int pixels, QFont::Weight weight)
{
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor Theme::ofKind(const QString& kind)
{
    const auto own = kindLooks().constFind(kind);
    return onPanel(own != kindLooks().constEnd() ? own->colour : palette::ofKind(kind.toStdString()));
}

void Theme::adoptKinds(const Scenario& scenario)
{
    QHash<QString, KindLook> looks;
    for (const auto& [kind, settings] : scenario.kinds) {
        const std::vector<BroaderKind> lineage = scenario.lineageOf(kind);
        // Kin keep their own signs, or a mother could not be told from a cousin.
        const bool keepsOwn = lineage.empty() || lineage.back().name == "family";
        looks[toQt(kind)] = {palette::ofKind(kind, scenario), toQt(settings.mark),
                             toQt(keepsOwn ? kind : lineage.back().name)};
    }
    if (std::exchange(kindLooks(), looks) != looks)
        emit shared().changed();
}

QColor Theme::ofVerdict(Verdict verdict)
{
    constexpr std::array<QRgb, 5> colours{0xaab1c2, 0x4ccba0, 0xf4b63f, 0x66b3ff, 0xf07cb0};
    return onPanel(colours[static_cast<std::size_t>(verdict)]);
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

void Theme::drawKind(QPainter& painter, QPointF centre, qreal radius, const QString& kind)
{
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(panel);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(ofKind(kind), 0.22 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const KindLook look = kindLooks().value(kind, {.drawnAs = kind});
    painter.setBrush(look.drawnAs == "affair" ? QBrush(ofKind(kind)) : Qt::NoBrush);
    if (const QPainterPath sign = signOf(look.drawnAs); look.mark.isEmpty() && !sign.isEmpty()) {
        painter.drawPath(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(sign));
    } else {
        painter.setFont(font(qRound(1.3 * radius), QFont::Bold));
        painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         look.mark.isEmpty() ? kind.left(2) : look.mark);
    }
    painter.restore();
}

} // namespace hearsay
