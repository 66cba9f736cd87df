#pragma once

#include "scenario/Person.h"

#include <vector>

namespace hearsay {

/// What a generated town calls its people and places.
struct Names {
    std::vector<std::pair<std::string, Pronouns>> forenames;
    std::vector<std::string> surnames;
    std::vector<std::string> workplaces;
    std::vector<std::string> roles; ///< One for each workplace, in the same order.
    std::vector<std::string> squares;
    std::vector<std::string> houses;

    /// From lines such as `she: Ann, Cleo` and `workplace: the mill, the inn`.
    [[nodiscard]] static Names fromText(std::string_view text);
};

} // namespace hearsay
