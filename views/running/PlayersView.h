#pragma once

#include "formats/logs/Reader.h"
#include "running/Frame.h"

namespace hearsay {

class Simulation;

/// The scene as a reader may have it: what a person can see, or for the public the empty stage.
[[nodiscard]] std::shared_ptr<const Frame> frameFor(const Reader& reader, const Simulation& run,
                                                    std::shared_ptr<const Scenario> dressing);

} // namespace hearsay
