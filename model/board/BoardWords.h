#pragma once

#include "formats/files/Phrasebook.h"

// What `resources/board/words.txt` has.

namespace hearsay::board {

using WordEntry = Phrasebook::Entry;

/// In the order written.
[[nodiscard]] std::span<const WordEntry> entriesUnder(std::string_view heading);
/// Empty if there is no such entry.
[[nodiscard]] std::string wordFor(std::string_view heading, std::string_view key);
/// Of an entry with no key, and commas in its value.
[[nodiscard]] std::vector<std::string> listUnder(std::string_view heading);

/// What is wrong with a rule, for somebody who has not seen its text.
[[nodiscard]] std::string plainFault(std::string_view cause);

} // namespace hearsay::board
