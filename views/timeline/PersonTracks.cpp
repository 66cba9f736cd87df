#include "timeline/PersonTracks.h"
#include "theme/Faces.h"

#include <QPainter>

namespace hearsay {
namespace {

constexpr qreal namesWidth = 96;
constexpr qreal axisHeight = 22;
constexpr qreal trackHeight = 22;

} // namespace

PersonTracks::PersonTracks(QQuickItem* parent) : Canvas(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setActiveFocusOnTab(true);
}

void PersonTracks::componentComplete()
{
    Canvas::componentComplete();
    const Playback* playback = m_workspace->playback();
    connect(playback, &Playback::storiesReplaced, this, &PersonTracks::rebuild);
    connect(m_workspace->filter(), &StoryFilter::changed, this, &PersonTracks::rebuild);
    connect(playback, &Playback::storiesAdded, this, &PersonTracks::addStories);
    connect(playback, &Playback::frameArrived, this, &PersonTracks::followClock);
    connect(playback, &Playback::castChanged, this, [this] { update(); });
    connect(m_workspace->document(), &Document::edited, this, &PersonTracks::listOthers);
    connect(m_workspace->selection(), &Selection::changed, this, &PersonTracks::revealSelection);
    connect(&Faces::shared(), &Faces::changed, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, &PersonTracks::playheadMoved);
    rebuild();
}

void PersonTracks::rebuild()
{
    m_tracks.clear();
    m_trackOf.clear();
    addStories(0);
    listOthers();
}

void PersonTracks::addStories(std::size_t first)
{
    const ToldStories& told = m_workspace->playback()->told();
    const std::size_t tracks = m_tracks.size();
    for (const Story& story : told.stories.entries(first)) {
        if (story.people.empty() || !m_workspace->filter()->passes(story))
            continue;
        const std::string& person = told.ids[(story.holder ? story.holder : story.people.front()).index()];
        const auto [entry, isNew] = m_trackOf.try_emplace(person, m_tracks.size());
        if (isNew)
            m_tracks.push_back({person});
        m_tracks[entry->second].spots.push_back({story.t, story.id, story.verdict});
    }
    if (m_tracks.size() > tracks)
        std::erase_if(m_others, [&](const std::string& person) { return m_trackOf.contains(person); });
    update();
}

void PersonTracks::listOthers()
{
    m_others.clear();
    for (const Person& person :
         m_workspace->document()->scenario().people | std::views::take(Workspace::largestGraph)) {
        if (!m_trackOf.contains(person.id) && !m_workspace->filter()->isActive())
            m_others.push_back(person.id);
    }
    scrollTo(m_scroll);
}

const std::string& PersonTracks::personIn(std::size_t track) const
{
    return track < m_tracks.size() ? m_tracks[track].person : m_others[track - m_tracks.size()];
}

void PersonTracks::followClock()
{
    Seconds span = 60;
    while (span < m_workspace->playback()->end())
        span *= 2;
    if (std::exchange(m_span, span) != span)
        update();
    emit playheadMoved();
}

void PersonTracks::revealSelection()
{
    const auto found = m_trackOf.find(m_workspace->selection()->person());
    const qreal top = found == m_trackOf.end() ? m_scroll : trackHeight * static_cast<qreal>(found->second);
    scrollTo(std::min(top, std::max(m_scroll, top + trackHeight + axisHeight - height())));
}

void PersonTracks::scrollTo(qreal offset)
{
    m_scroll = std::max(0.0, std::min(offset, trackHeight * static_cast<qreal>(trackCount()) + axisHeight - height()));
    update();
}

qreal PersonTracks::xOf(Seconds time) const
{
    return namesWidth + (width() - namesWidth - 22) * time / m_span;
}

qreal PersonTracks::playhead() const
{
    return xOf(m_scrubbedTo.value_or(m_workspace != nullptr ? m_workspace->playback()->time() : 0));
}

qreal PersonTracks::end() const
{
    return xOf(m_workspace != nullptr ? m_workspace->playback()->end() : 0);
}

void PersonTracks::paint(QPainter* painter)
{
    paintAxis(*painter);
    painter->setClipRect(boundingRect().adjusted(0, axisHeight, 0, 0));
    for (auto track = static_cast<std::size_t>(m_scroll / trackHeight); track < trackCount(); ++track) {
        const qreal y = axisHeight + trackHeight * (static_cast<qreal>(track) + 0.5) - m_scroll;
        if (y > height() + trackHeight)
            break;
        paintTrack(*painter, track, y);
    }
    if (const qreal total = trackHeight * static_cast<qreal>(trackCount()), room = height() - axisHeight; total > room)
        painter->fillRect(
            QRectF(width() - 4, axisHeight + room * m_scroll / total, 3, std::max(8.0, room * room / total)),
            Theme::line);
}

void PersonTracks::paintAxis(QPainter& painter) const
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

void PersonTracks::paintTrack(QPainter& painter, std::size_t index, qreal y) const
{
    const Selection& selection = *m_workspace->selection();
    const bool isChosen = selection.highlights(personIn(index));
    painter.setFont(Theme::font(12, isChosen ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isChosen ? Theme::text : Theme::muted);
    Faces::shared().paint(painter, {20, y + 1.5}, 7.5, personIn(index));
    painter.drawText(QRectF(34, y - trackHeight / 2, namesWidth, trackHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_workspace->document()->nameOf(personIn(index)), Qt::ElideRight,
                                                      namesWidth - 42));
    painter.fillRect(QRectF(namesWidth, std::round(y), xOf(m_span) - namesWidth, 1),
                     isChosen ? Theme::chosen : Theme::raised);
    if (index >= m_tracks.size())
        return;
    const std::vector<Spot>& spots = m_tracks[index].spots;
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

void PersonTracks::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const QPointF at = event->position();
    const std::size_t track =
        at.y() < axisHeight ? trackCount() : static_cast<std::size_t>((at.y() - axisHeight + m_scroll) / trackHeight);
    const auto gap = [&](const Spot& spot) { return std::abs(xOf(spot.t) - at.x()); };
    if (track < m_tracks.size() && gap(std::ranges::min(m_tracks[track].spots, {}, gap)) < 7)
        m_workspace->chooseStory(static_cast<int>(std::ranges::min(m_tracks[track].spots, {}, gap).story));
    else if (at.x() >= namesWidth - 8)
        scrubTo(at.x());
    else if (track < trackCount() && m_workspace->document()->scenario().indexOf(personIn(track)))
        m_workspace->selection()->choosePerson(std::string(personIn(track)));
}

void PersonTracks::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrubbedTo)
        scrubTo(event->position().x());
}

void PersonTracks::mouseReleaseEvent(QMouseEvent*)
{
    m_scrubbedTo.reset();
}

void PersonTracks::scrubTo(qreal x)
{
    Playback& playback = *m_workspace->playback();
    m_scrubbedTo = std::clamp((x - xOf(0)) / (xOf(m_span) - xOf(0)) * m_span, 0.0, playback.end());
    playback.setPlaying(false);
    playback.windTo(*m_scrubbedTo);
    emit playheadMoved();
}

void PersonTracks::wheelEvent(QWheelEvent* event)
{
    scrollTo(m_scroll - event->angleDelta().y() * trackHeight / 60);
}

void PersonTracks::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: return m_workspace->playback()->windBy(-1);
    case Qt::Key_Right: return m_workspace->playback()->windBy(1);
    case Qt::Key_Up: return scrollTo(m_scroll - trackHeight);
    case Qt::Key_Down: return scrollTo(m_scroll + trackHeight);
    default: event->ignore();
    }
}

} // namespace hearsay
