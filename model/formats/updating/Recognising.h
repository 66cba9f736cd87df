#pragma once

#include "formats/importing/Import.h"
#include "formats/updating/Memory.h"

namespace hearsay::updating {

/// Finds the people, groups and secrets of `part` in the cast, though they were renamed on either side, and gives them
/// the ids that they have there. Returns the place among the cast's sources of the one that `part` is a later reading
/// of.
std::optional<std::size_t> recognise(Scenario& part, FileReading& reading, const Scenario& cast);

} // namespace hearsay::updating
