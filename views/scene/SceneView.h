#pragma once

#include "document/Workspace.h"
#include "scene/LurePointer.h"
#include "scene/ScenePicture.h"
#include "scene/StageEditor.h"
#include "scene/StillPointer.h"
#include "scene/ground/GroundCache.h"
#include "theme/Camera.h"

#include <QCursor>
#include <QElapsedTimer>
#include <QQuickItem>
#include <QTimer>

namespace hearsay {

/// The stage. The mouse lures, selects or builds; a drag on nothing pans, and the wheel zooms.
class SceneView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(Tool tool MEMBER m_tool NOTIFY settingsChanged)
    Q_PROPERTY(bool luresOnlySelected MEMBER m_luresOnlySelected NOTIFY settingsChanged)
    Q_PROPERTY(bool follows MEMBER m_follows WRITE setFollows NOTIFY settingsChanged)
    Q_PROPERTY(bool showsNames MEMBER m_showsNames NOTIFY settingsChanged)
    Q_PROPERTY(bool showsSight MEMBER m_showsSight NOTIFY settingsChanged)
    Q_PROPERTY(bool showsGuides MEMBER m_showsGuides NOTIFY settingsChanged)
    Q_PROPERTY(bool showsNavmesh MEMBER m_showsNavmesh NOTIFY settingsChanged)
    Q_PROPERTY(bool showsRate MEMBER m_showsRate NOTIFY settingsChanged)
    Q_PROPERTY(bool directs MEMBER m_directs WRITE setDirects NOTIFY settingsChanged)
    Q_PROPERTY(bool showsCaptions MEMBER m_showsCaptions NOTIFY settingsChanged)
    Q_PROPERTY(QRectF keptClear MEMBER m_keptClear)
    Q_PROPERTY(QString status READ status NOTIFY statusChanged)

public:
    /// From `Wall` to `Thing`, in the order of `Scenery`.
    enum Tool { Lure, Select, Wall, Fence, House, Tree, Water, Place, Room, Door, Window, Passage, Thing, Scale };
    Q_ENUM(Tool)

    explicit SceneView(QQuickItem* parent = nullptr);

    Q_INVOKABLE void fit();
    /// The id of whoever is at a point of the view. Empty for nobody.
    [[nodiscard]] std::string personAt(QPointF point) const;
    Q_INVOKABLE void liftPin() { m_pointer.pin(std::nullopt); }
    /// Drops the first of these that there is: a drag, a pinned lure, a building tool, the selection.
    Q_INVOKABLE void escape();
    void setFollows(bool follows);
    void setDirects(bool directs);

    [[nodiscard]] QString status() const;
    [[nodiscard]] const Director& director() const { return m_director; }
    [[nodiscard]] bool isPinned() const { return m_pointer.isPinned(); }
    [[nodiscard]] const Camera& camera() const { return m_camera; }

signals:
    void settingsChanged();
    /// The author has dragged across a length that they know.
    void measured(hearsay::Vec2 from, hearsay::Vec2 to);
    void statusChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;
    void updatePolish() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPointF at;
        bool pans = false;
        bool hasMoved = false;
    };

    void takeFrame();
    /// The author has moved the camera, so the director leaves it to them.
    void takeCamera();
    void fitStage();
    [[nodiscard]] Camera wholeStage() const;
    void direct(Seconds elapsed);
    void notePointer(std::optional<QPointF> at);
    /// It lures nobody until it is moved again.
    void putPointerDown();
    void redraw();
    void redrawAtOnce();
    void askForNextFrame();
    void countFrame();
    void sendLure(bool takesOver);
    void zoom(QPointF anchor, int turn);
    void followPerson(Seconds elapsed);
    void stampLure(std::vector<Stamp>& stamps);
    void selectAt(Vec2 point, bool adds);
    /// The player walks up to somebody, or picks something up. False if there is neither at the point.
    bool reachFor(Vec2 point);
    [[nodiscard]] const ShownThing* thingAt(Vec2 point) const;
    [[nodiscard]] const CastView::Member* memberAt(Vec2 point, std::string_view except = {}) const;
    /// How near, in metres, the mouse must be to take hold of something.
    [[nodiscard]] float reach() const;

    Workspace* m_workspace = nullptr;
    Animator m_animator;
    LurePointer m_pointer;
    Camera m_camera;
    bool m_followsStage = true; ///< Until the author pans or zooms, the view keeps the whole stage in sight.
    bool m_follows = false;
    Tool m_tool = Lure;
    bool m_luresOnlySelected = false;
    std::optional<StageEditor> m_editor;
    bool m_showsNames = true;
    bool m_showsSight = true;
    bool m_showsGuides = false;
    bool m_showsNavmesh = false;
    bool m_showsRate = false;

    Director m_director;
    bool m_directs = false;
    bool m_showsCaptions = true;
    bool m_hasCamera = false;         ///< The director has moved it from where the author left it.
    std::optional<QPointF> m_hovered; ///< In the view.
    StillPointer m_stillPointer;
    QElapsedTimer m_sincePointed;
    QElapsedTimer m_sinceCameraMoved;
    Camera m_cameraShown;
    GroundCache m_ground;
    Composer m_composer;
    QRectF m_keptClear;
    std::optional<Press> m_press;
    QTimer m_pacer; ///< While it runs, it alone asks for frames.
    QElapsedTimer m_frameClock;
    QElapsedTimer m_countClock;
    int m_framesCounted = 0;
    int m_framesPerSecond = 0;
};

} // namespace hearsay
