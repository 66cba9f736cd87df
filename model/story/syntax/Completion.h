#pragma once

#include "story/syntax/Part.h"

#include <functional>
#include <string>
#include <vector>

namespace hearsay::syntax {

struct Completion {
    std::string stem;               ///< The unfinished word at the end of the text.
    std::vector<std::string> words; ///< Each could take its place there.
};

/// `wordsFor` gives the scenario's own words of a sort: its kinds, its traits, or the ids of its people.
[[nodiscard]] Completion completionOf(std::string_view textSoFar,
                                      const std::function<std::vector<std::string>(Part)>& wordsFor);

} // namespace hearsay::syntax
