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
    bool isPicked = false; ///< A rule chose its people, so a tie that they are barred from is left out, and no fault.
};

/// Those that a game or a file of inputs can have.
[[nodiscard]] std::vector<std::string> inputKeys();

/// One may come to several, as when it picks its people. Other keys of the object are left to the caller. Throws
/// `InputError`.
[[nodiscard]] std::vector<Input> readInput(JsonField& object, const InputScope& scope);

void addInput(JsonText& object, const Input& input);

} // namespace hearsay
