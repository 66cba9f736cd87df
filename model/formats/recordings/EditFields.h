#pragma once

#include "formats/json/JsonText.h"
#include "scenario/Edit.h"

#include <nlohmann/json_fwd.hpp>

// Parts of a scenario within an input, spelt as its file spells them.

namespace hearsay {

class Diagnostics;
class JsonField;

/// A scenario of only these fields. `field` is what a fault is put down to.
[[nodiscard]] Scenario partsIn(const nlohmann::json& parts, const JsonField& field, Diagnostics& diagnostics);
[[nodiscard]] JsonText spellingOf(const PriorBelief& belief);

/// Throws `InputError`, also if it would leave the scenario invalid.
[[nodiscard]] Edit readEdit(const JsonField& steps, Scenario scenario, Diagnostics& diagnostics);
/// From an object of paths and their values, such as `{"society.stifle": 1}`. Throws `InputError`.
[[nodiscard]] Edit changeOfSettings(JsonField& paths, const Scenario& scenario);
[[nodiscard]] JsonText stepsOf(const Edit& edit);

} // namespace hearsay
