#pragma once

#include "document/Workspace.h"
#include "scene/Animator.h"
#include "scene/LurePointer.h"
#include "theme/Camera.h"

#include <QQuickItem>

namespace hearsay {

/// The stage. The mouse lures or selects; a drag pans, and the wheel zooms.
class SceneView : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(bool lures MEMBER m_lures NOTIFY settingsChanged)
    Q_PROPERTY(bool showsNames MEMBER m_showsNames NOTIFY settingsChanged)
    Q_PROPERTY(bool showsSight MEMBER m_showsSight NOTIFY settingsChanged)
    Q_PROPERTY(bool showsGuides MEMBER m_showsGuides NOTIFY settingsChanged)
    Q_PROPERTY(bool showsNavmesh MEMBER m_showsNavmesh NOTIFY settingsChanged)
    Q_PROPERTY(bool pinned READ isPinned NOTIFY pinChanged)
    Q_PROPERTY(int framesPerSecond MEMBER m_framesPerSecond NOTIFY framesCounted)

public:
    explicit SceneView(QQuickItem* parent = nullptr);

    Q_INVOKABLE void fit();
    Q_INVOKABLE void liftPin() { m_pointer.pin(std::nullopt); }
    [[nodiscard]] bool isPinned() const { return m_pointer.isPinned(); }
    [[nodiscard]] const Camera& camera() const { return m_camera; }

signals:
    void settingsChanged();
    void pinChanged();
    void framesCounted();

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
    void wheelEvent(QWheelEvent* event) override;

private:
    void takeFrame();
    void redraw();
    void countFrame();
    void sendLure();
    void selectAt(Vec2 point);

    Workspace* m_workspace = nullptr;
    Animator m_animator;
    LurePointer m_pointer;
    Camera m_camera;
    bool m_followsStage = true; ///< Until the author pans or zooms, the view keeps the whole stage in sight.
    bool m_lures = true;
    bool m_showsNames = true;
    bool m_showsSight = true;
    bool m_showsGuides = false;
    bool m_showsNavmesh = false;

    std::optional<std::tuple<Camera, bool>> m_groundShown;
    std::vector<Stamp> m_stamps;
    QPointF m_dragFrom;
    bool m_isDragging = false;
    QElapsedTimer m_frameClock;
    QElapsedTimer m_countClock;
    int m_framesCounted = 0;
    int m_framesPerSecond = 0;
};

} // namespace hearsay
