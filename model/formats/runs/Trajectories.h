#pragma once

#include "simulation/Simulation.h"

namespace hearsay {

inline constexpr std::string_view trajectoryHeader = "t,id,x,y,action,since,guide_x,guide_y\n";
/// A row for each being that is on stage.
[[nodiscard]] std::string trajectoryRows(const Simulation& run);

} // namespace hearsay
