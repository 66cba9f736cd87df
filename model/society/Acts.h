#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// Does one of the things that change the world: `take`, `give`, `drop`, `hide`, `die`, `depart`, `arrive` or `ask`.
/// Null if it cannot be done, as when somebody gives what they do not have.
EventPtr perform(Society& society, const Whereabouts& whereabouts, const Claim& act, Discretion discretion,
                 MomentId cause);

/// Somebody turns up a hidden thing, which then lies in the open.
void turnUp(Society& society, const Whereabouts& whereabouts, PersonId finder, ThingId thing, MomentId cause);

/// Whoever sees the body for the first time finds it, unless they saw the death.
void findBody(Society& society, const Whereabouts& whereabouts, PersonId body);

} // namespace hearsay
