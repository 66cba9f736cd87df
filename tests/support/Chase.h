#pragma once

#include "crowd/Crowd.h"

namespace hearsay::test {

/// The crowd benchmark's scene: a quarter of a being to the square metre, sixteen boxes, and a target that circles.
struct Chase {
    explicit Chase(std::size_t beings);

    [[nodiscard]] Vec2 targetAt(Tick now) const;
    [[nodiscard]] Crowd crowd() const;

    std::shared_ptr<const Terrain> terrain;
    std::vector<NewBeing> newBeings;
};

} // namespace hearsay::test
