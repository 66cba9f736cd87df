#include "space/Ways.h"

#include <queue>
#include <utility>

namespace hearsay {
namespace {

constexpr float berth = 0.38F;   ///< Metres, at which a corner is rounded.
constexpr float whisker = 0.22F; ///< No way comes nearer to a corner, so none slips through a chink.
constexpr float offTheWall = 0.25F;
constexpr float longestLink = 16; ///< This keeps the graph of a large stage sparse.
constexpr float spacing = 10;     ///< Of the nodes that stand along long walls and in the open, to be within that.
constexpr float leapLength = 4;   ///< What a passage counts as.
constexpr float endless = std::numeric_limits<float>::infinity();

/// Calls `visit(edge, outward)` for each side of an outline, whichever way it is wound.
void forEachSide(const Outline& outline, const auto& visit)
{
    float winding = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        winding += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (const Segment edge = edgeOf(outline, i); edge.from != edge.to)
            visit(edge, rightOf(direction(edge.to - edge.from)) * (winding > 0 ? -1.0F : 1.0F));
    }
}

/// Calls `visit(corner, outward, slant)` for each corner that juts out.
void forEachCorner(const Outline& outline, const auto& visit)
{
    Vec2 before;
    forEachSide(outline, [&](const Segment& edge, Vec2) { before = direction(edge.to - edge.from); });
    forEachSide(outline, [&](const Segment& edge, Vec2 outward) {
        const Vec2 along = direction(edge.to - edge.from);
        if (const Vec2 jut = std::exchange(before, along) - along; dot(jut, outward) > 1e-4F)
            visit(edge.from, direction(jut), length(jut) / 2);
    });
}

Walls wallsWithWhiskers(const Stage& stage)
{
    std::vector<Segment> edges;
    for (const Obstacle& obstacle : stage.obstacles) {
        addEdges(edges, obstacle.outline);
        // Each is rooted a little way in, to leave no gap between itself and its corner.
        forEachCorner(obstacle.outline, [&](Vec2 corner, Vec2 outward, float) {
            edges.push_back({corner - outward * 0.01F, corner + outward * whisker});
        });
    }
    return {stage.extent(), edges};
}

Vec2 keptOn(const Stage& stage, Vec2 point)
{
    const auto within = [](float metres, float side) {
        return std::max(std::min(metres, side - offTheWall / 2), offTheWall / 2);
    };
    return {within(point.x, stage.width), within(point.y, stage.height)};
}

} // namespace

Ways::Ways(std::shared_ptr<const StageMap> map)
    : m_map(std::move(map)), m_solid(wallsWithWhiskers(m_map->stage())),
      m_grid(m_map->stage().extent(), longestLink / 2)
{
    if (!m_map->stage().obstacles.empty())
        addNodes();
    m_nodesByCell.fill(m_grid.cellCount(), [&](const auto& put) {
        for (std::size_t i = 0; i < m_nodes.size(); ++i)
            put(m_grid.cellAt(m_nodes[i].at), i);
    });
    if (!m_nodes.empty())
        addLinks();
    numberIslands();
}

bool Ways::isOpen(Vec2 point) const
{
    return keptOn(m_map->stage(), point) == point && !m_map->isBlocked(point);
}

Vec2 Ways::openSpotNear(Vec2 point) const
{
    return m_map->openSpotNear(keptOn(m_map->stage(), point));
}

float Ways::toMouthFrom(Vec2 point) const
{
    float least = endless;
    for (const Node& mouth : std::span(m_nodes).first(2 * m_map->stage().passages.size()))
        least = std::min(least, distance(point, mouth.at));
    return least;
}

void Ways::addNodes()
{
    const Stage& stage = m_map->stage();
    for (const Passage& passage : stage.passages) {
        m_nodes.push_back({openSpotNear(passage.from)});
        m_nodes.push_back({openSpotNear(passage.to)});
    }
    const auto add = [&](const Node& node) {
        if (isOpen(node.at))
            m_nodes.push_back(node);
    };
    const auto spread = [](float metres, const auto& visit) {
        const int count = static_cast<int>(metres / spacing) + 1;
        for (int i = 0; i < count; ++i)
            visit((static_cast<float>(i) + 0.5F) / static_cast<float>(count));
    };
    for (const Obstacle& obstacle : stage.obstacles) {
        forEachCorner(obstacle.outline,
                      [&](Vec2 corner, Vec2 outward, float slant) { add({corner + outward * berth, outward, slant}); });
        forEachSide(obstacle.outline, [&](const Segment& edge, Vec2 outward) {
            if (const float metres = distance(edge.from, edge.to); metres > spacing)
                spread(metres, [&](float share) { add({mix(edge.from, edge.to, share) + outward * offTheWall}); });
        });
    }
    spread(stage.height, [&](float down) {
        spread(stage.width, [&](float across) { add({{across * stage.width, down * stage.height}}); });
    });
    for (Node& node : m_nodes)
        node.toMouth = toMouthFrom(node.at);
}

void Ways::forNodesNear(Vec2 point, const auto& visit) const
{
    m_grid.forCellsIn(Box{point, point}.grown(longestLink), [&](int column, int row) {
        for (const Index node : m_nodesByCell.inCell(m_grid.cell(column, row))) {
            if (isWithin(point, m_nodes[node].at, longestLink))
                visit(node);
        }
    });
}

void Ways::addLinks()
{
    m_links.resize(m_nodes.size());
    const auto join = [&](Index one, Index other, float length, bool isLeap) {
        m_links[one].push_back({other, length, isLeap});
        m_links[other].push_back({one, length, isLeap});
    };
    for (Index mouth = 0; mouth < 2 * m_map->stage().passages.size(); mouth += 2)
        join(mouth, mouth + 1, leapLength, true);
    // A shortest way only grazes the corners that it turns at, so most links between corners would never be used.
    const auto grazes = [](const Node& one, const Node& other) {
        constexpr float leeway = 1.5F * berth;
        const Vec2 line = other.at - one.at;
        return one.slant == 1 || other.slant == 1
               || std::abs(dot(line, one.outward)) <= one.slant * length(line) + leeway;
    };
    for (Index one = 0; one < m_nodes.size(); ++one) {
        forNodesNear(m_nodes[one].at, [&](Index other) {
            const Node& a = m_nodes[one];
            const Node& b = m_nodes[other];
            if (one < other && grazes(a, b) && grazes(b, a) && !m_solid.separate(a.at, b.at))
                join(one, other, distance(a.at, b.at), false);
        });
    }
}

void Ways::numberIslands()
{
    for (Index first = 0; first < m_nodes.size(); ++first) {
        for (std::vector<Index> reached{first}; !reached.empty();) {
            const Index node = reached.back();
            reached.pop_back();
            if (m_nodes[node].island != 0)
                continue;
            m_nodes[node].island = first + 1;
            for (const Link& link : m_links[node])
                reached.push_back(link.to);
        }
    }
}

std::vector<Ways::Index> Ways::islandsSeenFrom(Vec2 point) const
{
    std::vector<Index> islands;
    forNodesNear(point, [&](Index node) {
        if (std::ranges::count(islands, m_nodes[node].island) == 0 && !m_solid.separate(point, m_nodes[node].at))
            islands.push_back(m_nodes[node].island);
    });
    return islands;
}

/// A*. Whether a first leg is clear is asked only when its turn comes, as most never have one.
bool Ways::search(Vec2 from, Vec2 goal, std::vector<Waypoint>& way) const
{
    constexpr Index outset = std::numeric_limits<Index>::max();
    struct Step {
        float estimate = 0;
        Index node = 0;
        Index previous = outset;
        float gone = 0;
        bool isLeap = false;

        auto operator<=>(const Step&) const = default; // A total order, so that every platform's heap agrees.
    };
    const float byPassage = toMouthFrom(goal) + leapLength;
    const auto stepTo = [&](Index node, Index previous, float gone, bool isLeap) {
        const float left = std::min(distance(m_nodes[node].at, goal), m_nodes[node].toMouth + byPassage);
        return Step{gone + left, node, previous, gone, isLeap};
    };
    const std::vector<Index> islands = islandsSeenFrom(goal);
    std::vector<Step> firstSteps;
    forNodesNear(from, [&](Index node) {
        if (std::ranges::count(islands, m_nodes[node].island) > 0)
            firstSteps.push_back(stepTo(node, outset, distance(from, m_nodes[node].at), false));
    });
    std::priority_queue<Step, std::vector<Step>, std::greater<>> open({}, std::move(firstSteps));
    std::vector<Step> taken(m_nodes.size(), {.gone = endless});
    std::vector<bool> isSettled(m_nodes.size());
    while (!open.empty()) {
        const Step step = open.top();
        open.pop();
        const Vec2 at = m_nodes[step.node].at;
        if (isSettled[step.node] || (step.previous == outset && m_solid.separate(from, at)))
            continue;
        isSettled[step.node] = true;
        taken[step.node] = step;
        if (isWithin(at, goal, longestLink) && !m_solid.separate(at, goal)) {
            for (Index node = step.node; node != outset; node = taken[node].previous)
                way.push_back({.at = m_nodes[node].at, .isLeap = taken[node].isLeap});
            return true;
        }
        for (const auto& [next, length, isLeap] : m_links[step.node]) {
            if (step.gone + length < taken[next].gone)
                open.push(taken[next] = stepTo(next, step.node, step.gone + length, isLeap));
        }
    }
    return false;
}

void Ways::straighten(Vec2 from, std::vector<Waypoint>& way) const
{
    for (std::size_t i = way.size() - 1; i > 0; --i) {
        if (way[i].isLeap || way[i - 1].isLeap || m_solid.separate(from, way[i - 1].at))
            from = way[i].at;
        else
            way.erase(way.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void Ways::find(Vec2 from, Vec2 goal, std::vector<Waypoint>& way) const
{
    const Vec2 start = openSpotNear(from);
    way.assign({Waypoint{openSpotNear(goal)}});
    if (const Vec2 end = way.front().at; m_solid.separate(start, end)) {
        if (search(start, end, way)) {
            straighten(start, way);
        } else {
            const float clear = m_solid.clearShare({start, end}) * distance(start, end);
            way.front().at = start + direction(end - start) * std::max(0.0F, clear - berth);
        }
    }
    if (start != from) // A game may leave somebody in a wall, or off the stage.
        way.push_back({.at = start, .isLeap = true});
    for (std::size_t i = 1; i < way.size(); ++i)
        way[i].beyond = way[i - 1].beyond + (way[i - 1].isLeap ? leapLength : distance(way[i].at, way[i - 1].at));
}

} // namespace hearsay
