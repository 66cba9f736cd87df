#include "timeline/Lanes.h"
#include "theme/Faces.h"

#include <QPainter>

namespace hearsay {
namespace {

constexpr qreal namesWidth = 96;
constexpr qreal axisHeight = 22;
constexpr qreal laneHeight = 22;

} // namespace

Lanes::Lanes(QQuickItem* parent) : Canvas(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setActiveFocusOnTab(true);
}

void Lanes::componentComplete()
{
    Canvas::componentComplete();
    const Playback* playback = m_workspace->playback();
    connect(playback, &Playback::storiesReplaced, this, &Lanes::rebuild);
    connect(m_workspace->filter(), &StoryFilter::changed, this, &Lanes::rebuild);
    connect(playback, &Playback::storiesAdded, this, &Lanes::addStories);
    connect(playback, &Playback::frameArrived, this, &Lanes::followClock);
    connect(playback, &Playback::castChanged, this, [this] { update(); });
    connect(m_workspace->document(), &Document::edited, this, &Lanes::listOthers);
    connect(m_workspace->selection(), &Selection::changed, this, &Lanes::revealSelection);
    connect(&Faces::shared(), &Faces::changed, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, &Lanes::playheadMoved);
    rebuild();
}

void Lanes::rebuild()
{
    m_lanes.clear();
    m_laneOf.clear();
    addStories(0);
    listOthers();
}

void Lanes::addStories(std::size_t first)
{
    const ToldStories& told = m_workspace->playback()->told();
    const std::size_t lanes = m_lanes.size();
    for (const Story& story : told.stories.entries(first)) {
        if (story.people.empty() || !m_workspace->filter()->passes(story))
            continue;
        const std::string& person = told.ids[(story.holder ? story.holder : story.people.front()).index()];
        const auto [entry, isNew] = m_laneOf.try_emplace(person, m_lanes.size());
        if (isNew)
            m_lanes.push_back({person});
        m_lanes[entry->second].spots.push_back({story.t, story.id, story.verdict});
    }
    if (m_lanes.size() > lanes)
        std::erase_if(m_others, [&](const std::string& person) { return m_laneOf.contains(person); });
    update();
}

void Lanes::listOthers()
{
    m_others.clear();
    for (const Person& person :
         m_workspace->document()->scenario().people | std::views::take(Workspace::largestGraph)) {
        if (!m_laneOf.contains(person.id) && !m_workspace->filter()->isActive())
            m_others.push_back(person.id);
    }
    scrollTo(m_scroll);
}

const std::string& Lanes::personIn(std::size_t lane) const
{
    return lane < m_lanes.size() ? m_lanes[lane].person : m_others[lane - m_lanes.size()];
}

void Lanes::followClock()
{
    Seconds span = 60;
    while (span < m_workspace->playback()->end())
        span *= 2;
    if (std::exchange(m_span, span) != span)
        update();
    emit playheadMoved();
}

void Lanes::revealSelection()
{
    const auto found = m_laneOf.find(m_workspace->selection()->person());
    const qreal top = found == m_laneOf.end() ? m_scroll : laneHeight * static_cast<qreal>(found->second);
    scrollTo(std::min(top, std::max(m_scroll, top + laneHeight + axisHeight - height())));
}

void Lanes::scrollTo(qreal offset)
{
    m_scroll = std::max(0.0, std::min(offset, laneHeight * static_cast<qreal>(laneCount()) + axisHeight - height()));
    update();
}

qreal Lanes::xOf(Seconds time) const
{
    return namesWidth + (width() - namesWidth - 22) * time / m_span;
}

qreal Lanes::playhead() const
{
    return xOf(m_scrubbedTo.value_or(m_workspace != nullptr ? m_workspace->playback()->time() : 0));
}

qreal Lanes::end() const
{
    return xOf(m_workspace != nullptr ? m_workspace->playback()->end() : 0);
}

void Lanes::paint(QPainter* painter)
{
    paintAxis(*painter);
    painter->setClipRect(boundingRect().adjusted(0, axisHeight, 0, 0));
    for (auto lane = static_cast<std::size_t>(m_scroll / laneHeight); lane < laneCount(); ++lane) {
        const qreal y = axisHeight + laneHeight * (static_cast<qreal>(lane) + 0.5) - m_scroll;
        if (y > height() + laneHeight)
            break;
        paintLane(*painter, lane, y);
    }
    if (const qreal total = laneHeight * static_cast<qreal>(laneCount()), room = height() - axisHeight; total > room)
        painter->fillRect(
            QRectF(width() - 4, axisHeight + room * m_scroll / total, 3, std::max(8.0, room * room / total)),
            Theme::line);
}

void Lanes::paintAxis(QPainter& painter) const
{
    painter.setFont(Theme::font(10));
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const qreal x = std::round(xOf(m_span * quarter / 4));
        painter.fillRect(QRectF(x, axisHeight, 1, height()), Theme::raised);
        painter.setPen(Theme::muted);
        painter.drawText(QRectF(x - 30, 0, 60, 13), Qt::AlignCenter,
                         m_workspace->playback()->timeText(m_span * quarter / 4));
    }
}

void Lanes::paintLane(QPainter& painter, std::size_t index, qreal y) const
{
    const Selection& selection = *m_workspace->selection();
    const bool isChosen = selection.highlights(personIn(index));
    painter.setFont(Theme::font(12, isChosen ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isChosen ? Theme::text : Theme::muted);
    Faces::shared().paint(painter, {20, y + 1.5}, 7.5, personIn(index));
    painter.drawText(QRectF(34, y - laneHeight / 2, namesWidth, laneHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_workspace->document()->nameOf(personIn(index)), Qt::ElideRight,
                                                      namesWidth - 42));
    painter.fillRect(QRectF(namesWidth, std::round(y), xOf(m_span) - namesWidth, 1),
                     isChosen ? Theme::chosen : Theme::raised);
    if (index >= m_lanes.size())
        return;
    const std::vector<Spot>& spots = m_lanes[index].spots;
    constexpr qreal leastGap = 4; // Marks that are closer would hide one another anyway.
    for (qreal last = 0; const Spot& spot : spots) {
        if (const qreal x = xOf(spot.t); x >= last + leastGap) {
            Theme::drawVerdict(painter, {x, y}, 5.5, spot.verdict);
            last = x;
        }
    }
    if (const auto chosen = std::ranges::lower_bound(spots, selection.story(), {}, &Spot::story);
        chosen != spots.end() && chosen->story == selection.story()) {
        painter.setPen(QPen(Theme::text, 1.5));
        painter.setBrush(Theme::panel);
        painter.drawEllipse(QPointF(xOf(chosen->t), y), 9, 9);
        Theme::drawVerdict(painter, {xOf(chosen->t), y}, 5.5, chosen->verdict);
    }
}

void Lanes::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const QPointF at = event->position();
    const std::size_t lane =
        at.y() < axisHeight ? laneCount() : static_cast<std::size_t>((at.y() - axisHeight + m_scroll) / laneHeight);
    const auto gap = [&](const Spot& spot) { return std::abs(xOf(spot.t) - at.x()); };
    if (lane < m_lanes.size() && gap(std::ranges::min(m_lanes[lane].spots, {}, gap)) < 7)
        m_workspace->chooseStory(static_cast<int>(std::ranges::min(m_lanes[lane].spots, {}, gap).story));
    else if (at.x() >= namesWidth - 8)
        scrubTo(at.x());
    else if (lane < laneCount() && m_workspace->document()->scenario().indexOf(personIn(lane)))
        m_workspace->selection()->choosePerson(std::string(personIn(lane)));
}

void Lanes::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrubbedTo)
        scrubTo(event->position().x());
}

void Lanes::mouseReleaseEvent(QMouseEvent*)
{
    m_scrubbedTo.reset();
}

void Lanes::scrubTo(qreal x)
{
    Playback& playback = *m_workspace->playback();
    m_scrubbedTo = std::clamp((x - xOf(0)) / (xOf(m_span) - xOf(0)) * m_span, 0.0, playback.end());
    playback.setPlaying(false);
    playback.windTo(*m_scrubbedTo);
    emit playheadMoved();
}

void Lanes::wheelEvent(QWheelEvent* event)
{
    scrollTo(m_scroll - event->angleDelta().y() * laneHeight / 60);
}

void Lanes::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: return m_workspace->playback()->windBy(-1);
    case Qt::Key_Right: return m_workspace->playback()->windBy(1);
    case Qt::Key_Up: return scrollTo(m_scroll - laneHeight);
    case Qt::Key_Down: return scrollTo(m_scroll + laneHeight);
    default: event->ignore();
    }
}

} // namespace hearsay
