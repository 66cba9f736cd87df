#pragma once

#include "core/Diagnostics.h"
#include "formats/notes/NoteWriter.h"

// Folders of notes that Hearsay writes. Each has a hidden copy of the scenario, for all that notes cannot say.
namespace hearsay {

/// The folder is new, or empty, or was written so before. Throws `InputError`, with nothing written, if a file that is
/// not as Hearsay left it would be replaced. All of the scenario goes in, so give it only what the reader may know.
void writeNotes(const Scenario& scenario, const std::string& folder, const NoteExtras& extras = {});

/// Its only source is the folder, as it was written. Unset if it has none, or with a warning if that cannot be read.
[[nodiscard]] std::optional<Scenario> scenarioKeptIn(const std::string& folder, Diagnostics& diagnostics);

} // namespace hearsay
