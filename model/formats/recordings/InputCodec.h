#pragma once

#include "formats/json/JsonText.h"
#include "run/Input.h"

// The one spelling of an input, for games, recordings and files of inputs: an object with one key, such as `{"tell":
// {…}}`.

namespace hearsay {

class Diagnostics;
class JsonField;
class Run;

/// What an input is read against.
struct InputScope {
    const Scenario& scenario; ///< With every edit so far.
    /// Null for a recording, which may name whom it likes, and has some inputs that nothing else has.
    const Run* run = nullptr;
    Diagnostics& diagnostics;
};

/// Those that a game or a file of inputs can have.
[[nodiscard]] std::vector<std::string> inputKeys();

/// One may come to several. Other keys of the object are left to the caller. Throws `InputError`.
[[nodiscard]] std::vector<Input> readInput(JsonField& object, const InputScope& scope);

void addInput(JsonText& object, const Input& input);

/// Reads JSON Lines of inputs, each with its `t`, and puts them among `recorded` in order of time. `rehearsal` is a
/// run at its start, which is given the edits, so that each line is checked against the cast as it then is.
[[nodiscard]] std::vector<TimedInput> parseInputs(std::string_view text, const std::string& file, Run& rehearsal,
                                                  std::vector<TimedInput> recorded, Diagnostics& diagnostics);

} // namespace hearsay
