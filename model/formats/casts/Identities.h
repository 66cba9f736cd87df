#pragma once

#include "formats/importing/Import.h"

namespace hearsay {

/// Gives each of a file's people who is in an earlier file too the id that they have there. No two become one, so "Jon"
/// and "Jon Arryn" stay two. `haveRows` tells those whom a sheet describes, and for whom a forename is not enough.
void identify(SharedList<Person>& people, const std::vector<bool>& haveRows, const Import& import);

} // namespace hearsay
