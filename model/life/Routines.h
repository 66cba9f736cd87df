#pragma once

#include "life/LifeContext.h"

namespace hearsay {

/// With nothing else to do, a being goes between home, the places near it and other people.
void keepRoutine(const LifeContext& life, BeingId being);

} // namespace hearsay
