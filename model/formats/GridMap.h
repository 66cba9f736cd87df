#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

namespace hearsay {

/// Reads a Moving AI `.map` as a stage, at a metre a cell.
[[nodiscard]] Scenario parseGridMap(std::string_view text, const std::string& file, Diagnostics& diagnostics);

} // namespace hearsay
