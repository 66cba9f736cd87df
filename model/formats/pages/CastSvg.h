#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

/// The relationship graph. Each person is a `<g class="person">` whose `data-id` is their id. Throws `InputError` for a
/// cast that is too large to draw.
[[nodiscard]] std::string castSvg(const Scenario& scenario);

} // namespace hearsay
