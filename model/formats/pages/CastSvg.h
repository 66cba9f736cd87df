#pragma once

#include "scenario/Looks.h"

namespace hearsay {

/// The relationship graph. Each person is a `<g class="person">` whose `data-id` is their id. Throws `InputError` for a
/// cast that is too large to draw.
[[nodiscard]] std::string castSvg(const Scenario& scenario);
/// Of part of a cast, who look as they do in the whole.
[[nodiscard]] std::string castSvgDressedFrom(const Wardrobe& wardrobe, const Scenario& scenario);

} // namespace hearsay
