#pragma once

#include "navigation/NavMesh.h"
#include "navigation/Way.h"

#include <tuple>

namespace hearsay {

/// The way to a goal of one's own, or to the nearest point to it that can be reached.
[[nodiscard]] Way findWay(const NavMesh& mesh, Vec2 from, Vec2 goal);

/// One search outward from a goal, shared by everybody who heads for it.
class GoalField {
public:
    /// Searches again only if the goal has moved far enough to matter.
    void aimAt(const NavMesh& mesh, Vec2 goal);

    /// Ends as near to the goal as the traveller's island allows.
    [[nodiscard]] Way wayFrom(const NavMesh& mesh, Vec2 from) const;

    [[nodiscard]] auto state() const { return std::tie(m_searchedFrom, m_goal, m_ends, m_links); }

    struct Link {
        float cost = 0;
        Vec2 entry; ///< Where the search came into the patch.
        PatchId next;
    };

private:
    void search(const NavMesh& mesh, Vec2 goal);

    Vec2 m_searchedFrom;
    Vec2 m_goal;
    std::vector<Spot> m_ends;  ///< By island.
    std::vector<Link> m_links; ///< By patch.
    std::vector<std::pair<float, PatchId>> m_frontier;
};

} // namespace hearsay
