#pragma once

#include "scenario/Clock.h"
#include "society/Cast.h"
#include "space/StageMap.h"

#include <map>
#include <optional>
#include <vector>

namespace hearsay {

struct Scenario;

/// The schedule, by person. It never changes, so snapshots share it.
class Timetable {
public:
    struct Post {
        Hours hours;
        PlaceId place;
        std::optional<Vec2> seat;
    };

    Timetable(const Scenario& scenario, const Cast& cast, const StageMap& map);

    /// Unset if they are free. Of two entries for one time, the earlier in the schedule counts.
    [[nodiscard]] std::optional<Post> postOf(PersonId person, Minutes time) const;

private:
    struct Entry {
        Hours hours;
        PlaceId place;
        std::vector<bool> holdsFor; ///< By person.
        std::map<PersonId, Vec2> seats;
    };

    std::vector<Entry> m_entries;
};

} // namespace hearsay
