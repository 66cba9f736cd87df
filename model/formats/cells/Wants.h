#pragma once

#include "scenario/Person.h"

#include <span>

namespace hearsay {

/// From words such as "money" or "revenge on Bram". Words that say more than the want does are kept in the notes.
/// The two lists go together, and whoever is null is no person.
void giveWants(std::span<Person* const> cast, std::span<const std::string_view> wishes);

} // namespace hearsay
