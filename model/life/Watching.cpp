#include "life/Watching.h"

#include "society/Witnessing.h"

#include <algorithm>

namespace hearsay {

void noteSightings(const LifeContext& life, PersonId watcher)
{
    Society& society = life.society;
    if (!society.cast().notices(watcher))
        return;
    std::vector<PersonId> seen;
    life.perception.gatherNear(watcher, Sense::Sight, sorts::person, seen);
    std::erase_if(seen, [&](PersonId person) { return !society.cast().isOnStage(person); });
    std::ranges::sort(seen, {}, [&](PersonId person) {
        return std::pair(squaredLength(life.at(person) - life.at(watcher)), person);
    });
    seen.resize(std::min(seen.size(), society.tuning().memory.watchedAtOnce));
    const auto now = static_cast<float>(society.now());
    for (const PersonId person : seen) {
        const Place* place = placeAround(society, life.perception, person);
        society.sightingsToChange().note(
            watcher, {person, place != nullptr ? society.cast().find(place->id, sorts::place) : SubjectId(), now, now},
            society.tuning().memory.mostSightings());
    }
}

} // namespace hearsay
