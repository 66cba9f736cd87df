#pragma once

#include "simulation/Simulation.h"

#include <stop_token>

namespace hearsay {

struct NearMiss {
    std::string rule;
    Diagnosis diagnosis;

    [[nodiscard]] std::size_t linesPassed() const { return diagnosis.failingLine.value_or(diagnosis.lines.size()); }
};

/// The rules that come nearest to telling a story of one or two people, whichever roles they take. Nearest first.
[[nodiscard]] std::vector<NearMiss> nearMisses(Simulation& run, const std::vector<std::string>& people,
                                               const std::stop_token& stop = {});

} // namespace hearsay
