#pragma once

#include "formats/genealogy/Lives.h"

namespace hearsay {

struct TreeTie {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string_view kind; ///< It may point into the tree.
    bool isDirected = false;
    std::size_t line = 0;
};

/// As they stand at the present of `lives`, among those who are born. Each comes once, however often the tree says it.
[[nodiscard]] std::vector<TreeTie> tiesIn(const FamilyTree& tree, const Lives& lives);

} // namespace hearsay
