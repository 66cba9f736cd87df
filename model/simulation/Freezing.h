#pragma once

#include "simulation/Simulation.h"

namespace hearsay {

/// A scenario that starts where a run stands: its people and where they are, their ties, deeds and beliefs.
[[nodiscard]] Scenario frozen(const Simulation& run);

} // namespace hearsay
