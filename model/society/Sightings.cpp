#include "society/Sightings.h"

#include <algorithm>
#include <ranges>

namespace hearsay {

const Sighting* Sightings::find(PersonId who, PersonId saw, SubjectId place, float since) const
{
    for (const Sighting& sighting : of(who) | std::views::reverse) {
        if (sighting.to < since)
            break;
        if ((!saw || sighting.saw == saw) && (!place || sighting.place == place))
            return &sighting;
    }
    return nullptr;
}

void Sightings::note(PersonId who, const Sighting& sighting, std::size_t capacity)
{
    constexpr float glance = 2.5F; // Seconds out of sight that do not break a stretch.
    m_byPerson.resize(std::max(m_byPerson.size(), who.index() + 1));
    std::vector<Sighting>& seen = m_byPerson[who.index()];
    Sighting whole = sighting;
    if (const Sighting* last = find(who, sighting.saw, {}, sighting.from - glance);
        last != nullptr && last->place == sighting.place) {
        whole.from = std::min(last->from, sighting.from);
        seen.erase(seen.begin() + (last - seen.data()));
    }
    for (; seen.size() >= capacity; seen.erase(seen.begin())) {
        if (areLogged)
            m_forgotten.emplace_back(who, seen.front());
    }
    seen.insert(std::ranges::upper_bound(seen, whole.to, {}, &Sighting::to), whole);
}

} // namespace hearsay
