#pragma once

#include "life/LifeContext.h"

namespace hearsay {

/// Ends a mere visit or a stroll when the schedule or the night calls.
void heedClock(const LifeContext& life, BeingId being);

/// Takes a being where the schedule has it, or at night home to sleep. False if the clock asks nothing of it.
bool keepHours(const LifeContext& life, BeingId being);

} // namespace hearsay
