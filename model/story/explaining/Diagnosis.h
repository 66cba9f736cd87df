#pragma once

#include "core/Diagnostics.h"

#include <optional>

namespace hearsay {

/// How a rule fares, line by line, as the world stands.
struct Diagnosis {
    struct Line {
        std::string text;
        std::optional<std::size_t> passing; ///< Events for a step, else casts of people. Unset if too many to count.
        Location where;
    };

    std::vector<Line> lines;
    std::optional<std::size_t> failingLine;
    std::string explanation;    ///< Why that line fails, with its values; or what else holds the rule back.
    std::size_t timesFired = 0; ///< For anybody.
    bool isResting = false;     ///< Every line holds, but it has had its turn.
};

} // namespace hearsay
