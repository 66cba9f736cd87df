#pragma once

#include "life/Calls.h"
#include "life/LifeContext.h"

// What talks and errands come to where there are no bodies, and people meet only along their ties.

namespace hearsay {

/// What a call is, besides a chance to gossip.
enum class Meeting : std::uint8_t {
    Nothing,  ///< Nothing would notice it.
    Deed,     ///< A measure counts it.
    Occasion, ///< It is an event, and the two are near each other for as long as a talk lasts.
};

void payCall(const LifeContext& life, const Calls::Call& call, Meeting meeting);

/// Ends a meeting whose time is up, and goes on with an errand. False if the person has neither.
bool attendToMeetings(const LifeContext& life, PersonId person);

} // namespace hearsay
