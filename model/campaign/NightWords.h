#pragma once

#include "formats/files/Phrasebook.h"
#include "story/wording/Narrator.h"

// What `resources/table/nights.txt` has.
namespace hearsay::campaign {

[[nodiscard]] std::string phrase(std::string_view heading, std::string_view key,
                                 const Phrasebook::Fillings& fillings = {});
/// Whether it is in one of the lists, in any letter case.
[[nodiscard]] bool isAmong(std::string_view heading, std::string_view key, std::string_view word);
/// Whole, with a true minus sign.
[[nodiscard]] std::string feelingText(float strength);
/// "Ann, Bram and 12 others".
[[nodiscard]] std::string namesOf(std::span<const PersonId> people, const Narrator& narrator, std::size_t most = 8);

} // namespace hearsay::campaign
