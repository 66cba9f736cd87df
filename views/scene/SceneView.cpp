#include "scene/SceneView.h"

#include "scene/Overlays.h"
#include "scene/PaintedScene.h"
#include "scene/TriangleScene.h"

#include <QQuickWindow>
#include <QScreen>

namespace hearsay {
namespace {

constexpr float closestZoom = 220; ///< Pixels a metre.

bool isPaintedInSoftware(const QQuickWindow& window)
{
    return window.rendererInterface()->graphicsApi() == QSGRendererInterface::Software;
}

SceneNode* newSceneNode(QQuickWindow& window)
{
    if (isPaintedInSoftware(window))
        return new PaintedScene(window);
    return new TriangleScene(window);
}

} // namespace

SceneView::SceneView(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::AllButtons);
    setActiveFocusOnTab(true);
    m_frameClock.start();
    m_countClock.start();
    m_sinceCameraMoved.start();
    m_pacer.setTimerType(Qt::PreciseTimer);
    connect(&m_pacer, &QTimer::timeout, this, &SceneView::redrawAtOnce);
}

void SceneView::componentComplete()
{
    QQuickItem::componentComplete();
    m_editor.emplace(*m_workspace);
    const Playback* playback = m_workspace->playback();
    connect(playback, &Playback::frameArrived, this, &SceneView::takeFrame);
    connect(playback, &Playback::started, this, &SceneView::takeFrame);
    connect(playback, &Playback::aboutToStart, this, &SceneView::putPointerDown);
    connect(m_workspace, &Workspace::castImported, this, &SceneView::putPointerDown);
    connect(playback, &Playback::rateChanged, this, [this] {
        m_pacer.stop();
        redraw();
    });
    connect(playback, &Playback::rateChanged, this, &SceneView::statusChanged);
    connect(playback, &Playback::modeChanged, this, &SceneView::statusChanged);
    connect(m_workspace->document(), &Document::stateChanged, this, &SceneView::statusChanged);
    connect(m_workspace->document(), &Document::edited, this, [this] { m_editor->cancel(); });
    connect(m_workspace->document(), &Document::replaced, this, [this] {
        m_editor->letGo();
        liftPin();
        m_tool = Lure;
        m_luresOnlySelected = false;
        emit settingsChanged();
        m_director = {};
        setFollows(false);
        m_followsStage = true;
        fitStage();
    });
    connect(m_workspace, &Workspace::watchRequested, this, [this] {
        constexpr float legibleZoom = 12;
        if (!m_directs && (!m_followsStage || wholeStage().scale < legibleZoom))
            setFollows(true);
    });
    connect(m_workspace->selection(), &Selection::changed, this, &SceneView::settingsChanged);
    connect(m_workspace->lens(), &RumourLens::changed, this, &SceneView::redraw);
    connect(m_workspace->play(), &Play::changed, this, &SceneView::settingsChanged);
    connect(&m_pointer, &LurePointer::moved, this, [this] { sendLure(false); });
    connect(&m_pointer, &LurePointer::pinChanged, this, &SceneView::statusChanged);
    connect(this, &SceneView::settingsChanged, this, [this] {
        if (m_tool != Lure)
            m_pointer.hover(std::nullopt);
        if (m_tool >= Wall)
            setDirects(false);
        if (m_tool != Wall)
            m_editor->endChain();
        setCursor(m_tool >= Wall ? Qt::CrossCursor : Qt::ArrowCursor);
        sendLure(false);
        emit statusChanged();
    });
    const auto takeWindow = [this] {
        if (window() != nullptr)
            m_stillPointer.watch(*window());
        redraw();
    };
    connect(this, &QQuickItem::windowChanged, this, takeWindow);
    takeWindow();
    m_workspace->playback()->setFindsHighlights(m_directs);
    takeFrame();
}

void SceneView::takeFrame()
{
    const std::shared_ptr<const Frame>& frame = m_workspace->playback()->frame();
    const bool hasNewGround = !frame || m_animator.frame() == nullptr || frame->terrain != m_animator.frame()->terrain;
    m_animator.receive(frame);
    if (!frame)
        m_director = {};
    if (hasNewGround && m_followsStage && !m_hasCamera)
        fitStage();
    redraw();
}

void SceneView::redraw()
{
    if (!m_pacer.isActive())
        redrawAtOnce();
}

void SceneView::redrawAtOnce()
{
    polish();
    update();
}

void SceneView::sendLure(bool takesOver)
{
    const Play& play = *m_workspace->play();
    m_workspace->playback()->point({m_pointer.lure(), play.isActive()       ? Ids{play.player()}
                                                      : m_luresOnlySelected ? m_workspace->selection()->people()
                                                                            : Ids()},
                                   takesOver);
    redraw();
}

void SceneView::escape()
{
    if (m_editor->isBusy() || m_editor->isChaining())
        m_editor->letGo();
    else if (m_workspace->playback()->isWinding())
        m_workspace->playback()->stopWinding();
    else if (isPinned())
        liftPin();
    else if (m_tool >= Wall)
        setProperty("tool", Select);
    else
        m_workspace->selection()->clear();
    redraw();
}

namespace {

QString hintFor(SceneView::Tool tool)
{
    constexpr std::array hints{"",
                               "Click or drag a person, a wall or a place",
                               "Drag a line, or click from corner to corner. Esc ends the run of wall",
                               "Drag a line. It stops feet, but not sight",
                               "Click, or drag a box",
                               "Click to plant one",
                               "Click, or drag a pond",
                               "Click, or drag from its centre. People visit places",
                               "Drag a box, or click inside walls",
                               "Click a wall. A door stops sight, but not feet or sound",
                               "Click a wall. A window lets sight through, but not feet or sound",
                               "Drag from one end to the other. Only feet go through",
                               "Click to put down something that can be taken or hidden",
                               "Drag across a length that you know, or some squares of the grid"};
    return QObject::tr(hints.at(tool));
}

} // namespace

QString SceneView::status() const
{
    if (m_workspace == nullptr)
        return {};
    const Playback& playback = *m_workspace->playback();
    if (playback.frame() && playback.frame()->isOfReel)
        return tr("Watching it again");
    if (playback.isReplaying())
        return tr("Replaying · click the stage to lead the crowd from here");
    QStringList parts;
    if (m_workspace->play()->isActive())
        parts = {tr("You are %1: point to walk, click somebody to talk").arg(m_workspace->play()->name())};
    else if (m_luresOnlySelected && m_workspace->selection()->headcount() > 0)
        parts << tr("Leading only the selected");
    if (m_tool != Lure)
        parts << hintFor(m_tool);
    if (isPinned())
        parts << tr("They are held here: Esc lets go");
    if (!playback.isPlaying())
        parts << tr("Paused");
    else if (m_showsRate)
        parts << m_workspace->document()->headcount() << tr("%1 fps").arg(m_framesPerSecond);
    return parts.join(" · ");
}

void SceneView::zoom(QPointF anchor, int turn)
{
    m_camera.zoom(anchor, turn, 0.3F, closestZoom);
    takeCamera();
    redraw();
}

void SceneView::setFollows(bool follows)
{
    constexpr float closeUp = 42;
    if (std::exchange(m_follows, follows) == follows)
        return;
    if (follows) {
        takeCamera();
        m_camera.scale = std::max(m_camera.scale, closeUp);
    }
    emit settingsChanged();
}

/// The camera rests while they are near the middle, since each move repaints the ground.
void SceneView::followPerson(Seconds elapsed)
{
    const Frame* frame = m_animator.frame();
    const PersonId person = frame != nullptr ? frame->personCalled(m_workspace->selection()->person()) : PersonId();
    if (!person)
        return;
    const Vec2 away = m_animator.positionOf(frame->cast->members[person.index()].being.index()) - m_camera.centre;
    const float slack = std::min(m_camera.viewport.x, m_camera.viewport.y) / 6 / m_camera.scale;
    const bool eases = m_workspace->playback()->isPlaying() && length(away) < 4 * slack;
    if (length(away) > 1.05F * slack)
        m_camera.centre +=
            eases ? direction(away) * (length(away) - slack) * std::min(1.0F, 6 * static_cast<float>(elapsed)) : away;
}

void SceneView::takeCamera()
{
    m_followsStage = m_hasCamera = false;
    setDirects(false);
}

void SceneView::setDirects(bool directs)
{
    if (std::exchange(m_directs, directs) == directs)
        return;
    if (directs) {
        m_follows = false;
        m_followsStage = true;
        m_tool = m_tool >= Wall ? Lure : m_tool;
    }
    if (isComponentComplete())
        m_workspace->playback()->setFindsHighlights(directs);
    emit settingsChanged();
}

Camera SceneView::wholeStage() const
{
    Camera whole = m_camera;
    if (const Frame* frame = m_animator.frame())
        whole.fit({{}, frame->terrain->stage().extent()}, 0, closestZoom);
    return whole;
}

void SceneView::fitStage()
{
    m_camera = wholeStage();
    m_hasCamera = false;
    redraw();
}

void SceneView::fit()
{
    setFollows(false);
    setDirects(false);
    m_followsStage = true;
    fitStage();
}

/// A pointer over the scene stops the camera dead, so that what it points at stays there. A lure brings back the whole
/// stage.
void SceneView::direct(Seconds elapsed)
{
    constexpr int patience = 1500; // Milliseconds.
    const Playback& playback = *m_workspace->playback();
    const Frame& frame = *m_animator.frame();
    const bool isLuring = m_pointer.lure() && !frame.isReplaying;
    const bool isPointing =
        m_press || (m_sincePointed.isValid() && !m_sincePointed.hasExpired(patience)) || (m_hovered && m_tool != Lure);
    const bool isWanted =
        frame.isOfReel
        || (m_directs && !m_workspace->play()->isActive() && !m_workspace->lens()->isActive() && !isLuring);
    if (!isWanted)
        m_director.standAside();
    else if (!playback.isWinding())
        m_director.watch(m_animator, playback.speed(), elapsed);
    if (m_director.shot() != nullptr && !isPointing)
        m_hasCamera = true;
    if (!m_hasCamera || playback.isWinding() || m_press || (isPointing && isWanted && !frame.isOfReel))
        return;
    const Camera before = m_camera;
    // Between the scenes of a film, and at its end, it stays where it is.
    const bool stays = frame.isOfReel || !m_followsStage || (!playback.isPlaying() && frame.isHalted);
    m_director.steer(m_camera, stays && m_director.shot() == nullptr ? before : wholeStage(), m_animator,
                     isLuring ? 2 * elapsed : elapsed);
    m_hasCamera = m_director.shot() != nullptr || m_camera != wholeStage();
    if (m_camera == before)
        return;
    // After this frame, since either asks for another.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_hovered && m_tool == Lure)
                m_pointer.hover(m_camera.toWorld(*m_hovered));
            redraw();
        },
        Qt::QueuedConnection);
}

void SceneView::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    m_camera.viewport = toVec2({now.width(), now.height()});
    if (m_followsStage && !m_hasCamera)
        fitStage();
    redrawAtOnce();
}

void SceneView::updatePolish()
{
    const Playback& playback = *m_workspace->playback();
    const Seconds elapsed = static_cast<double>(m_frameClock.nsecsElapsed()) * 1e-9;
    m_frameClock.start();
    m_animator.advance(std::min(elapsed, 0.25), playback.isPlaying() ? playback.speed() : 0);
    if (m_animator.frame() != nullptr)
        direct(std::min(elapsed, 0.1));
    if (m_follows && m_director.shot() == nullptr)
        followPerson(elapsed);
    countFrame();
    if (playback.isPlaying())
        askForNextFrame();
}

/// A graphics card waits for the screen. The software renderer does not, and would draw frames that nobody sees.
void SceneView::askForNextFrame()
{
    if (!isPaintedInSoftware(*window())) // After this frame, or it would be taken as part of it.
        QMetaObject::invokeMethod(this, &SceneView::redraw, Qt::QueuedConnection);
    else if (!m_pacer.isActive())
        m_pacer.start(static_cast<int>(1000 / std::clamp(window()->screen()->refreshRate(), 30.0, 120.0)));
}

void SceneView::countFrame()
{
    ++m_framesCounted;
    if (!m_countClock.hasExpired(1000))
        return;
    m_framesPerSecond =
        qRound(1000.0 * std::exchange(m_framesCounted, 0) / static_cast<double>(m_countClock.restart()));
    emit statusChanged();
}

QSGNode* SceneView::updatePaintNode(QSGNode* old, UpdatePaintNodeData*)
{
    const Frame* frame = m_animator.frame();
    if (frame == nullptr)
        return old;
    auto* node = old != nullptr ? static_cast<SceneNode*>(old) : newSceneNode(*window());
    if (std::exchange(m_cameraShown, m_camera) != m_camera)
        m_sinceCameraMoved.start();
    const bool travels =
        (m_hasCamera || m_follows) && m_workspace->playback()->isPlaying() && !m_sinceCameraMoved.hasExpired(200);
    GroundView ground = GroundView::of(*frame, m_showsNavmesh);
    if (ground.backdrop && m_tool >= Wall) // Nobody traces blind.
        ground.backdrop->showsTracing = true;
    const Selection& selection = *m_workspace->selection();
    const RumourLens& lens = *m_workspace->lens();
    ScenePicture& picture =
        m_composer.compose(m_animator, m_camera,
                           {{.showsNames = m_showsNames,
                             .isChosen = [&](const std::string& id) { return selection.highlights(id); },
                             .keptClear = {m_keptClear.toRect()}},
                            &m_director,
                            m_showsCaptions,
                            lens.isActive() ? &lens.spread() : nullptr});
    const std::string watcher = m_workspace->play()->isActive() ? m_workspace->play()->player()
                                : selection.isPerson()          ? selection.person()
                                                                : "";
    picture.sight = m_showsSight && m_tool < Wall && !watcher.empty() && m_director.dimming() == 0
                        ? fieldOfSight(m_animator, watcher)
                        : std::vector<Vec2>();
    picture.guideLines = m_showsGuides ? guideLines(m_composer.atlas(), m_animator, m_camera.region(), picture.behind)
                                       : std::vector<Vec2>();
    stampLure(picture.inFront);
    picture.outline = outlineTriangles(m_editor->shownOutline(),
                                       m_editor->isBusy() || m_editor->isChaining() ? Outline() : m_editor->handles(),
                                       m_camera.scale);
    node->show(m_ground.patchFor(ground, m_camera, window()->effectiveDevicePixelRatio(), travels, m_director.aim()),
               picture, m_composer, m_camera);
    return node;
}

void SceneView::stampLure(std::vector<Stamp>& stamps)
{
    const bool isRecorded = m_animator.frame()->isReplaying;
    const std::optional<Vec2> lure = isRecorded ? m_animator.frame()->lure : m_pointer.lure();
    if (!lure)
        return;
    const float pixels = 26 + 2.5F * std::sin(4 * static_cast<float>(std::fmod(m_animator.time(), fullTurn)));
    const Vec2 size = Vec2{pixels, pixels} / m_camera.scale;
    stamps.push_back(Stamp::upright(m_composer.atlas().halo, *lure, size));
    if (isPinned() && !isRecorded)
        stamps.push_back(Stamp::upright(m_composer.atlas().balls.front(), *lure, size * 2.6F));
}

} // namespace hearsay
