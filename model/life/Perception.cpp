#include "life/Perception.h"

#include <algorithm>

namespace hearsay {
namespace {

/// About a cell to a person, so that clearing the grid never costs more than the cast does.
Grid gridFor(Vec2 extent, std::size_t people)
{
    constexpr float smallestCell = 2;
    return {extent, std::max(smallestCell, std::sqrt(extent.x * extent.y / static_cast<float>(people + 1)))};
}

} // namespace

Perception::Perception(const StageMap& map, const SocietySettings& settings, const Cast& cast, const Roster& roster,
                       std::span<const Vec2> positions)
    : m_map(map), m_settings(settings), m_cast(cast), m_roster(roster), m_positions(positions),
      m_grid(gridFor(map.stage().extent(), cast.size()))
{
    m_peopleByCell.fill(m_grid.cellCount(), [&](const auto& put) {
        for (std::size_t i = 0; i < cast.size(); ++i)
            put(m_grid.cellAt(at(PersonId(i))), i);
    });
}

bool Perception::isClear(Vec2 a, Vec2 b, float range) const
{
    // The same line is tested whoever looks, so that a grazed corner hides both from each other or neither.
    return isWithin(a, b, range) && !(a.x < b.x ? m_map.opaque().separate(a, b) : m_map.opaque().separate(b, a));
}

bool Perception::perceives(PersonId a, PersonId b, Sense sense) const
{
    return a != b && isClear(at(a), at(b), rangeOf(sense));
}

void Perception::gatherAt(Vec2 point, float range, std::vector<PersonId>& found) const
{
    const int left = m_grid.column(point.x - range);
    const int right = m_grid.column(point.x + range);
    for (int row = m_grid.row(point.y - range), lastRow = m_grid.row(point.y + range); row <= lastRow; ++row) {
        for (const std::uint32_t index : m_peopleByCell.inCells(m_grid.cell(left, row), m_grid.cell(right, row))) {
            if (const PersonId person(index); isClear(point, at(person), range) && m_cast.isOnStage(person))
                found.push_back(person);
        }
    }
}

void Perception::gatherAround(PersonId person, Sense sense, std::vector<PersonId>& found) const
{
    const auto earlier = std::ssize(found);
    gatherAt(at(person), rangeOf(sense), found);
    found.erase(std::remove(found.begin() + earlier, found.end(), person), found.end());
}

const Place* Perception::placeNear(PersonId person) const
{
    const PlaceId nearest = m_map.nearestPlace(at(person));
    return nearest ? &m_map.place(nearest) : nullptr;
}

bool Perception::isAt(PersonId person, std::string_view place) const
{
    const PlaceId id = m_map.placeCalled(place);
    return id && isWithin(at(person), m_map.place(id).at, m_map.place(id).radius);
}

} // namespace hearsay
