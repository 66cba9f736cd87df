#pragma once

#include "graph/GraphPicture.h"

#include <QQuickPaintedItem>

namespace hearsay {

/// The relationship graph. Drag a person to move them, or their handle to connect them; double-click to add or rename.
class GraphView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY pictureChanged)

public:
    explicit GraphView(QQuickItem* parent = nullptr);

    Q_INVOKABLE void fit();
    Q_INVOKABLE void tidy();
    Q_INVOKABLE void addPerson();

    [[nodiscard]] bool isEmpty() const { return m_picture.nodes.empty(); }
    [[nodiscard]] QPointF centreOf(const std::string& id) const;
    [[nodiscard]] QPointF handleOf(const std::string& id) const;

    void paint(QPainter* painter) override;

signals:
    void pictureChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// People go by id, so that an undo in mid-drag does no harm.
    struct Drag {
        enum class Kind : std::uint8_t { Pan, Move, Connect };

        Kind kind = Kind::Pan;
        std::string person;
        QPointF from;
        QPointF to;
        bool hasMoved = false;
    };

    void refresh();
    void showDraggedPerson();
    void addPersonAt(Vec2 place, const std::string& tiedTo);
    void finishMove(const Drag& drag);
    void finishConnect(const Drag& drag);
    [[nodiscard]] std::string personAt(QPointF point) const;
    [[nodiscard]] bool isOnHandle(const std::string& id, QPointF point) const;

    Workspace* m_workspace = nullptr;
    GraphPicture m_picture;
    Camera m_camera;
    bool m_keepsAllInView = true;
    std::optional<Drag> m_drag;
    std::string m_hovered;
    std::string m_focus;
};

} // namespace hearsay
