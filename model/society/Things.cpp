#include "society/Things.h"

#include <algorithm>

namespace hearsay {

std::vector<ThingId> Things::of(PersonId person) const
{
    std::vector<ThingId> things;
    for (auto entry = m_byPerson.lower_bound({person, ThingId(0)}); entry != m_byPerson.end() && entry->first == person;
         ++entry)
        things.push_back(entry->second);
    return things;
}

void Things::set(ThingId thing, const ThingState& state)
{
    m_states.resize(std::max(m_states.size(), ordinalOf(thing) + 1));
    const ThingState before = std::exchange(m_states[ordinalOf(thing)], state);
    for (const PersonId person : {before.owner, before.holder})
        m_byPerson.erase({person, thing});
    for (const PersonId person : {state.owner, state.holder}) {
        if (person)
            m_byPerson.emplace(person, thing);
    }
}

} // namespace hearsay
