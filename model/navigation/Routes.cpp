#include "navigation/Routes.h"

#include <recastnavigation/DetourNavMeshQuery.h>

#include <limits>

namespace hearsay {
namespace {

using DetourPoint = std::array<float, 3>;

DetourPoint toDetour(Vec2 point)
{
    return {point.x, 0, point.y};
}

/// Detour's queries and their buffers. Each thread has one, so finding a way allocates nothing.
class Pathfinder {
public:
    static Pathfinder& on(const NavMesh& mesh)
    {
        thread_local Pathfinder pathfinder;
        // A search clears its buffers, so they are no larger than this mesh can need.
        constexpr std::size_t nodesToAPatch = 4, fewestNodes = 64;
        const std::size_t nodes = std::min<std::size_t>(fewestNodes + nodesToAPatch * mesh.patches().size(), mostNodes);
        if (pathfinder.m_query.getAttachedNavMesh() != &mesh.detour() || pathfinder.m_corridor.size() < nodes) {
            pathfinder.m_corridor.resize(std::max(pathfinder.m_corridor.size(), nodes));
            pathfinder.m_query.init(&mesh.detour(), pathfinder.room());
        }
        pathfinder.m_mesh = &mesh;
        return pathfinder;
    }

    [[nodiscard]] bool isStraight(const Spot& from, Vec2 to) const
    {
        dtRaycastHit hit{};
        m_query.raycast(refOf(from.patch), toDetour(from.at).data(), toDetour(to).data(), &m_filter, 0, &hit);
        return hit.t > 0.999F; // A ray to a corner ends on the mesh's very edge.
    }

    Way search(const Spot& from, const Spot& goal)
    {
        int count = 0;
        m_query.findPath(refOf(from.patch), refOf(goal.patch), toDetour(from.at).data(), toDetour(goal.at).data(),
                         &m_filter, m_corridor.data(), &count, room());
        return straighten(from, goal.at, count);
    }

    /// As far as the goal, or the first passage.
    Way follow(const Spot& from, Vec2 goal, std::span<const GoalField::Link> links)
    {
        int count = 0;
        for (PatchId patch = from.patch; patch && count < room(); patch = links[patch.index()].next) {
            m_corridor[count++] = refOf(patch);
            const GoalField::Link& link = links[patch.index()];
            for (const Leap& leap : m_mesh->leapsFrom(patch)) {
                if (leap.from.at == link.entry && leap.to.patch == link.next)
                    return straighten(from, leap.from.at, count, link.cost);
            }
        }
        return straighten(from, goal, count);
    }

private:
    static constexpr int mostNodes = 65'535; // Detour's own ceiling. Smaller buffers lose long paths.
    static constexpr int mostCorners = 4'096;

    [[nodiscard]] int room() const { return static_cast<int>(m_corridor.size()); }
    [[nodiscard]] dtPolyRef refOf(PatchId patch) const { return (*m_mesh)[patch].detourRef; }

    Way straighten(const Spot& from, Vec2 goal, int corridorLength, std::optional<float> further = {})
    {
        int count = 0;
        m_query.findStraightPath(toDetour(from.at).data(), toDetour(goal).data(), m_corridor.data(), corridorLength,
                                 m_points.data(), nullptr, nullptr, &count, mostCorners);
        m_corners.clear();
        for (std::size_t i = 1; i < static_cast<std::size_t>(count); ++i)
            m_corners.push_back({m_points[3 * i], m_points[3 * i + 2]});
        if (m_corners.empty())
            m_corners.push_back(from.at);
        if (further)
            m_corners.back() = goal;
        // The funnel keeps to its corridor, and so may bend in the open, where tiles meet.
        std::size_t first = 0;
        while (first + 2 < m_corners.size() && isStraight(from, m_corners[first + 1]))
            ++first;
        return Way(std::span(m_corners).subspan(first), further);
    }

    Pathfinder() { m_corners.reserve(mostCorners); }

    const NavMesh* m_mesh = nullptr;
    dtNavMeshQuery m_query;
    dtQueryFilter m_filter;
    std::vector<dtPolyRef> m_corridor;
    std::vector<float> m_points = std::vector<float>(std::size_t{3} * mostCorners);
    std::vector<Vec2> m_corners;
};

} // namespace

Way findWay(const NavMesh& mesh, Vec2 from, Vec2 goal)
{
    Pathfinder& pathfinder = Pathfinder::on(mesh);
    const Spot start = mesh.nearest(from);
    const Spot end = mesh.nearest(goal, mesh[start.patch].island);
    if (pathfinder.isStraight(start, end.at))
        return Way({&end.at, 1});
    if (!mesh.hasPassages())
        return pathfinder.search(start, end);
    GoalField field; // Detour knows nothing of passages.
    field.aimAt(mesh, goal);
    return field.wayFrom(mesh, from);
}

void GoalField::aimAt(const NavMesh& mesh, Vec2 goal)
{
    constexpr float tolerance = 1;
    if (!m_links.empty() && goal == m_goal)
        return;
    m_goal = goal;
    if (!m_links.empty() && isWithin(goal, m_searchedFrom, tolerance)) {
        const Spot spot = mesh.nearest(goal);
        if (Spot& end = m_ends[mesh[spot.patch].island.index()]; spot.patch == end.patch) {
            end = spot;
            return;
        }
    }
    search(mesh, goal);
}

// Dijkstra's search, but a patch costs what its nearest doorway does, since patches are too large to have one position.
void GoalField::search(const NavMesh& mesh, Vec2 goal)
{
    m_searchedFrom = goal;
    m_ends.assign(mesh.islandCount(), {});
    for (std::size_t i = 0; i < mesh.patches().size(); ++i) {
        const Spot spot = mesh.nearestIn(PatchId(i), goal);
        Spot& end = m_ends[mesh[spot.patch].island.index()];
        if (!end.patch || squaredLength(spot.at - goal) < squaredLength(end.at - goal))
            end = spot;
    }

    m_links.assign(mesh.patches().size(), {std::numeric_limits<float>::infinity()});
    m_frontier.reserve(2 * m_links.size());
    const auto reach = [&](PatchId patch, const Link& link) {
        if (link.cost >= m_links[patch.index()].cost)
            return;
        m_links[patch.index()] = link;
        m_frontier.emplace_back(link.cost, patch);
        std::ranges::push_heap(m_frontier, std::greater());
    };
    for (const Spot& end : m_ends)
        reach(end.patch, {0, end.at});
    while (!m_frontier.empty()) {
        std::ranges::pop_heap(m_frontier, std::greater());
        const auto [cost, patch] = m_frontier.back();
        m_frontier.pop_back();
        const Link here = m_links[patch.index()];
        if (cost > here.cost)
            continue;
        for (const Portal& portal : mesh[patch].portals) {
            const Vec2 entry = portal.edge.nearestTo(here.entry);
            reach(portal.to, {cost + distance(here.entry, entry), entry, patch});
        }
        constexpr float flight = 4; // Metres. Nobody counts as having arrived while they are on the wrong side.
        for (const Leap& leap : mesh.leapsFrom(patch))
            reach(leap.to.patch, {cost + distance(here.entry, leap.from.at) + flight, leap.to.at, patch});
    }
}

Way GoalField::wayFrom(const NavMesh& mesh, Vec2 from) const
{
    Pathfinder& pathfinder = Pathfinder::on(mesh);
    const Spot start = mesh.nearest(from);
    const Vec2 end = m_ends[mesh[start.patch].island.index()].at;
    if (pathfinder.isStraight(start, end))
        return Way({&end, 1});
    return pathfinder.follow(start, end, m_links);
}

} // namespace hearsay
