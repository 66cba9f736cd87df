#include "space/Walls.h"

namespace hearsay {

Walls::Walls(Vec2 extent, const std::vector<Segment>& edges) : m_grid(extent, 2)
{
    const float reach = m_grid.cellSize() * 0.71F + margin;
    Buckets byCell;
    byCell.fill(m_grid.cellCount(), [&](const auto& put) {
        for (std::size_t i = 0; i < edges.size(); ++i) {
            m_grid.forCellsIn(edges[i].bounds().grown(margin), [&](int column, int row) {
                const Vec2 centre = m_grid.centreOf(column, row);
                if (isWithin(centre, edges[i].nearestTo(centre), reach))
                    put(m_grid.cell(column, row), i);
            });
        }
    });
    m_edges.reserve(byCell.items().size());
    for (const std::uint32_t edge : byCell.items())
        m_edges.push_back(edges[edge]);
    for (std::size_t cell = 0; cell <= m_grid.cellCount(); ++cell)
        m_firstEdgeOf.push_back(static_cast<std::uint32_t>(byCell.startOf(cell)));
}

void Walls::prefetchNear(std::span<const Vec2> points, std::span<const std::size_t> chosen) const
{
    constexpr std::size_t fitTheCache = 32'768;
    if (m_edges.size() <= fitTheCache)
        return;
    for (const std::size_t index : chosen)
        __builtin_prefetch(&m_firstEdgeOf[m_grid.cellAt(points[index])]);
    for (const std::size_t index : chosen) {
        const std::span<const Segment> edges = edgesNear(points[index]);
        for (std::size_t edge = 0; edge < edges.size(); edge += 4)
            __builtin_prefetch(&edges[edge]);
    }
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
        for (const Segment& edge : edgesIn(first, last)) {
            if (const auto met = line.meets(edge))
                share = std::min({share, *met, 0.9999F});
        }
        enteredAt = leftAt;
    }
    return share;
}

bool Walls::separate(Vec2 a, Vec2 b) const
{
    // Whatever crosses a short line is near its middle.
    if (!isWithin(a, b, 1.9F * margin))
        return clearShare({a, b}) < 1;
    return std::ranges::any_of(edgesNear(mix(a, b, 0.5F)),
                               [line = Segment{a, b}](const Segment& edge) { return line.meets(edge).has_value(); });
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
    for (const Segment& edge : edgesNear(at)) {
        const Vec2 nearest = edge.nearestTo(at);
        if (isWithin(at, nearest, radius))
            at = nearest + direction(at - nearest) * radius;
    }
    return separate(step.from, at) ? step.from : at;
}

} // namespace hearsay
