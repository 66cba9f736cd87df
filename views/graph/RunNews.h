#pragma once

#include "drawing/ShownTie.h"

namespace hearsay {

class Simulation;

/// What a run adds to the graph, besides its ties and moods. All go by id.
struct RunNews {
    std::map<std::string, std::vector<std::string>> believers; ///< By secret.
    std::map<std::string, std::vector<std::string>> groups;    ///< By person.
    std::set<std::string> leaders;
    std::set<std::string> lit;                             ///< What the current story comes of.
    std::set<std::pair<std::string, std::string>> talking; ///< Along ties: who has just told whom something.

    /// The current story is `chosen`; with none, the latest, for a little while.
    [[nodiscard]] static RunNews of(const Simulation& run, const ShownPeople& among, const std::vector<Secret>& secrets,
                                    std::size_t chosen);
};

} // namespace hearsay
