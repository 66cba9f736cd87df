#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// Makes an event happen where its actor stands, in front of whoever is there to notice. What the actor says in it is
/// a lie unless they believe it.
EventPtr enact(Society& society, const Whereabouts& whereabouts, Event event, Discretion discretion, MomentId cause);

/// Makes a deed of an event whose witnesses are already known, and beliefs of it in all who noticed.
void takeIn(Society& society, const Event& event);

/// The id of the place where someone is, or is close to.
[[nodiscard]] Word placeOf(Society& society, const Whereabouts& whereabouts, PersonId person);

} // namespace hearsay
