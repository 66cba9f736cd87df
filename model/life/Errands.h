#pragma once

#include "life/LifeContext.h"

namespace hearsay {

/// Puts a story's errand in line. It takes the place of a mere visit, and waits behind other errands.
void assignErrand(const LifeContext& life, const Errand& errand);

/// Steers a person on the task in hand, and ends it when it is done or its time is up.
void pursueTask(const LifeContext& life, PersonId person);

/// By other means than walking. `advance` says whether the task is done.
void pursueTask(const LifeContext& life, PersonId person, bool (*advance)(const LifeContext&, Task&));

} // namespace hearsay
