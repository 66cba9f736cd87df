#include "simulation/StageView.h"

namespace hearsay {

StageView::StageView(const Crowd& crowd, const Roster& roster, const SocietySettings& settings)
    : m_crowd(crowd), m_roster(roster), m_settings(settings)
{
}

bool StageView::isClear(Vec2 a, Vec2 b, float range) const
{
    // The same line is tested whoever looks, so that a grazed corner hides both from each other or neither.
    return isWithin(a, b, range)
           && !(a.x < b.x ? m_crowd.terrain().opaque().separate(a, b) : m_crowd.terrain().opaque().separate(b, a));
}

bool StageView::perceives(PersonId a, PersonId b, Sense sense) const
{
    return a != b && isClear(at(a), at(b), rangeOf(sense));
}

void StageView::gatherAt(Vec2 point, float range, std::vector<PersonId>& found) const
{
    constexpr float longestStride = 1; // Bodies have moved since they were sorted into cells.
    const Beings& beings = m_crowd.beings();
    m_crowd.neighbourhood().forEachAround(point, range + longestStride, [&](BeingId being) {
        if (m_roster[being] && isClear(point, beings.position[being.index()], range) && beings.isOnStage(being.index()))
            found.push_back(m_roster[being]);
    });
}

void StageView::gatherAround(PersonId person, Sense sense, std::vector<PersonId>& found) const
{
    const auto earlier = std::ssize(found);
    gatherAt(at(person), rangeOf(sense), found);
    found.erase(std::remove(found.begin() + earlier, found.end(), person), found.end());
}

const Place* StageView::placeNear(PersonId person) const
{
    const PlaceId nearest = m_crowd.terrain().nearestPlace(at(person));
    return nearest ? &m_crowd.terrain().place(nearest) : nullptr;
}

bool StageView::isAt(PersonId person, std::string_view place) const
{
    const PlaceId id = m_crowd.terrain().placeCalled(place);
    return id && isWithin(at(person), m_crowd.terrain().place(id).at, m_crowd.terrain().place(id).radius);
}

} // namespace hearsay
