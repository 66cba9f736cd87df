#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

/// The least room between two people in the graph, in the units of `Person::graph`.
inline constexpr float graphSpacing = 70;

/// A place in the graph for everybody, by stochastic stress majorisation (Zheng, Pawar and Goodman, 2018): people lie
/// about as far apart as the ties between them are long. Those who are pinned stay in their places, and with
/// `keepPlaced` so do all who have one.
[[nodiscard]] std::vector<Vec2> layOut(const Scenario& scenario, bool keepPlaced);

} // namespace hearsay
