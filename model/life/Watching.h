#pragma once

#include "life/LifeContext.h"

namespace hearsay {

/// Notes who is in somebody's sight just now, and where.
void noteSightings(const LifeContext& life, PersonId watcher);

} // namespace hearsay
