#include "navigation/Walls.h"

namespace hearsay {

Walls::Walls(Vec2 extent, std::vector<Segment> edges) : m_grid(extent, 2), m_edges(std::move(edges))
{
    const float reach = m_grid.cellSize() * 0.71F + margin;
    m_edgesByCell.fill(m_grid.cellCount(), [&](const auto& put) {
        for (std::size_t i = 0; i < m_edges.size(); ++i) {
            m_grid.forCellsIn(m_edges[i].bounds().grown(margin), [&](int column, int row) {
                const Vec2 centre = m_grid.centreOf(column, row);
                if (isWithin(centre, m_edges[i].nearestTo(centre), reach))
                    put(m_grid.cell(column, row), i);
            });
        }
    });
}

float Walls::clearShare(const Segment& line) const
{
    const auto [top, bottom] = std::minmax(line.from, line.to, [](Vec2 a, Vec2 b) { return a.y < b.y; });
    const int lastRow = m_grid.row(bottom.y);
    float share = 1;
    float enteredAt = top.x;
    for (int row = m_grid.row(top.y); row <= lastRow; ++row) {
        const float rowBottom = static_cast<float>(row + 1) * m_grid.cellSize();
        const float leftAt = row == lastRow ? bottom.x : mix(top.x, bottom.x, (rowBottom - top.y) / (bottom.y - top.y));
        const std::size_t first = m_grid.cell(m_grid.column(std::min(enteredAt, leftAt)), row);
        const std::size_t last = m_grid.cell(m_grid.column(std::max(enteredAt, leftAt)), row);
        for (const std::uint32_t edge : m_edgesByCell.inCells(first, last)) {
            if (const auto met = line.meets(m_edges[edge]))
                share = std::min({share, *met, 0.9999F});
        }
        enteredAt = leftAt;
    }
    return share;
}

Vec2 Walls::slide(const Segment& step, float radius) const
{
    const float stride = distance(step.from, step.to);
    if (stride < margin - radius && !mayBeNear(step.from))
        return step.to;
    Vec2 at = step.to;
    if (stride > radius / 2) { // A long stride could land past a thin wall, and be pushed out on the wrong side.
        if (const float share = clearShare(step); share < 1)
            at = mix(step.from, step.to, share * 0.9F);
    }
    for (const std::uint32_t edge : m_edgesByCell.inCell(m_grid.cellAt(at))) {
        const Vec2 nearest = m_edges[edge].nearestTo(at);
        if (isWithin(at, nearest, radius))
            at = nearest + direction(at - nearest) * radius;
    }
    return separate(step.from, at) ? step.from : at;
}

} // namespace hearsay
