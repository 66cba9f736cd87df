// What the mouse and the keys do in the graph.

#include "graph/GraphView.h"

namespace hearsay {
namespace {

bool addsToSelection(const QInputEvent* event)
{
    return event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

std::string GraphView::personAt(QPointF point) const
{
    const GraphPicture::Node* node = picture().nodeAt(point, m_camera);
    return node != nullptr ? node->id : "";
}

bool GraphView::isOnHandle(const std::string& id, QPointF point) const
{
    return QLineF(handleOf(id), point).length() < 9;
}

bool GraphView::carries(const Drag& drag, const std::string& id) const
{
    return id == drag.person
           || (!selection().isPair() && !selection().isStory() && selection().highlights(drag.person)
               && selection().highlights(id));
}

bool GraphView::connects(const Drag& drag) const
{
    const std::string under = personAt(drag.to);
    return drag.kind == Drag::Kind::Connect
           || (drag.kind == Drag::Kind::Move && !under.empty() && under != drag.person
               && (selection().headcount() <= 3 || !selection().highlights(drag.person)));
}

void GraphView::hoverMoveEvent(QHoverEvent* event)
{
    const std::string hovered = isOnHandle(m_hovered, event->position()) ? m_hovered : personAt(event->position());
    if (std::exchange(m_hovered, hovered) != hovered)
        update();
}

void GraphView::hoverLeaveEvent(QHoverEvent*)
{
    if (!std::exchange(m_hovered, {}).empty())
        update();
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    const QPointF at = event->position();
    if (event->button() != Qt::LeftButton || event->modifiers() == Qt::AltModifier)
        m_drag = {Drag::Kind::Pan, {}, at, at};
    else if (isOnHandle(m_hovered, at))
        m_drag = {Drag::Kind::Connect, m_hovered, at, at};
    else if (const std::string person = personAt(at); !person.empty())
        m_drag = {event->modifiers() & Qt::ShiftModifier ? Drag::Kind::Connect : Drag::Kind::Move, person, at, at};
    else
        m_drag = {Drag::Kind::Band, {}, at, at};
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
    redraw();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (!drag->hasMoved)
        click(*drag, addsToSelection(event));
    else if (connects(*drag))
        finishConnect(*drag);
    else if (drag->kind == Drag::Kind::Move)
        finishMove(*drag);
    else if (drag->kind == Drag::Kind::Band)
        finishBand(*drag, addsToSelection(event));
    update();
}

void GraphView::mouseUngrabEvent()
{
    m_drag.reset();
    update();
}

void GraphView::click(const Drag& drag, bool adds)
{
    const std::string person = picture().find(drag.person) != nullptr ? drag.person : personAt(drag.from);
    const GraphPicture::Edge* edge = picture().edgeAt(drag.from, m_camera);
    if (person.empty() && edge != nullptr)
        editPair(std::string(edge->tie.from), std::string(edge->tie.to));
    else if (adds && !person.empty())
        selection().toggle(person);
    else if (!adds)
        selection().choosePerson(person);
}

void GraphView::finishBand(const Drag& drag, bool adds)
{
    Ids people = adds ? selection().people() : Ids();
    for (const GraphPicture::Node& node : picture().nodes) {
        if (QRectF(drag.from, drag.to).normalized().contains(m_camera.toView(node.at))
            && !(adds && selection().highlights(node.id)))
            people.push_back(node.id);
    }
    selection().choosePeople(std::move(people));
}

void GraphView::finishMove(const Drag& drag)
{
    if (picture().isPartial)
        return;
    document().change([&](Scenario& scenario) {
        for (Person& person : scenario.people.editAll()) {
            const Vec2 place = person.graph.value_or(Vec2()) + m_camera.stepOf(drag.to - drag.from);
            if (carries(drag, person.id))
                person.graph = {std::round(place.x), std::round(place.y)};
        }
    });
}

void GraphView::finishConnect(const Drag& drag)
{
    const std::string other = personAt(drag.to);
    if (other == drag.person || picture().find(drag.person) == nullptr || !contains(drag.to))
        return;
    if (other.empty())
        return beginNaming({m_camera.toWorld(drag.to), {}, drag.person});
    if (!m_content->workspace().showsBeliefs())
        document().change([&](Scenario& scenario) { edits::connectAnew(scenario, drag.person, other); });
    editPair(drag.person, other);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_drag.reset();
    const GraphPicture::Node* node = picture().nodeAt(event->position(), m_camera);
    m_editsPair = false;
    beginNaming(node != nullptr ? Naming{node->at, node->id} : Naming{m_camera.toWorld(event->position())});
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    m_camera.zoom(event->position(), event->angleDelta().y(), 0.02F, 3);
    m_keepsAllInView = false;
    redraw();
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: return stepSelection({-1, 0}, addsToSelection(event));
    case Qt::Key_Right: return stepSelection({1, 0}, addsToSelection(event));
    case Qt::Key_Up: return stepSelection({0, -1}, addsToSelection(event));
    case Qt::Key_Down: return stepSelection({0, 1}, addsToSelection(event));
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        m_camera.zoom(boundingRect().center(), event->key() == Qt::Key_Minus ? -120 : 120, 0.02F, 3);
        m_keepsAllInView = false;
        return redraw();
    default: event->ignore();
    }
}

/// To whoever is nearest in that direction.
void GraphView::stepSelection(Vec2 heading, bool adds)
{
    const GraphPicture::Node* from =
        selection().people().empty() ? nullptr : picture().find(selection().people().back());
    const auto cost = [&](const GraphPicture::Node& node) {
        const Vec2 way = node.at - (from != nullptr ? from->at : m_camera.centre);
        const bool isBehind = from != nullptr && (dot(way, heading) <= 0 || (adds && selection().highlights(node.id)));
        return isBehind ? std::numeric_limits<float>::infinity() : length(way) + 2 * std::abs(cross(way, heading));
    };
    const auto nearest = std::ranges::min_element(picture().nodes, {}, cost);
    if (nearest != picture().nodes.end() && std::isfinite(cost(*nearest)))
        adds ? selection().toggle(std::string(nearest->id)) : selection().choosePerson(std::string(nearest->id));
}

} // namespace hearsay
