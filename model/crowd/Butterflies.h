#pragma once

#include "core/Geometry.h"
#include "core/Random.h"
#include "core/Time.h"

namespace hearsay {

/// Each plot of a stage has a butterfly that flits about it. Its place is a pure function of time, so it needs no
/// state.
class Butterflies {
public:
    Butterflies() = default;
    Butterflies(std::uint64_t seed, Vec2 extent);

    /// The ground under the butterfly of the plot that holds `point`.
    [[nodiscard]] Vec2 near(Vec2 point, Seconds time) const;

    /// The centre of each plot that touches the region.
    [[nodiscard]] std::vector<Vec2> plotsIn(const Box& region) const;

private:
    Random m_luck;
    Vec2 m_extent;
    Vec2 m_plot{1, 1};
};

} // namespace hearsay
