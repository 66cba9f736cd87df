#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

/// Turns some plain ties into couples, secret affairs, crushes and feuds. Nobody is added, no two people become
/// acquainted, and a tie that already says something, such as family, is left alone.
void addDrama(Scenario& scenario, std::uint64_t seed);

} // namespace hearsay
