#pragma once

#include <string>
#include <vector>

namespace hearsay {

/// One rule as it was written, with the comments and claims that stand right above it.
struct RuleExcerpt {
    std::string name;
    std::size_t firstLine = 0; ///< From 1.
    std::vector<std::string> lines;
    std::string caption;            ///< The comment that it opens with, if any.
    std::vector<std::string> after; ///< The rules that it follows.
    std::string gist;               ///< Its first wording, if any.
};

[[nodiscard]] std::vector<RuleExcerpt> excerptsOf(std::string_view text);

} // namespace hearsay
