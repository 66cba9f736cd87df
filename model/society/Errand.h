#pragma once

#include "core/Time.h"
#include "society/Claim.h"

#include <optional>
#include <string>

namespace hearsay {

/// Somewhere a story sends someone. It outranks the lure for a bounded time.
struct Errand {
    enum class Kind : std::uint8_t { Seek, MeetInPrivate, Follow, Avoid, GoHome, GoTo };

    Kind kind = Kind::Seek;
    PersonId who;
    PersonId whom;
    std::string place;
    std::optional<Seconds> duration;
    MomentId cause;
};

inline constexpr std::array<std::string_view, 6> errandNames{"seeks",  "meets",     "follows",
                                                             "avoids", "goes home", "goes to"};

} // namespace hearsay
