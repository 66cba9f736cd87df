#include "timeline/MeasureCharts.h"

#include "core/Text.h"
#include "simulation/RunHistory.h"
#include "theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace hearsay {

void MeasureCharts::componentComplete()
{
    Canvas::componentComplete();
    connect(m_workspace->playback(), &Playback::clockChanged, this, &MeasureCharts::fetch);
    connect(m_workspace->playback(), &Playback::started, this, [this] { m_isFetching = false; });
    connect(m_workspace->playback(), &Playback::failed, this, [this] { m_isFetching = false; });
}

void MeasureCharts::fetch()
{
    if (std::exchange(m_isFetching, true))
        return;
    m_workspace->playback()->ask(
        this, [](const RunHistory& history) { return history.curves(); },
        [this](const std::vector<Curve>& curves) {
            m_isFetching = false;
            if (curves.empty() && m_curves.empty())
                return;
            m_curves = curves;
            emit changed();
            update();
        });
}

QString MeasureCharts::valueAtPlayhead(const Curve& curve) const
{
    const auto later = std::ranges::upper_bound(curve.points, ticksIn(m_workspace->playback()->time()), {},
                                                &std::pair<Tick, Measurement>::first);
    const Measurement reading = later == curve.points.begin() ? std::nullopt : std::prev(later)->second;
    return reading ? toQt(numberText(*reading, 1)) : QStringLiteral("–");
}

QString MeasureCharts::summary() const
{
    QStringList parts;
    for (const Curve& curve : m_curves)
        parts << toQt(curve.name) + ' ' + valueAtPlayhead(curve);
    return parts.join(", ");
}

void MeasureCharts::paint(QPainter* painter)
{
    painter->setRenderHint(QPainter::Antialiasing);
    const int rows = count() > 3 ? 2 : 1;
    const int columns = std::max((count() + rows - 1) / rows, 1);
    const QSizeF cell(width() / columns, height() / rows);
    for (int i = 0; i < count(); ++i) {
        const int row = i / columns;
        paintCurve(*painter, m_curves[i],
                   QRectF(QPointF(i % columns * cell.width(), row * cell.height()), cell).adjusted(6, 2, -6, -4));
    }
}

void MeasureCharts::paintCurve(QPainter& painter, const Curve& curve, const QRectF& box) const
{
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(Theme::text);
    painter.drawText(box, Qt::AlignRight, valueAtPlayhead(curve));
    painter.drawText(
        box, Qt::AlignLeft,
        painter.fontMetrics().elidedText(toQt(curve.name), Qt::ElideRight, static_cast<int>(box.width()) - 50));
    const QRectF chart = box.adjusted(0, 20, 0, -15);
    painter.fillRect(chart, Theme::raised);
    painter.setPen(Theme::muted);
    if (!curve.fault.empty()) {
        painter.drawText(chart.adjusted(4, 2, -4, -2), Qt::TextWordWrap, toQt(capitalised(curve.fault)));
        return;
    }
    float lowest = 0;
    float highest = 1;
    for (const Measurement& reading : std::views::values(curve.points)) {
        lowest = std::min(lowest, reading.value_or(0));
        highest = std::max(highest, reading.value_or(0));
    }
    const Playback& playback = *m_workspace->playback();
    const Seconds span = std::max(playback.end(), 60.0);
    font.setPixelSize(10);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignLeft,
                     tr("%1 to %2").arg(toQt(numberText(lowest, 1)), toQt(numberText(highest, 1))));
    painter.drawText(box, Qt::AlignBottom | Qt::AlignRight, playback.timeText(span));

    const auto xOf = [&](Seconds t) { return chart.left() + chart.width() * t / span; };
    QPainterPath path;
    for (bool isDrawing = false; const auto& [tick, reading] : curve.points) {
        const QPointF point(xOf(secondsAt(tick)),
                            chart.bottom() - 3
                                - (chart.height() - 6) * (reading.value_or(0) - lowest) / (highest - lowest));
        if (std::exchange(isDrawing, reading.has_value()) && reading)
            path.lineTo(point);
        else
            path.moveTo(point);
    }
    painter.strokePath(path, QPen(Theme::ofVerdict(Verdict::Lucky), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillRect(QRectF(xOf(playback.time()) - 1, chart.top(), 2, chart.height()), Theme::accent);
}

} // namespace hearsay
