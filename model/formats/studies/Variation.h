#pragma once

#include "core/Diagnostics.h"
#include "formats/recordings/InputScript.h"
#include "scenario/Scenario.h"
#include "study/Plan.h"

namespace hearsay {

/// The scenario with the values that a plan gives to one run. A path names a field as the file does, so whatever can
/// be saved can be varied, and is checked as a file would be. Throws `UsageError`.
[[nodiscard]] Scenario variationOf(Scenario scenario, const Plan& plan, std::size_t run, const std::string& file);
/// The same for a file of inputs, whose paths begin like `inputs.0`. `file` is empty if there is none.
[[nodiscard]] std::vector<InputLine> variationOf(std::vector<InputLine> lines, const Plan& plan, std::size_t run,
                                                 const std::string& file);

} // namespace hearsay
