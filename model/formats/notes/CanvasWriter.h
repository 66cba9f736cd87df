#pragma once

#include "scenario/Scenario.h"

namespace hearsay::notes {

/// The graph as JSON Canvas. Each person's card shows the note whose path `files` has under their id.
[[nodiscard]] std::string canvasOf(const Scenario& scenario, const std::map<std::string, std::string>& files);

} // namespace hearsay::notes
