#include "space/Walls.h"

namespace hearsay {

Walls::Walls(Vec2 extent, const std::vector<Segment>& edges)
    : m_grid(extent, 2), m_fineGrid(extent, 0.5F), m_nearWalls(m_fineGrid.cellCount() / 64 + 1)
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
    m_hasEdges.resize(m_grid.cellCount());
    for (std::size_t cell = 0; cell < m_grid.cellCount(); ++cell)
        m_hasEdges[cell] = !edgesIn(cell, cell).empty();
    for (const Segment& edge : edges)
        markAround(edge);
}

void Walls::markAround(const Segment& edge)
{
    // Piece by piece, or the box round a slanting wall would take in open ground.
    constexpr float piece = 2, mostPieces = 1000, roundingError = 0.01F;
    const Vec2 size = edge.bounds().size();
    const int pieces = 1 + static_cast<int>(std::min(std::min(size.x, size.y) / piece, mostPieces));
    const auto pointAt = [&](int index) {
        return mix(edge.from, edge.to, static_cast<float>(index) / static_cast<float>(pieces));
    };
    for (int i = 0; i < pieces; ++i) {
        const Box box = Segment{pointAt(i), pointAt(i + 1)}.bounds().grown(elbowRoom + roundingError);
        const int left = m_fineGrid.column(box.low.x), right = m_fineGrid.column(box.high.x);
        for (int row = m_fineGrid.row(box.low.y), lastRow = m_fineGrid.row(box.high.y); row <= lastRow; ++row) {
            const std::size_t first = m_fineGrid.cell(left, row), last = m_fineGrid.cell(right, row);
            constexpr std::uint64_t all = ~std::uint64_t{0};
            for (std::size_t word = first / 64; word <= last / 64; ++word)
                m_nearWalls[word] |= (word == first / 64 ? all << first % 64 : all)
                                     & (word == last / 64 ? all >> (63 - last % 64) : all);
        }
    }
}

bool Walls::isInTheOpen(Vec2 a, Vec2 b) const
{
    if (isWithin(a, b, 2 * elbowRoom))
        return isInTheOpen(mix(a, b, 0.5F));
    if (isWithin(a, b, 4 * elbowRoom))
        return isInTheOpen(mix(a, b, 0.25F)) && isInTheOpen(mix(a, b, 0.75F));
    return isWithin(a, b, 6 * elbowRoom) && isInTheOpen(mix(a, b, 0.5F)) && isInTheOpen(mix(a, b, 1.0F / 6))
           && isInTheOpen(mix(a, b, 5.0F / 6));
}

void Walls::prefetchNear(std::span<const Vec2> points, std::span<const std::size_t> chosen) const
{
    constexpr std::size_t fitTheCache = 32'768;
    if (m_edges.size() <= fitTheCache)
        return;
    for (const std::size_t index : chosen) {
        __builtin_prefetch(&m_nearWalls[m_fineGrid.cellAt(points[index]) / 64]);
        __builtin_prefetch(&m_firstEdgeOf[m_grid.cellAt(points[index])]);
    }
    for (const std::size_t index : chosen) {
        const std::span<const Segment> edges =
            isInTheOpen(points[index]) ? std::span<const Segment>() : edgesNear(points[index]);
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
    if (isInTheOpen(a, b))
        return false;
    // Whatever crosses a short line is near its middle.
    if (!isWithin(a, b, 1.9F * margin))
        return clearShare({a, b}) < 1;
    return std::ranges::any_of(edgesNear(mix(a, b, 0.5F)),
                               [line = Segment{a, b}](const Segment& edge) { return line.meets(edge).has_value(); });
}

Vec2 Walls::slide(const Segment& step, float radius) const
{
    if (radius < elbowRoom && isWithin(step.from, step.to, elbowRoom - radius) && isInTheOpen(step.from))
        return step.to;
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
