// What the mouse and the keys do in the scene.

#include "scene/SceneView.h"

namespace hearsay {

float SceneView::reach() const
{
    return 7 / m_camera.scale;
}

void SceneView::notePointer(std::optional<QPointF> at)
{
    if (std::exchange(m_hovered, at) != at && at)
        m_sincePointed.start();
    m_pointer.hover(at && m_tool == Lure ? std::optional(m_camera.toWorld(*at)) : std::nullopt);
    if (at && m_editor->isChaining())
        m_editor->aimAt(m_camera.toWorld(*at));
    if (!at || m_editor->isChaining())
        redraw();
}

void SceneView::hoverMoveEvent(QHoverEvent* event)
{
    if (m_hovered || m_stillPointer.hasMovedTo(mapToGlobal(event->position()).toPoint()))
        notePointer(event->position());
}

void SceneView::putPointerDown()
{
    m_stillPointer.leaveAt(m_hovered ? mapToGlobal(*m_hovered).toPoint() : QCursor::pos());
    notePointer(std::nullopt);
}

void SceneView::hoverLeaveEvent(QHoverEvent*)
{
    m_sincePointed.invalidate();
    notePointer(std::nullopt);
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    m_editor->cancel();
    m_press = {event->position(), event->button() != Qt::LeftButton || m_tool == Lure};
    const Vec2 at = m_camera.toWorld(event->position());
    if (m_press->pans)
        return;
    if (m_tool == Scale)
        return m_editor->measure(at);
    if (m_tool != Select)
        return m_editor->draw(static_cast<Scenery>(m_tool - Wall), at);
    if (m_editor->gripHandle(at, reach()))
        return;
    if (const CastView::Member* member = memberAt(at))
        return m_editor->carry(member->id, m_animator.frame()->figures[member->being.index()].at, at);
    if (event->modifiers() == Qt::NoModifier)
        selectAt(at, false);
    m_press->pans = !m_editor->gripShape(at, reach());
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    constexpr qreal tremor = 5;
    if (!m_press || (!m_press->hasMoved && (event->position() - m_press->at).manhattanLength() <= tremor))
        return;
    m_press->hasMoved = true;
    if (m_press->pans) {
        m_camera.pan(event->position() - std::exchange(m_press->at, event->position()));
        takeCamera();
        setFollows(false);
    }
    m_editor->moveTo(m_camera.toWorld(event->position()));
    redraw();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    const Vec2 at = m_camera.toWorld(event->position());
    if (!press)
        return;
    if (m_tool == Scale && m_editor->isBusy()) {
        if (press->hasMoved)
            emit measured(m_camera.toWorld(press->at), at);
    } else if (m_editor->isChaining() && event->button() == Qt::RightButton && !press->hasMoved) {
        m_editor->endChain();
    } else if (press->hasMoved || m_editor->isDrawing()) {
        m_editor->finish();
    } else if (m_tool == Lure && event->button() == Qt::LeftButton) {
        m_pointer.pin(reachFor(at) ? std::nullopt : std::optional(at));
        sendLure(true);
    } else if (!m_editor->isBusy() || memberAt(at) != nullptr) {
        selectAt(at, event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
        if (const CastView::Member* member = memberAt(at); member != nullptr && event->button() == Qt::RightButton
                                                           && event->modifiers() == Qt::NoModifier
                                                           && !m_workspace->play()->isActive())
            emit m_workspace->personMenuRequested(toQt(member->id));
    }
    m_editor->cancel();
    redraw();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_press.reset();
    m_editor->cancel();
    m_editor->endChain();
    if (m_tool == Select)
        m_editor->removeCornerAt(m_camera.toWorld(event->position()), reach());
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    zoom(event->position(), event->angleDelta().y());
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    const auto either = [&](Qt::Key less, Qt::Key more) {
        return static_cast<float>((event->key() == more) - (event->key() == less));
    };
    const Vec2 step{either(Qt::Key_Left, Qt::Key_Right), either(Qt::Key_Up, Qt::Key_Down)};
    if (const float turn = either(Qt::Key_Minus, Qt::Key_Plus) + either(Qt::Key_unknown, Qt::Key_Equal); turn != 0) {
        zoom(boundingRect().center(), static_cast<int>(120 * turn));
    } else if (step == Vec2()) {
        event->ignore();
    } else if (m_tool == Lure) {
        m_pointer.pin(m_pointer.lure().value_or(m_camera.centre) + step * (24 / m_camera.scale));
        sendLure(true);
    } else {
        m_camera.pan(toQt(step) * -40);
        takeCamera();
        redraw();
    }
}

const CastView::Member* SceneView::memberAt(Vec2 point, std::string_view except) const
{
    if (m_animator.frame() == nullptr)
        return nullptr;
    const CastView::Member* nearest = nullptr;
    float least = std::max(1.0F, 12 / m_camera.scale);
    for (const CastView::Member& member : m_animator.frame()->cast->members) {
        const Figure& figure = m_animator.frame()->figures[member.being.index()];
        if (const float apart =
                distance(point, m_animator.positionOf(member.being.index())
                                    - Vec2{0, figure.doing.action >= Action::Sleep ? 0.2F : 0.8F * figure.size});
            apart < least && member.id != except && figure.doing.action != Action::Offstage) {
            nearest = &member;
            least = apart;
        }
    }
    return nearest != nullptr && m_workspace->document()->scenario().indexOf(nearest->id) ? nearest : nullptr;
}

std::string SceneView::personAt(QPointF point) const
{
    const CastView::Member* member = memberAt(m_camera.toWorld(point));
    return member != nullptr ? member->id : "";
}

const ShownThing* SceneView::thingAt(Vec2 point) const
{
    for (const ShownThing& thing :
         m_animator.frame() != nullptr ? std::span(m_animator.frame()->things) : std::span<const ShownThing>()) {
        if (!thing.holder && isWithin(thing.at, point, std::max(0.5F, reach())))
            return &thing;
    }
    return nullptr;
}

bool SceneView::reachFor(Vec2 point)
{
    Play& play = *m_workspace->play();
    if (!play.isActive())
        return false;
    const ShownThing* thing = thingAt(point);
    const CastView::Member* member = memberAt(point, play.player());
    if (thing != nullptr)
        play.act(Verb::Fetch, {thing->id});
    else if (member != nullptr)
        play.approach(member->id);
    return thing != nullptr || member != nullptr;
}

void SceneView::selectAt(Vec2 point, bool adds)
{
    Selection& selection = *m_workspace->selection();
    const Scenario& scenario = m_workspace->document()->scenario();
    const ShownThing* thing = thingAt(point);
    const auto written = std::ranges::find(scenario.things, thing != nullptr ? thing->id : "", &Thing::id);
    if (const CastView::Member* member = memberAt(point))
        adds ? selection.toggle(member->id) : selection.choosePerson(member->id);
    else if (written != scenario.things.end() && !adds)
        selection.chooseShape({Shape::Kind::Thing, static_cast<std::size_t>(written - scenario.things.begin())});
    else if (const std::optional<Shape> shape =
                 adds || m_workspace->play()->isBlind() ? std::nullopt : shapeAt(scenario, point, reach()))
        selection.chooseShape(*shape);
    else if (!adds)
        selection.clear();
}

} // namespace hearsay
