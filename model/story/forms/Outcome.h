#pragma once

#include "society/Claim.h"

#include <string>
#include <vector>

namespace hearsay {

/// One thing that a story changed.
struct Outcome {
    enum class Kind : std::uint8_t { Number, Strength, Link, Unlink, Event, Belief, Doubt, Errand, Want, Group };

    Kind kind = Kind::Number;
    std::string name; ///< Of the number, the kind, the event, the errand, or the way in which a belief came.
    std::vector<PersonId> people;
    float before = 0;
    float after = 0;
    std::optional<Claim> claim;
    std::optional<EventId> event;
    bool isSecret = false;
};

inline constexpr std::array<std::string_view, 10> outcomeNames{"number", "strength", "link",   "unlink", "event",
                                                               "belief", "doubt",    "errand", "want",   "group"};

} // namespace hearsay
