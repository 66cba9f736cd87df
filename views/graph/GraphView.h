#pragma once

#include "graph/GraphContent.h"
#include "theme/Canvas.h"

namespace hearsay {

/// Shows the relationship graph, and turns the mouse and keys into edits of it.
class GraphView : public hearsay::Canvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::GraphContent* content MEMBER m_content REQUIRED)
    Q_PROPERTY(bool naming READ isNaming NOTIFY namingChanged)
    Q_PROPERTY(QPointF namingAt READ namingAt NOTIFY viewChanged)
    Q_PROPERTY(bool editsPair MEMBER m_editsPair NOTIFY viewChanged)
    Q_PROPERTY(QRectF pairArea READ pairArea NOTIFY viewChanged)

public:
    explicit GraphView(QQuickItem* parent = nullptr);

    Q_INVOKABLE void fit();
    /// Asks for the name of somebody new.
    Q_INVOKABLE void addPerson();
    /// An empty name changes nothing. Several, between commas, add several people.
    Q_INVOKABLE void finishNaming(const QString& typed);

    [[nodiscard]] bool isNaming() const { return m_naming.has_value(); }
    [[nodiscard]] QPointF namingAt() const { return m_naming ? m_camera.toView(m_naming->at) : QPointF(); }
    /// What holds both of the selected pair.
    [[nodiscard]] QRectF pairArea() const;
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] QPointF centreOf(const std::string& id) const;
    [[nodiscard]] QPointF handleOf(const std::string& id) const;

    void paint(QPainter* painter) override;

signals:
    void viewChanged();
    void namingChanged();
    void nameWanted(const QString& present);

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// People go by id, and nothing is changed until it ends, so an undo in mid-drag does no harm.
    struct Drag {
        enum class Kind : std::uint8_t { Pan, Band, Move, Connect };
        Kind kind = Kind::Pan;
        std::string person;
        QPointF from;
        QPointF to;
        bool hasMoved = false;
    };

    struct Naming {
        Vec2 at;
        std::string renamed; ///< Empty for somebody new.
        std::string tiedTo;
    };

    [[nodiscard]] const GraphPicture& picture() const { return m_content->picture(); }
    [[nodiscard]] Document& document() const { return *m_content->workspace().document(); }
    [[nodiscard]] Selection& selection() const { return *m_content->workspace().selection(); }
    [[nodiscard]] std::string personAt(QPointF point) const;
    [[nodiscard]] bool isOnHandle(const std::string& id, QPointF point) const;
    /// Whether letting go now would tie two people, and not move one.
    [[nodiscard]] bool connects(const Drag& drag) const;
    [[nodiscard]] bool carries(const Drag& drag, const std::string& id) const;

    void redraw();
    void followSelection();
    void beginNaming(Naming naming);
    void editPair(const std::string& first, const std::string& second);
    void click(const Drag& drag, bool adds);
    void finishBand(const Drag& drag, bool adds);
    void finishMove(const Drag& drag);
    void finishConnect(const Drag& drag);
    void stepSelection(Vec2 heading, bool adds);

    GraphContent* m_content = nullptr;
    Camera m_camera;
    bool m_keepsAllInView = true;
    bool m_editsPair = false;
    std::optional<Drag> m_drag;
    std::optional<Naming> m_naming;
    std::string m_hovered;
};

} // namespace hearsay
