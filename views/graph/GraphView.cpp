#include "graph/GraphView.h"

#include "casting/Layout.h"
#include "graph/GraphPainter.h"

namespace hearsay {

GraphView::GraphView(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setFillColor(Theme::panel);
    setOpaquePainting(true);
    setSmooth(false);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::AllButtons);
}

void GraphView::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    const auto showNewCast = [this] {
        m_focus.clear();
        refresh();
        fit();
    };
    connect(m_workspace->document(), &Document::replaced, this, showNewCast);
    connect(m_workspace->document(), &Document::edited, this, &GraphView::refresh);
    connect(m_workspace->playback(), &Playback::castChanged, this, &GraphView::refresh);
    connect(m_workspace->selection(), &Selection::changed, this, [this] {
        if (m_picture.isPartial && m_workspace->selection()->isPerson()) {
            m_focus = m_workspace->selection()->person();
            refresh();
            fit();
        }
        update();
    });
    showNewCast();
}

void GraphView::refresh()
{
    m_picture = GraphPicture::of(*m_workspace->document(), m_workspace->playback()->frame().get(), m_focus);
    showDraggedPerson();
    emit pictureChanged();
    update();
}

void GraphView::showDraggedPerson()
{
    for (GraphPicture::Node& node : m_picture.nodes) {
        if (m_drag && m_drag->kind == Drag::Kind::Move && m_drag->hasMoved && node.id == m_drag->person)
            node.at = m_camera.toWorld(m_drag->to);
    }
}

void GraphView::fit()
{
    constexpr float legendHeight = 46;
    m_keepsAllInView = true;
    m_camera.viewport = toVec2({width(), height() - legendHeight});
    m_camera.fit(m_picture.bounds(), 30, 1);
    m_camera.viewport.y += legendHeight;
    m_camera.pan({0, -legendHeight / 2});
    update();
}

void GraphView::tidy()
{
    const Scenario& scenario = m_workspace->document()->scenario();
    if (!m_picture.isPartial)
        m_workspace->document()->commit(edits::placeInGraph(scenario, layOut(scenario, false)));
    fit();
}

void GraphView::addPerson()
{
    const Box bounds = m_picture.bounds();
    addPersonAt(isEmpty() ? Vec2() : Vec2{bounds.high.x + graphSpacing, bounds.centre().y}, {});
    fit();
}

void GraphView::addPersonAt(Vec2 place, const std::string& tiedTo)
{
    Document& document = *m_workspace->document();
    Edit edit =
        edits::addPerson(document.scenario(), tr("Newcomer").toStdString(), {std::round(place.x), std::round(place.y)});
    const std::string id = std::get<Splice<Person>>(edit.front()).after->id;
    if (document.scenario().indexOf(tiedTo))
        std::ranges::move(edits::connect(document.scenario(), tiedTo, id, "friend"), std::back_inserter(edit));
    document.commit(std::move(edit));
    m_workspace->selection()->choosePerson(toQt(id));
    emit m_workspace->selection()->namingRequested();
}

QPointF GraphView::centreOf(const std::string& id) const
{
    const auto found = std::ranges::find(m_picture.nodes, id, &GraphPicture::Node::id);
    return found == m_picture.nodes.end() ? QPointF(-100, -100) : m_camera.toView(found->at);
}

QPointF GraphView::handleOf(const std::string& id) const
{
    return centreOf(id) + QPointF(0.75, -0.75) * (GraphPicture::nodeRadius(m_camera) + 6);
}

bool GraphView::isOnHandle(const std::string& id, QPointF point) const
{
    return QLineF(handleOf(id), point).length() < 9;
}

std::string GraphView::personAt(QPointF point) const
{
    const std::optional<std::size_t> node = m_picture.nodeAt(point, m_camera);
    return node ? m_picture.nodes[*node].id : "";
}

void GraphView::paint(QPainter* painter)
{
    GraphPainter graph(*painter, m_picture, m_camera, *m_workspace->selection());
    graph.paintAll();
    if (m_drag && m_drag->kind == Drag::Kind::Connect)
        graph.paintDraftTie({centreOf(m_drag->person), m_drag->to});
    else if (!m_hovered.empty())
        graph.paintHandle(handleOf(m_hovered));
}

void GraphView::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    m_camera.viewport = toVec2({now.width(), now.height()});
    if (m_keepsAllInView)
        fit();
}

void GraphView::hoverMoveEvent(QHoverEvent* event)
{
    const std::string hovered = isOnHandle(m_hovered, event->position()) ? m_hovered : personAt(event->position());
    if (std::exchange(m_hovered, hovered) != hovered)
        update();
}

void GraphView::hoverLeaveEvent(QHoverEvent*)
{
    m_hovered.clear();
    update();
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const QPointF at = event->position();
    m_drag = {Drag::Kind::Pan, {}, at, at};
    if (event->button() != Qt::LeftButton)
        return;
    if (isOnHandle(m_hovered, at))
        m_drag = {Drag::Kind::Connect, m_hovered, at, at};
    else if (const std::string person = personAt(at); !person.empty())
        m_drag = {event->modifiers() & Qt::ShiftModifier ? Drag::Kind::Connect : Drag::Kind::Move, person, at, at};
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag || (!m_drag->hasMoved && (event->position() - m_drag->from).manhattanLength() < 5))
        return;
    const QPointF step = event->position() - std::exchange(m_drag->to, event->position());
    m_drag->hasMoved = true;
    if (m_drag->kind == Drag::Kind::Pan) {
        m_camera.pan(step);
        m_keepsAllInView = false;
    }
    showDraggedPerson();
    update();
}

void GraphView::mouseReleaseEvent(QMouseEvent*)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    Selection& selection = *m_workspace->selection();
    if (drag->hasMoved && drag->kind == Drag::Kind::Move)
        finishMove(*drag);
    else if (drag->hasMoved && drag->kind == Drag::Kind::Connect)
        finishConnect(*drag);
    else if (const auto* edge = m_picture.edgeAt(drag->from, m_camera);
             !drag->hasMoved && drag->person.empty() && edge != nullptr)
        selection.choosePair(m_picture.nodes[edge->from].id, m_picture.nodes[edge->to].id);
    else if (!drag->hasMoved)
        selection.choosePerson(toQt(drag->person));
    update();
}

void GraphView::finishMove(const Drag& drag)
{
    Document& document = *m_workspace->document();
    if (const auto index = document.scenario().indexOf(drag.person); index && !m_picture.isPartial) {
        Person moved = document.scenario().people[*index];
        const Vec2 place = m_camera.toWorld(drag.to);
        moved.graph = {std::round(place.x), std::round(place.y)};
        document.commit(edits::changePerson(document.scenario(), *index, std::move(moved)));
    }
    refresh();
}

void GraphView::finishConnect(const Drag& drag)
{
    Document& document = *m_workspace->document();
    const std::string other = personAt(drag.to);
    if (other.empty() && contains(drag.to)) {
        addPersonAt(m_camera.toWorld(drag.to), drag.person);
    } else if (!other.empty() && other != drag.person && document.scenario().indexOf(drag.person)) {
        document.commit(edits::connectAnew(document.scenario(), drag.person, other));
        m_workspace->selection()->choosePair(drag.person, other);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_drag.reset();
    if (personAt(event->position()).empty())
        addPersonAt(m_camera.toWorld(event->position()), {});
    else
        emit m_workspace->selection()->namingRequested();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    m_camera.zoom(event->position(), event->angleDelta().y(), 0.02F, 3);
    m_keepsAllInView = false;
    update();
}

} // namespace hearsay
