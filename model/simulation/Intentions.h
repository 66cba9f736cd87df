#pragma once

#include "simulation/Agenda.h"

namespace hearsay {

/// Lets a share of the beings decide where to go. A talk comes first, then an errand, then the lure, then routine.
void formIntentions(const Scene& scene);

} // namespace hearsay
