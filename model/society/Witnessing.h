#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// Makes an event happen where its actor stands, in front of whoever is there to notice. What the actor says in it is
/// a lie unless they believe it.
EventPtr enact(Society& society, const Whereabouts& whereabouts, Event event, Discretion discretion, MomentId cause);

/// Whether an event may happen: its actor is there to do it, and the guard allows it.
[[nodiscard]] bool canHappen(const Society& society, const Event& event);

/// Makes a deed of an event whose witnesses are already known, and beliefs of it in all who noticed.
void takeIn(Society& society, const Event& event);
/// Only the part of that which goes on in minds.
void notice(Society& society, const Event& event);

/// The place where someone is, or is close to. One is close to a room only in its doorway.
[[nodiscard]] const Place* placeAround(const Society& society, const Whereabouts& whereabouts, SubjectId subject);
/// Its id.
[[nodiscard]] Word placeOf(Society& society, const Whereabouts& whereabouts, PersonId person);

} // namespace hearsay
