#pragma once

#include "core/Grid.h"

namespace hearsay {

/// The exact edges of obstacles, for lines of sight and for keeping feet out of walls.
class Walls {
public:
    Walls(Vec2 extent, const std::vector<Segment>& edges);

    /// False where no wall is within `margin`, which is most of a stage, so callers can skip finer tests.
    [[nodiscard]] bool mayBeNear(Vec2 point) const { return m_hasEdges[m_grid.cellAt(point)]; }

    /// The share of the line that lies before the first wall: 1 if it is clear.
    [[nodiscard]] float clearShare(const Segment& line) const;
    [[nodiscard]] bool separate(Vec2 a, Vec2 b) const;

    /// Where a disc ends up when it tries to make a step. It slides along walls and never crosses one.
    [[nodiscard]] Vec2 slide(const Segment& step, float radius) const;

    /// A town's walls do not stay in the cache, so a pass asks ahead for those near the points that it has chosen.
    void prefetchNear(std::span<const Vec2> points, std::span<const std::size_t> chosen) const;

    static constexpr float margin = 0.6F;

private:
    static constexpr float elbowRoom = 0.34F;

    /// True only if no wall is within `elbowRoom`. It reads one bit, where the edges take several cache lines.
    [[nodiscard]] bool isInTheOpen(Vec2 point) const
    {
        const std::size_t cell = m_fineGrid.cellAt(point);
        return (m_nearWalls[cell / 64] >> cell % 64 & 1) == 0;
    }
    /// The same for all of a line. It gives up on a long one.
    [[nodiscard]] bool isInTheOpen(Vec2 a, Vec2 b) const;
    void markAround(const Segment& edge);
    [[nodiscard]] std::span<const Segment> edgesIn(std::size_t firstCell, std::size_t lastCell) const
    {
        return {m_edges.data() + m_firstEdgeOf[firstCell], m_edges.data() + m_firstEdgeOf[lastCell + 1]};
    }
    [[nodiscard]] std::span<const Segment> edgesNear(Vec2 point) const
    {
        const std::size_t cell = m_grid.cellAt(point);
        return edgesIn(cell, cell);
    }

    Grid m_grid;
    std::vector<Segment> m_edges;             ///< Cell by cell: each has its own copy of those near it.
    std::vector<std::uint32_t> m_firstEdgeOf; ///< By cell, and one more.
    std::vector<bool> m_hasEdges;             ///< By cell.
    Grid m_fineGrid;
    std::vector<std::uint64_t> m_nearWalls; ///< A bit for each fine cell.
};

} // namespace hearsay
