#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

/// The least room between two people in the graph, in the units of `Person::graph`.
inline constexpr float graphSpacing = 70;

/// A place in the graph for everybody, by stochastic stress majorisation (Zheng, Pawar and Goodman, 2018): people lie
/// about as far apart as the ties between them are long. Couples, households and groups keep together.
/// Those who are pinned stay in their places, and with
/// `keepPlaced` so do all who have one.
[[nodiscard]] std::vector<Vec2> layOut(const Scenario& scenario, bool keepPlaced);

/// A tie that bows out by `bend` at its middle, `share` of the way along.
[[nodiscard]] inline Vec2 alongTie(const Segment& chord, float bend, float share)
{
    return mix(chord.from, chord.to, share)
           + rightOf(direction(chord.to - chord.from)) * (4 * bend * share * (1 - share));
}

/// The bend nearest to `wanted` that keeps a tie `clearance` from all of `people` but its ends, or else that comes
/// nearest to doing so.
[[nodiscard]] float bendClearOf(const Segment& chord, std::span<const Vec2> people, float clearance, float wanted = 0);

} // namespace hearsay
