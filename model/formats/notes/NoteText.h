#pragma once

#include "formats/notes/Note.h"

namespace hearsay::notes {

/// Gives a note, which has its path, all that its text says, and returns its charts. A fault is a warning.
std::vector<FencedChart> readNote(Note& note, std::string text, const std::string& file, Diagnostics& diagnostics);
/// Of a note with a heading for each of several people. Empty if it is none.
[[nodiscard]] std::vector<Note> peopleWithin(std::string_view text, const ImportChoices& choices);

} // namespace hearsay::notes
