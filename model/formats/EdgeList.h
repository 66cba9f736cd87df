#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

namespace hearsay {

/// Reads a table with a row for each tie: its source and target, and perhaps a kind, a strength or weight, and whether
/// it is secret.
[[nodiscard]] Scenario parseEdgeList(std::string_view text, const std::string& file, Diagnostics& diagnostics);

} // namespace hearsay
