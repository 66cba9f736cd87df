#pragma once

#include "space/StageMap.h"

#include <memory>

namespace hearsay {

struct Waypoint {
    Vec2 at;
    float beyond = 0;    ///< Metres from here to the end of the way.
    bool isLeap = false; ///< It is come to in no time, through a passage.
};

/// The ways across a stage, with no navmesh: a graph of the spots from which its corners are rounded. It never changes,
/// so snapshots share it.
class Ways {
public:
    explicit Ways(std::shared_ptr<const StageMap> map);

    /// Replaces `way`, which has its end first. Where there is no way, it leads straight on as far as a wall allows.
    void find(Vec2 from, Vec2 goal, std::vector<Waypoint>& way) const;

private:
    using Index = std::uint32_t;

    struct Node {
        Vec2 at;
        Vec2 outward;      ///< From its corner, if it has one.
        float slant = 1;   ///< How much of `outward` a direction can have, and still lead round that corner.
        float toMouth = 0; ///< Of the nearest passage.
        Index island = 0;
    };
    struct Link {
        Index to = 0;
        float length = 0;
        bool isLeap = false;
    };

    void addNodes();
    void addLinks();
    void numberIslands();
    void forNodesNear(Vec2 point, const auto& visit) const;
    [[nodiscard]] bool isOpen(Vec2 point) const;
    [[nodiscard]] Vec2 openSpotNear(Vec2 point) const;
    [[nodiscard]] float toMouthFrom(Vec2 point) const;
    [[nodiscard]] std::vector<Index> islandsSeenFrom(Vec2 point) const;
    /// Appends the corners between the two, last first. False if there is no way.
    bool search(Vec2 from, Vec2 goal, std::vector<Waypoint>& way) const;
    void straighten(Vec2 from, std::vector<Waypoint>& way) const;

    std::shared_ptr<const StageMap> m_map;
    Walls m_solid;
    Grid m_grid;
    std::vector<Node> m_nodes; ///< The two mouths of each passage come first.
    Buckets m_nodesByCell;
    std::vector<std::vector<Link>> m_links; ///< By node.
};

} // namespace hearsay
