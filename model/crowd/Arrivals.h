#pragma once

#include "core/Id.h"
#include "core/Random.h"
#include "core/Time.h"
#include "scenario/Settings.h"

namespace hearsay {

/// Lets beings in, in the order in which they were enrolled: one by one, and ever less often as the stage fills.
class Arrivals {
public:
    Arrivals(std::size_t expected, Arrival manner, std::uint64_t seed);

    /// The next being whose time has come, if there is one.
    [[nodiscard]] BeingId next(Tick now);

private:
    std::size_t m_expected;
    std::size_t m_admitted = 0;
    Seconds m_meanWait; ///< Of each being that is still outside.
    Seconds m_nextAt = 0;
    Random m_random;
};

} // namespace hearsay
