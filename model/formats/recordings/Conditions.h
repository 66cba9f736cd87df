#pragma once

#include "formats/json/JsonField.h"
#include "run/Run.h"

namespace hearsay {

/// Conditions that are put to a run from outside: `opening`, and then the field's text. `lexicon` is a copy of the
/// run's, which gets any new words. Throws `InputError`.
[[nodiscard]] Rule conditionsIn(const JsonField& field, std::string_view opening, const Run& run, Lexicon& lexicon,
                                Diagnostics& diagnostics);

} // namespace hearsay
