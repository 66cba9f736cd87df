#pragma once

#include "document/RumourLens.h"
#include "document/Selection.h"
#include "graph/GraphPicture.h"

#include <QPainter>

namespace hearsay {

/// A tie has its kind's colour and sign. Each half is as wide as the feeling of the person at that end, and jagged if
/// that is ill will. It is dashed if secret, and has an arrow if one-way.
class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphPicture& picture, const Camera& camera, const Selection& selection);

    /// A `rumour` is drawn over the ties, which then fade.
    void paintAll(const RumourSpread* rumour);
    /// The knob that a new tie is dragged from.
    void paintHandle(QPointF centre);
    void paintDraftTie(const QLineF& line);
    void paintBand(const QRectF& band);

private:
    using Edge = GraphPicture::Edge;
    using Course = GraphPicture::Course;

    [[nodiscard]] bool isInFocus(const Edge& edge) const;
    [[nodiscard]] bool isInView(const Edge& edge) const;
    void paintHairlines(const std::vector<const Edge*>& edges, float opacity);
    void paintEdge(const Edge& edge, float opacity);
    /// From an `end`, 0 or 1, to the middle.
    void paintHalf(const Course& course, qreal end, float feeling, QPen pen, bool isSecret);
    void paintSign(const Edge& edge, float opacity);
    void paintEdgeLabel(const Edge& edge);
    void paintNode(const GraphPicture::Node& node, bool isChosen);
    void paintNames();
    void paintRegions();
    void paintRegionNames();
    void paintArrowhead(const Course& course, const QColor& colour);
    void paintTellings(const RumourSpread& rumour);
    void paintAttitudes(const RumourSpread& rumour);
    [[nodiscard]] const Course& courseOf(const Edge& edge);
    /// Takes a patch of the view for a label, unless another has it.
    [[nodiscard]] bool claim(const QRectF& area);

    QPainter& m_painter;
    const GraphPicture& m_picture;
    const Camera& m_camera;
    const Selection& m_selection;
    qreal m_radius;
    Box m_region;
    std::vector<bool> m_isChosen; ///< By node.
    std::vector<QRectF> m_claimed;
    Outline m_spots;
    std::map<const Edge*, Course> m_courses;
    std::map<std::pair<QRgb, int>, QImage> m_dots; ///< By colour and width.
};

} // namespace hearsay
