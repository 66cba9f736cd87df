#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

namespace hearsay {

/// Makes a scenario that was read from an earlier version say the same in today's words.
[[nodiscard]] Scenario migrated(Scenario scenario, const std::string& file, Diagnostics& diagnostics);

} // namespace hearsay
