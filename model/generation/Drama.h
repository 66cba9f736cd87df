#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

struct InventedRomance {
    std::size_t a = 0; ///< Where they are in the list of people.
    std::size_t b = 0;
    std::string kind;
};

/// Turns some plain ties into couples, secret affairs, crushes and feuds. Nobody is added, no two people become
/// acquainted, and a tie that already says something, such as family, is left alone.
std::vector<InventedRomance> addDrama(Scenario& scenario, std::uint64_t seed);

} // namespace hearsay
