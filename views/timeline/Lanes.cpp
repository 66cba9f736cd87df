#include "timeline/Lanes.h"

#include "theme/Theme.h"

#include <QPainter>

namespace hearsay {
namespace {

constexpr qreal namesWidth = 78;
constexpr qreal axisHeight = 20;
constexpr qreal laneHeight = 22;

} // namespace

Lanes::Lanes(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setFillColor(Theme::panel);
    setOpaquePainting(true);
    setSmooth(false);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void Lanes::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    const Playback* playback = m_workspace->playback();
    connect(playback, &Playback::started, this, [this] {
        m_lanes.clear();
        m_laneOf.clear();
        scrollTo(0);
    });
    connect(playback, &Playback::storiesAdded, this, &Lanes::addStories);
    connect(playback, &Playback::frameArrived, this, &Lanes::followClock);
    connect(playback, &Playback::castChanged, this, [this] { update(); });
    connect(m_workspace->selection(), &Selection::changed, this, &Lanes::revealSelection);
    connect(this, &QQuickItem::widthChanged, this, &Lanes::playheadMoved);
}

void Lanes::addStories(std::size_t first)
{
    for (const Story& story : m_workspace->playback()->stories().entries(first)) {
        if (story.people.empty())
            continue;
        const auto [entry, isNew] =
            m_laneOf.try_emplace(story.holder ? story.holder : story.people.front(), m_lanes.size());
        if (isNew)
            m_lanes.push_back({entry->first});
        m_lanes[entry->second].stories.push_back(story.id - 1);
    }
    update();
}

void Lanes::followClock()
{
    Seconds span = 60;
    while (span < m_workspace->playback()->frame()->time())
        span *= 2;
    if (std::exchange(m_span, span) != span)
        update();
    emit playheadMoved();
}

void Lanes::revealSelection()
{
    const auto found = std::ranges::find_if(
        m_lanes, [&](const Lane& lane) { return memberOf(lane).id == m_workspace->selection()->person(); });
    const qreal top = found == m_lanes.end() ? m_scroll : laneHeight * static_cast<qreal>(found - m_lanes.begin());
    scrollTo(std::min(top, std::max(m_scroll, top + laneHeight + axisHeight - height())));
}

void Lanes::scrollTo(qreal offset)
{
    m_scroll = std::max(0.0, std::min(offset, laneHeight * static_cast<qreal>(m_lanes.size()) + axisHeight - height()));
    update();
}

const CastView::Member& Lanes::memberOf(const Lane& lane) const
{
    return m_workspace->playback()->frame()->cast->members[lane.person.index()];
}

qreal Lanes::xOf(Seconds time) const
{
    return namesWidth + (width() - namesWidth - 22) * time / m_span;
}

qreal Lanes::playhead() const
{
    return xOf(m_workspace != nullptr && m_workspace->playback()->frame() ? m_workspace->playback()->frame()->time()
                                                                          : 0);
}

void Lanes::paint(QPainter* painter)
{
    paintAxis(*painter);
    painter->setClipRect(boundingRect().adjusted(0, axisHeight, 0, 0));
    for (auto lane = static_cast<std::size_t>(m_scroll / laneHeight); lane < m_lanes.size(); ++lane) {
        const qreal y = axisHeight + laneHeight * (static_cast<qreal>(lane) + 0.5) - m_scroll;
        if (y > height() + laneHeight)
            break;
        paintLane(*painter, m_lanes[lane], y);
    }
    if (const qreal total = laneHeight * static_cast<qreal>(m_lanes.size()), room = height() - axisHeight; total > room)
        painter->fillRect(
            QRectF(width() - 4, axisHeight + room * m_scroll / total, 3, std::max(8.0, room * room / total)),
            Theme::line.lighter(150));
}

void Lanes::paintAxis(QPainter& painter) const
{
    painter.setFont(Theme::font(10));
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const qreal x = std::round(xOf(m_span * quarter / 4));
        painter.fillRect(QRectF(x, axisHeight, 1, height()), Theme::raised);
        painter.setPen(Theme::muted);
        painter.drawText(QRectF(x - 30, 0, 60, axisHeight - 4), Qt::AlignCenter, toQt(clockText(m_span * quarter / 4)));
    }
}

void Lanes::paintLane(QPainter& painter, const Lane& lane, qreal y) const
{
    const Selection& selection = *m_workspace->selection();
    const bool isChosen = selection.highlights(memberOf(lane).id);
    painter.setFont(Theme::font(12, isChosen ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isChosen ? Theme::text : Theme::muted);
    painter.drawText(QRectF(14, y - laneHeight / 2, namesWidth, laneHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(toQt(memberOf(lane).forename), Qt::ElideRight, namesWidth - 22));
    painter.fillRect(QRectF(namesWidth, std::round(y), xOf(m_span) - namesWidth, 1),
                     isChosen ? Theme::chosen : Theme::raised);
    for (const std::size_t index : lane.stories) {
        const Story& story = m_workspace->playback()->stories()[index];
        Theme::drawVerdict(painter, {xOf(story.t), y}, 5.5, story.verdict);
        if (story.id == selection.story()) {
            painter.setPen(QPen(Theme::text, 1.5));
            painter.drawEllipse(QPointF(xOf(story.t), y), 9, 9);
        }
    }
}

void Lanes::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const qreal row = (event->position().y() - axisHeight + m_scroll) / laneHeight;
    if (event->position().y() < axisHeight || row >= static_cast<qreal>(m_lanes.size()))
        return;
    const Lane& lane = m_lanes[static_cast<std::size_t>(row)];
    const auto gap = [&](std::size_t index) {
        return std::abs(xOf(m_workspace->playback()->stories()[index].t) - event->position().x());
    };
    if (const std::size_t nearest = std::ranges::min(lane.stories, {}, gap); gap(nearest) < 10)
        m_workspace->chooseStory(static_cast<int>(nearest) + 1);
    else
        m_workspace->selection()->choosePerson(toQt(memberOf(lane).id));
}

void Lanes::wheelEvent(QWheelEvent* event)
{
    scrollTo(m_scroll - event->angleDelta().y() * laneHeight / 60);
}

} // namespace hearsay
