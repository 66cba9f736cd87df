#pragma once

#include "core/Time.h"
#include "society/ActTable.h"
#include "society/Claim.h"
#include "society/Event.h"

#include <optional>
#include <string>

namespace hearsay {

/// Somewhere a story sends someone. It outranks the lure for a bounded time.
struct Errand {
    Verb kind = Verb::Seek;
    PersonId who;
    SubjectId whom; ///< Or the thing to fetch.
    std::string place;
    std::optional<Seconds> duration;
    MomentId cause;
    Discretion discretion = Discretion::Openly; ///< With which a thing is taken.
    bool isStanding = false;                    ///< A plot gives it again and again, until the two have met.
};

} // namespace hearsay
