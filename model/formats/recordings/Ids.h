#pragma once

#include "formats/json/JsonField.h"
#include "run/Run.h"

// What inputs and questions name. Each throws `InputError` with the field at fault.

namespace hearsay {

void checkId(const std::string& id, Sorts allowed, const JsonField& field, const Run& run);
[[nodiscard]] SubjectId subjectIn(const JsonField& field, const Run& run, Sorts allowed = sorts::person);

/// It has no kind if the run has never heard the word.
[[nodiscard]] Claim claimIn(JsonField& field, const Run& run);

/// A cue for a set of lines. With a run, the set and all that it names must be there.
[[nodiscard]] Saying sayingIn(JsonField& field, const Run* run);

/// A kind that the run has never heard of is an error if it is close to one that it has, and otherwise a warning.
void checkKind(const std::string& kind, const JsonField& field, const Run& run, Diagnostics& diagnostics);
[[nodiscard]] std::string onlyKeyOf(const JsonField& object, std::span<const std::string> keys);

} // namespace hearsay
