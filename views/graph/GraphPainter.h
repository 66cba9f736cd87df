#pragma once

#include "graph/GraphPicture.h"

#include <QPainter>

namespace hearsay {

/// A tie's colour is its kind and its width its strength; it is dashed if secret, and has an arrow if one-way.
class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphPicture& picture, const Camera& camera, const Selection& selection);

    void paintAll();

    /// The knob that a new tie is dragged from.
    void paintHandle(QPointF centre);
    void paintDraftTie(const QLineF& line);

private:
    using Edge = GraphPicture::Edge;

    [[nodiscard]] bool isInFocus(const Edge& edge) const;
    void paintEdge(const Edge& edge, float opacity);
    void paintEdgeLabel(const Edge& edge);
    void paintNode(const GraphPicture::Node& node);
    void paintNames();
    void paintLegend();

    /// Takes a patch of the view for a label, unless another has it.
    [[nodiscard]] bool claim(const QRectF& area);

    QPainter& m_painter;
    const GraphPicture& m_picture;
    const Camera& m_camera;
    const Selection& m_selection;
    qreal m_radius;
    std::vector<QRectF> m_claimed;
};

} // namespace hearsay
