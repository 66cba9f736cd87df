#pragma once

#include "editions/Edition.h"
#include "formats/notes/NoteWriter.h"

namespace hearsay {

/// What a run adds to the notes of its cast: each person's beliefs and doings, and a note for each tale.
[[nodiscard]] NoteExtras notesOfRun(const Edition& edition);

} // namespace hearsay
