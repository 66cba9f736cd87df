#pragma once

#include "core/Retired.h"

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace hearsay {

/// What a save has before its state.
struct SaveHeading {
    std::uint64_t edition = 0; ///< Of the packs.
    std::string scenario;
    bool isHosted = false;
    double spareTicks = 0;
    std::vector<std::pair<std::string, std::uint64_t>> rules; ///< Each name and digest.

    [[nodiscard]] auto state() const
    {
        return std::tie(edition, scenario, retired<std::optional<std::uint64_t>>, isHosted, spareTicks, rules);
    }
};

} // namespace hearsay
