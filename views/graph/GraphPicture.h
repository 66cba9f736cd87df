#pragma once

#include "art/Drawings.h"
#include "graph/ShownTies.h"
#include "theme/Camera.h"

#include <QLineF>

namespace hearsay {

/// The people and ties that the graph shows, and where they fall in a view.
struct GraphPicture {
    struct Node {
        std::string id;
        QString name;
        Vec2 at;

        bool isPinned = false;
        float stress = 0;
        float size = 1;
        Mood mood = Mood::Calm;
    };

    /// A group, or those who share a home.
    struct Region {
        QString name;
        bool isGroup = false;
        std::vector<std::size_t> nodes;
    };

    /// The way that a tie takes in the view, from rim to rim.
    struct Course {
        Segment chord; ///< From centre to centre.
        float bend = 0;
        float from = 0; ///< Shares of the way.
        float to = 1;

        [[nodiscard]] QPointF pointAt(qreal share) const;
        [[nodiscard]] qreal length() const { return distance(chord.from, chord.to) * (to - from); }
    };

    struct Edge {
        ShownTie tie;
        std::size_t from = 0;
        std::size_t to = 0;
        QString kind;
        float lane = 0;  ///< Which of several ties between one pair it is, counted from the middle.
        float pulse = 0; ///< From 1, as a story changes it, down to 0.
    };

    /// More ties than this in view are straight hairlines.
    static constexpr std::size_t mostInDetail = 250;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<Region> regions;
    bool isPartial = false; ///< The cast is too large to show whole.

    /// Everybody as written; or of a large cast, those nearest to `focus`.
    [[nodiscard]] static GraphPicture of(const Scenario& scenario, const std::string& focus);
    [[nodiscard]] ShownPeople people() const;
    /// With `pulses`, a tie that is new or different starts to.
    void setTies(const std::vector<ShownTie>& ties, bool pulses);

    [[nodiscard]] const Node* find(const std::string& id) const;
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] static qreal usualRadius(const Camera& camera) { return std::clamp(22.0 * camera.scale, 3.0, 20.0); }
    [[nodiscard]] static qreal radiusOf(const Node& node, const Camera& camera)
    {
        return usualRadius(camera) * node.size;
    }
    /// Everybody's place in the view.
    [[nodiscard]] Outline spotsIn(const Camera& camera) const;
    /// It bows round any of `spots` that is in its way.
    [[nodiscard]] Course courseOf(const Edge& edge, const Camera& camera, std::span<const Vec2> spots) const;
    [[nodiscard]] const Node* nodeAt(QPointF point, const Camera& camera) const;
    [[nodiscard]] const Edge* edgeAt(QPointF point, const Camera& camera) const;
};

} // namespace hearsay
