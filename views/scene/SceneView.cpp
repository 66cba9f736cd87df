#include "scene/SceneView.h"

#include "scene/Ground.h"
#include "scene/Overlays.h"
#include "scene/SceneNode.h"

#include <QQuickWindow>

namespace hearsay {
namespace {

constexpr float closestZoom = 220; ///< Pixels a metre.

} // namespace

SceneView::SceneView(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::AllButtons);
    m_frameClock.start();
    m_countClock.start();
}

void SceneView::componentComplete()
{
    QQuickItem::componentComplete();
    const Playback* playback = m_workspace->playback();
    connect(playback, &Playback::frameArrived, this, &SceneView::takeFrame);
    connect(playback, &Playback::rateChanged, this, &SceneView::redraw);
    connect(playback, &Playback::started, this, [this] {
        takeFrame();
        sendLure();
    });
    connect(m_workspace->document(), &Document::replaced, this, [this] {
        liftPin();
        fit();
    });
    connect(m_workspace->selection(), &Selection::changed, this, &SceneView::redraw);
    connect(&m_pointer, &LurePointer::moved, this, &SceneView::sendLure);
    connect(&m_pointer, &LurePointer::pinChanged, this, &SceneView::pinChanged);
    connect(this, &SceneView::settingsChanged, this, [this] {
        if (!m_lures)
            m_pointer.hover(std::nullopt);
        redraw();
    });
    connect(this, &QQuickItem::windowChanged, this, &SceneView::redraw);
    takeFrame();
}

void SceneView::takeFrame()
{
    const bool isNewRun = m_animator.frame() == nullptr;
    m_animator.receive(m_workspace->playback()->frame());
    if (isNewRun) {
        m_groundShown.reset();
        if (m_followsStage)
            fit();
    }
    redraw();
}

void SceneView::redraw()
{
    polish();
    update();
}

void SceneView::sendLure()
{
    m_workspace->playback()->send(PointerMove{m_pointer.lure()});
    redraw();
}

void SceneView::fit()
{
    m_followsStage = true;
    if (const Frame* frame = m_animator.frame())
        m_camera.fit({{}, frame->terrain->stage().extent()}, 0, closestZoom);
    redraw();
}

void SceneView::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    m_camera.viewport = toVec2({now.width(), now.height()});
    if (m_followsStage)
        fit();
    redraw();
}

void SceneView::updatePolish()
{
    const Playback& playback = *m_workspace->playback();
    const Seconds elapsed = static_cast<double>(m_frameClock.nsecsElapsed()) * 1e-9;
    m_frameClock.start();
    m_animator.advance(std::min(elapsed, 0.25), playback.isPlaying() ? playback.speed() : 0);
    countFrame();
    if (playback.isPlaying()) // Asked for after this frame, or it would be taken as part of it.
        QMetaObject::invokeMethod(this, &SceneView::redraw, Qt::QueuedConnection);
}

void SceneView::countFrame()
{
    ++m_framesCounted;
    if (!m_countClock.hasExpired(1000))
        return;
    m_framesPerSecond =
        qRound(1000.0 * std::exchange(m_framesCounted, 0) / static_cast<double>(m_countClock.restart()));
    emit framesCounted();
}

QSGNode* SceneView::updatePaintNode(QSGNode* old, UpdatePaintNodeData*)
{
    const Frame* frame = m_animator.frame();
    if (frame == nullptr)
        return old;
    auto* node = old != nullptr ? static_cast<SceneNode*>(old) : new SceneNode(*window());
    if (const std::tuple ground(m_camera, m_showsNavmesh); old == nullptr || m_groundShown != ground) {
        node->setGround(paintGround(*frame->terrain, m_camera, window()->effectiveDevicePixelRatio(), m_showsNavmesh));
        m_groundShown = ground;
    }
    const Selection& selection = *m_workspace->selection();
    m_stamps.clear();
    node->setSight(m_showsSight && selection.isPerson() ? fieldOfSight(m_animator, selection.person())
                                                        : std::vector<Vec2>(),
                   m_camera);
    node->setGuideLines(m_showsGuides ? guideLines(m_animator, m_camera.region(), m_stamps) : std::vector<Vec2>(),
                        m_camera);
    stampRings(m_animator, selection, m_stamps);
    m_animator.stampScene(m_camera.region(), m_camera.scale, m_stamps);
    if (const std::optional<Vec2> lure = m_pointer.lure()) {
        const Vec2 size =
            Vec2{1, 1}
            * ((26 + 2.5F * std::sin(4 * static_cast<float>(std::fmod(m_animator.time(), fullTurn)))) / m_camera.scale);
        m_stamps.push_back(Stamp::upright(Atlas::instance().halo, *lure, size));
        if (isPinned())
            m_stamps.push_back(Stamp::upright(Atlas::instance().skins.back().knob, *lure, size * 2.6F));
    }
    node->setStamps(m_stamps, m_camera);
    node->setLabels(labelsOf(m_animator, selection, m_camera, m_showsNames));
    return node;
}

void SceneView::hoverMoveEvent(QHoverEvent* event)
{
    m_pointer.hover(m_lures ? std::optional(m_camera.toWorld(event->position())) : std::nullopt);
}

void SceneView::hoverLeaveEvent(QHoverEvent*)
{
    m_pointer.hover(std::nullopt);
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    m_dragFrom = event->position();
    m_isDragging = false;
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    constexpr qreal tremor = 5;
    m_isDragging = m_isDragging || (event->position() - m_dragFrom).manhattanLength() > tremor;
    if (!m_isDragging)
        return;
    m_camera.pan(event->position() - std::exchange(m_dragFrom, event->position()));
    m_followsStage = false;
    redraw();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_isDragging)
        return;
    if (m_lures && event->button() == Qt::LeftButton)
        m_pointer.pin(m_camera.toWorld(event->position()));
    else
        selectAt(m_camera.toWorld(event->position()));
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    m_camera.zoom(event->position(), event->angleDelta().y(), 0.3F, closestZoom);
    m_followsStage = false;
    redraw();
}

void SceneView::selectAt(Vec2 point)
{
    if (m_animator.frame() == nullptr)
        return;
    std::string nearest;
    float least = std::max(1.0F, 12 / m_camera.scale);
    for (const CastView::Member& member : m_animator.frame()->cast->members) {
        const Figure& figure = m_animator.frame()->figures[member.being.index()];
        if (const float apart = distance(point, figure.at - Vec2{0, 0.8F * figure.size});
            apart < least && figure.doing.action != Action::Offstage) {
            nearest = member.id;
            least = apart;
        }
    }
    m_workspace->selection()->choosePerson(toQt(nearest));
}

} // namespace hearsay
