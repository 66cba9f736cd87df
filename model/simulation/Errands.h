#pragma once

#include "simulation/Agenda.h"

namespace hearsay {

/// Puts a story's errand in line. It takes the place of a mere visit, and waits behind other errands.
void assignErrand(const Scene& scene, const Errand& errand);

/// Steers a person on the task in hand, and ends it when it is done or its time is up.
void pursueTask(const Scene& scene, PersonId person);

} // namespace hearsay
