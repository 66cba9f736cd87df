#pragma once

#include "simulation/Simulation.h"

namespace hearsay::test {

/// Whether its guard says of everybody in its scenario what a new run's would.
[[nodiscard]] bool isGuardedAsWritten(const Simulation& run);

} // namespace hearsay::test
