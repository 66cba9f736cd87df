#pragma once

#include "core/Grid.h"

namespace hearsay {

/// The exact edges of obstacles, for lines of sight and for keeping feet out of walls.
class Walls {
public:
    Walls(Vec2 extent, std::vector<Segment> edges);

    /// False where no wall is within `margin`, which is most of a stage, so callers can skip finer tests.
    [[nodiscard]] bool mayBeNear(Vec2 point) const { return !m_edgesByCell.inCell(m_grid.cellAt(point)).empty(); }

    /// The share of the line that lies before the first wall: 1 if it is clear.
    [[nodiscard]] float clearShare(const Segment& line) const;
    [[nodiscard]] bool separate(Vec2 a, Vec2 b) const { return clearShare({a, b}) < 1; }

    /// Where a disc ends up when it tries to make a step. It slides along walls and never crosses one.
    [[nodiscard]] Vec2 slide(const Segment& step, float radius) const;

    static constexpr float margin = 0.6F;

private:
    Grid m_grid;
    std::vector<Segment> m_edges;
    Buckets m_edgesByCell;
};

} // namespace hearsay
