#pragma once

#include "document/Workspace.h"
#include "theme/Camera.h"

namespace hearsay {

/// The people and ties that the graph shows: placed by the scenario, and coloured by the run.
struct GraphPicture {
    struct Node {
        std::string id;
        QString name;
        Vec2 at;
        QColor colour;
        float stress = 0;
    };

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        QString kind;
        bool isOneWay = false;
        bool isSecret = false;
        float strength = 0;
        float strengthBack = 0;
        float lane = 0; ///< Which of several ties between one pair it is, counted from the middle.
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    bool isPartial = false; ///< The cast is too large to show whole.

    [[nodiscard]] static GraphPicture of(const Document& document, const Frame* frame, const std::string& focus);

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] static qreal nodeRadius(const Camera& camera) { return std::clamp(22.0 * camera.scale, 3.0, 20.0); }

    /// From rim to rim, in the view.
    [[nodiscard]] QLineF lineOf(const Edge& edge, const Camera& camera) const;
    [[nodiscard]] std::optional<std::size_t> nodeAt(QPointF point, const Camera& camera) const;
    [[nodiscard]] const Edge* edgeAt(QPointF point, const Camera& camera) const;
};

} // namespace hearsay
