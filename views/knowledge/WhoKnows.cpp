#include "knowledge/WhoKnows.h"

#include "simulation/RunHistory.h"
#include "theme/Faces.h"

#include <QPainter>

namespace hearsay {
namespace {

constexpr qreal rosterWidth = 98;
constexpr qreal claimHeight = 68;
constexpr QSizeF cellSize(94, 30);

void paintCell(QPainter& painter, const QRectF& area, const BeliefTable::Cell& cell, bool isTrue)
{
    if (cell.word.isEmpty())
        return painter.fillRect(QRectF(area.center(), QSizeF(2, 2)), Theme::line);
    const QColor colour = cell.kind == Attitude::Kind::Believes
                              ? Theme::ofVerdict(isTrue ? Verdict::Correct : Verdict::Unfounded)
                          : cell.kind == Attitude::Kind::Denies  ? Theme::ofVerdict(Verdict::Lucky)
                          : cell.kind == Attitude::Kind::Garbled ? Theme::ofVerdict(Verdict::Mistaken)
                                                                 : Theme::ofVerdict(Verdict::Unfounded);
    const QRectF pill = area.adjusted(8, 5, -8, -5);
    painter.setPen(colour);
    painter.setBrush(faded(colour, cell.isFirstHand ? 1 : 0.14F));
    painter.drawRoundedRect(pill, 10, 10);
    painter.setPen(cell.isFirstHand ? Theme::panel : colour);
    painter.drawText(pill, Qt::AlignCenter, cell.word);
}

} // namespace

void WhoKnows::componentComplete()
{
    KnowledgeView::componentComplete();
    connect(m_workspace->lens(), &RumourLens::changed, this, [this] { update(); });
    connect(m_workspace->play(), &Play::changed, this, &WhoKnows::closeEvidence);
    connect(m_workspace->playback(), &Playback::storiesReplaced, this, &WhoKnows::closeEvidence);
    connect(m_workspace->playback(), &Playback::started, this, [this] {
        m_isAsking = false; // No answer comes from a run that is over.
        m_table = {};
    });
}

void WhoKnows::refresh()
{
    if (m_workspace->play()->isBlind()) {
        m_table = {};
        setHint(tr("This is hidden while you play blind."));
        return update();
    }
    m_isStale = m_isAsking;
    if (std::exchange(m_isAsking, true))
        return;
    std::vector<WrittenClaim> shown;
    std::ranges::transform(m_table.columns, std::back_inserter(shown), &BeliefTable::Column::claim);
    m_workspace->playback()->ask(
        this, [shown](const RunHistory& history) { return BeliefTable::of(history.run(), shown); },
        [this](const BeliefTable& table) {
            m_isAsking = false;
            if (m_workspace->play()->isBlind())
                return;
            m_table = table.columns.empty() ? BeliefTable() : table;
            setHint(table.columns.empty() ? tr("Nobody knows anything worth telling yet.")
                                          : tr("Click a claim to follow it, or a cell for its evidence. Shift and the "
                                               "wheel show more claims."));
            scrollBy({});
            if (m_isStale)
                refreshIfShown();
        });
}

QSizeF WhoKnows::overflow() const
{
    return QSizeF(rosterWidth + cellSize.width() * static_cast<qreal>(m_table.columns.size()),
                  claimHeight + cellSize.height() * static_cast<qreal>(m_table.people.size()))
           - size();
}

QRectF WhoKnows::cellAt(int row, int column) const
{
    const qreal left = rosterWidth + cellSize.width() * column - m_scroll.x();
    return row < 0 ? QRectF(left, 0, cellSize.width(), claimHeight)
                   : QRectF({left, claimHeight + cellSize.height() * row - m_scroll.y()}, cellSize);
}

void WhoKnows::paint(QPainter* painter)
{
    for (int column = 0; column < std::ssize(m_table.columns); ++column) {
        if (cellAt(-1, column).intersects(boundingRect()))
            paintColumn(*painter, column);
    }
    painter->setClipRect(boundingRect().adjusted(0, claimHeight, 0, 0));
    for (int row = 0; const std::string& person : m_table.people) {
        const QRectF line(0, cellAt(row++, 0).top(), width(), cellSize.height());
        if (!line.intersects(boundingRect()))
            continue;
        const bool isChosen = m_workspace->selection()->highlights(person);
        painter->fillRect(QRectF(10, line.top(), width() - 20, 1), Theme::raised);
        Faces::shared().paint(*painter, {24, line.center().y() + 3}, 9.5, person);
        painter->setFont(Theme::font(12, isChosen ? QFont::DemiBold : QFont::Normal));
        painter->setPen(isChosen ? Theme::accent : Theme::text);
        painter->drawText(line.adjusted(42, 0, 0, 0), Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(m_workspace->document()->nameOf(person), Qt::ElideRight,
                                                            rosterWidth - 42));
    }
    paintScrollBars(*painter);
}

void WhoKnows::paintColumn(QPainter& painter, int index) const
{
    const BeliefTable::Column& column = m_table.columns[static_cast<std::size_t>(index)];
    const QRectF head = cellAt(-1, index);
    painter.setClipRect(boundingRect().adjusted(rosterWidth, 0, 0, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Theme::chosen, 0.5F));
    if (m_workspace->lens()->rumour() == column.claim)
        painter.drawRoundedRect(QRectF(head.left(), 0, head.width(), height() - 6), 8, 8);
    painter.setFont(Theme::font(11, QFont::Medium));
    painter.setPen(Theme::text);
    painter.drawText(head.adjusted(3, 3, -3, -20), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     painter.fontMetrics().elidedText(column.text, Qt::ElideRight, 215));
    painter.setFont(Theme::font(11, QFont::DemiBold));
    painter.setPen(Theme::ofVerdict(column.isTrue ? Verdict::Correct : Verdict::Unfounded));
    painter.drawText(head.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom,
                     column.isTrue ? tr("true") : tr("false"));
    painter.setClipRect(boundingRect().adjusted(rosterWidth, claimHeight, 0, 0));
    for (int row = 0; const BeliefTable::Cell& cell : column.cells) {
        const QRectF area = cellAt(row, index);
        if (m_table.people[static_cast<std::size_t>(row++)] == m_explained.first && column.claim == m_explained.second)
            painter.fillRect(area, Theme::chosen);
        if (area.intersects(boundingRect()))
            paintCell(painter, area, cell, column.isTrue);
    }
}

void WhoKnows::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const QPointF at = event->position();
    const QPointF inCells = at - cellAt(0, 0).topLeft();
    const auto row = static_cast<std::size_t>(std::max(0.0, inCells.y() / cellSize.height()));
    const auto column = static_cast<std::size_t>(std::max(0.0, inCells.x() / cellSize.width()));
    const bool isInRow = at.y() >= claimHeight && row < m_table.people.size();
    const bool isInColumn = at.x() >= rosterWidth && column < m_table.columns.size();
    RumourLens& lens = *m_workspace->lens();
    if (isInRow && isInColumn)
        explainCell(m_table.people[row], m_table.columns[column]);
    else if (isInColumn && at.y() < claimHeight)
        lens.follow(lens.rumour() == m_table.columns[column].claim ? std::nullopt
                                                                   : std::optional(m_table.columns[column].claim));
    else if (isInRow && m_workspace->document()->scenario().indexOf(m_table.people[row]))
        m_workspace->selection()->choosePerson(std::string(m_table.people[row]));
}

void WhoKnows::explainCell(const std::string& person, const BeliefTable::Column& column)
{
    m_explained = {person, column.claim};
    m_evidenceTitle = tr("%1, on “%2”").arg(m_workspace->document()->nameOf(person), column.text);
    m_evidence.setRows({});
    emit evidenceChanged();
    update();
    m_workspace->playback()->ask(
        this,
        [cell = m_explained](const RunHistory& history) { return evidenceOf(history.run(), cell.first, cell.second); },
        [this, cell = m_explained](const std::vector<ListRow>& rows) {
            if (cell == m_explained)
                m_evidence.setRows(rows);
        });
}

void WhoKnows::closeEvidence()
{
    m_explained = {};
    m_evidenceTitle.clear();
    m_evidence.setRows({});
    emit evidenceChanged();
    update();
}

void WhoKnows::visit(int row)
{
    constexpr Seconds inFullSwing = 1;
    const ListRow piece = m_evidence.rowAt(row);
    Ids people;
    for (const QString& id : piece.faces)
        people.push_back(id.toStdString());
    if (piece.time >= 0)
        m_workspace->showMoment(piece.time + inFullSwing, std::move(people));
}

} // namespace hearsay
