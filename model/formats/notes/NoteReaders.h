#pragma once

#include "formats/importing/Import.h"

// Each throws `InputError`.
namespace hearsay {

/// The folder is the import's file, and it has no bytes of its own. A broken note is a warning.
[[nodiscard]] Scenario parseNoteFolder(std::string_view, const Import& import);
/// One person's note, or one that holds Mermaid charts.
[[nodiscard]] Scenario parseNote(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseCanvas(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseMermaid(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseJsonPeople(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseYamlPeople(std::string_view bytes, const Import& import);

} // namespace hearsay
