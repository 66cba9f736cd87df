#include "theme/Theme.h"

#include "art/Palette.h"
#include "formats/pages/WebPage.h"

#include <QPainter>

namespace hearsay {

namespace {

QColor onPanel(std::uint32_t colour)
{
    return (Theme::isDark ? palette::dark : palette::light).adapted(colour);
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
    const palette::Scheme& scheme = dark ? palette::dark : palette::light;
    std::tie(window, panel, canvas, raised, line, chosen, accent) =
        std::tie(scheme.window, scheme.panel, scheme.canvas, scheme.raised, scheme.line, scheme.chosen, scheme.accent);
    std::tie(text, muted, stress, star, secret, good) =
        std::tie(scheme.text, scheme.muted, scheme.stress, scheme.star, scheme.secret, scheme.good);
    emit shared().changed();
}

QStringList Theme::verdictNames()
{
    return toQtList(verdictLabels);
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
    return onPanel(palette::ofKind(kind.toStdString()));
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

} // namespace hearsay
