#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

namespace hearsay {

/// Reads a Moving AI `.map` as a stage, at a metre a cell.
[[nodiscard]] Scenario parseGridMap(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// Covers the cells of some kinds with boxes: a run along a row, grown downward while the rows below have it too.
[[nodiscard]] std::vector<Outline> boxesOver(std::vector<std::string> rows, std::string_view kinds);

} // namespace hearsay
