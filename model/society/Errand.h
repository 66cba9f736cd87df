#pragma once

#include "core/Time.h"
#include "society/Claim.h"
#include "society/Event.h"

#include <optional>
#include <string>

namespace hearsay {

/// Somewhere a story sends someone. It outranks the lure for a bounded time.
struct Errand {
    enum class Kind : std::uint8_t { Seek, MeetInPrivate, Follow, Avoid, GoHome, GoTo, Fetch, Search };

    Kind kind = Kind::Seek;
    PersonId who;
    SubjectId whom; ///< Or the thing to fetch.
    std::string place;
    std::optional<Seconds> duration;
    MomentId cause;
    Discretion discretion = Discretion::Openly; ///< With which a thing is taken.
};

inline constexpr std::array<std::string_view, 8> errandNames{"seeks",     "meets",   "follows", "avoids",
                                                             "goes home", "goes to", "fetches", "searches"};

} // namespace hearsay
