#pragma once

#include "story/rules/Rule.h"

namespace hearsay {

/// Things that could be said on one cue.
struct LineSet {
    /// Its rule has the conditions, and one wording.
    struct Line {
        Rule rule;
        std::vector<Slot> given; ///< The roles that the cue fills, in order.
    };

    std::string name;
    Location where;
    std::vector<std::string> parameters; ///< The first is who speaks, and the second may be to whom.
    std::vector<Line> lines;             ///< Those with most conditions first.
};

} // namespace hearsay
