#pragma once

#include "scenario/Scenario.h"

// A cast for other programs. Each relationship is one edge, which says its kind, both strengths, and whether it is
// secret or one-way.
namespace hearsay {

[[nodiscard]] std::string castCsv(const Scenario& scenario);
[[nodiscard]] std::string castGraphMl(const Scenario& scenario);
[[nodiscard]] std::string castDot(const Scenario& scenario);
[[nodiscard]] std::string castNodeLink(const Scenario& scenario);

/// The relationship graph. Each person is a `<g class="person">` whose `data-id` is their id. Throws `InputError` for a
/// cast that is too large to draw.
[[nodiscard]] std::string castSvg(const Scenario& scenario);

/// Both strengths of each relationship, whichever entry gives them.
[[nodiscard]] std::vector<std::pair<float, float>> strengthsOf(const Scenario& scenario);

} // namespace hearsay
