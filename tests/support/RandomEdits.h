#pragma once

#include "core/Random.h"
#include "scenario/Scenario.h"

namespace hearsay::test {

/// Does one of the things that an author can do, to any part of a scenario but its seed.
void editAtRandom(Scenario& scenario, Random& random);

} // namespace hearsay::test
