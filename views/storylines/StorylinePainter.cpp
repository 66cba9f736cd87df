#include "storylines/StorylinePainter.h"

#include "theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace hearsay {
namespace {

constexpr qreal widestLabelText = 164;
constexpr qreal labelPadding = 8;

QFont storyLabelFont()
{
    return Theme::font(11, QFont::DemiBold);
}

QPainterPath curveThrough(const QPolygonF& points)
{
    QPainterPath curve(points.front());
    for (const QPointF& to : points.sliced(1)) {
        const QPointF from = curve.currentPosition();
        const qreal middle = (from.x() + to.x()) / 2;
        from.y() == to.y() ? curve.lineTo(to) : curve.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    }
    return curve;
}

void paintTimes(QPainter& painter, const StorylineLayout& layout)
{
    const palette::Scheme& colours = layout.chart.colours();
    constexpr qreal top = StorylineLayout::axisHeight;
    painter.setFont(Theme::font(11));
    painter.setPen(QColor(colours.muted));
    for (const auto& [x, text] : layout.axis) {
        painter.fillRect(QRectF(std::round(x), top, 1, layout.size.height() - top), QColor(colours.raised));
        painter.drawText(QRectF(x - 32, 0, 64, top - 3), Qt::AlignCenter, text);
    }
    for (const qreal x : layout.leftOut)
        painter.fillRect(QRectF(std::round(x), top - 3, 1, 3), QColor(colours.muted));
}

void paintStoryline(QPainter& painter, const StorylineLayout& layout, std::size_t index)
{
    constexpr qreal nameWidth = StorylineLayout::namesWidth - 16;
    const Storylines::Line& line = layout.chart.lines[index];
    const qreal lane = layout.lanes[index];
    painter.strokePath(curveThrough(layout.paths[index]),
                       line.isBold ? QPen(line.colour, 2.4) : QPen(faded(line.colour, 0.7F), 1.6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(line.colour);
    painter.drawEllipse(layout.paths[index].front(), 2.6, 2.6);
    painter.setPen(line.colour);
    painter.setFont(Theme::font(11, line.isBold ? QFont::Bold : QFont::Normal));
    painter.drawText(QRectF(6, lane - 10, nameWidth, 20), Qt::AlignRight | Qt::AlignVCenter,
                     QFontMetricsF(painter.font()).elidedText(line.name, Qt::ElideRight, nameWidth));
}

QColor colourOfRank(Storylines::Rank rank, const palette::Scheme& colours)
{
    switch (rank) {
    case Storylines::Rank::Chosen:
    case Storylines::Rank::OfChosenPlot: return QColor(colours.accent);
    case Storylines::Rank::Latest:
    case Storylines::Rank::Authors: return QColor(colours.star);
    default: return QColor(colours.text);
    }
}

void paintStoryLabel(QPainter& painter, const QRectF& box, const Storylines::Meeting& meeting,
                     const palette::Scheme& colours)
{
    const QColor colour = colourOfRank(meeting.rank, colours);
    const bool isLit = meeting.rank >= Storylines::Rank::Latest;
    const qreal radius = box.height() / 2;
    if (isLit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colour, 0.22F));
        painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), radius + 3, radius + 3);
    }
    painter.setPen(QPen(meeting.rank == Storylines::Rank::Turning ? QColor(colours.muted) : colour, 1));
    painter.setBrush(isLit ? colour : QColor(colours.raised));
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(isLit ? QColor(colours.panel) : QColor(colours.text));
    painter.drawText(box, Qt::AlignCenter,
                     QFontMetricsF(painter.font()).elidedText(meeting.label, Qt::ElideRight, widestLabelText));
}

} // namespace

qreal storyLabelWidth(const QString& label)
{
    return std::min(QFontMetricsF(storyLabelFont()).horizontalAdvance(label), widestLabelText) + 2 * labelPadding;
}

void paintStorylines(QPainter& painter, const StorylineLayout& layout)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintTimes(painter, layout);
    for (const bool isBold : {false, true}) {
        for (std::size_t line = 0; line < layout.paths.size(); ++line) {
            if (layout.chart.lines[line].isBold == isBold)
                paintStoryline(painter, layout, line);
        }
    }
}

void paintStoryKnots(QPainter& painter, const StorylineLayout& layout)
{
    const palette::Scheme& colours = layout.chart.colours();
    const auto opacityOf = [](const Storylines::Meeting& meeting) {
        return meeting.isAhead && meeting.rank != Storylines::Rank::Chosen ? 0.45 : 1;
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [index, box] : layout.knots) {
        const Storylines::Meeting& meeting = layout.chart.meetings[index];
        const auto label = std::ranges::find(layout.labels, index, &StorylineLayout::Spot::meeting);
        if (label != layout.labels.end() && label->box.contains(box.center()))
            continue;
        painter.setOpacity(opacityOf(meeting));
        painter.setPen(QPen(colourOfRank(meeting.rank, colours), 1.5));
        painter.setBrush(meeting.isEnding ? colourOfRank(meeting.rank, colours) : QColor(colours.panel));
        painter.drawRoundedRect(box, box.width() / 2, box.width() / 2);
    }
    painter.setFont(storyLabelFont());
    for (const auto& [index, box] : layout.labels) {
        painter.setOpacity(opacityOf(layout.chart.meetings[index]));
        paintStoryLabel(painter, box, layout.chart.meetings[index], colours);
    }
    painter.restore();
}

} // namespace hearsay
