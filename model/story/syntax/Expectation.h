#pragma once

#include "story/syntax/Tree.h"

namespace hearsay::syntax {

/// Something that could have stood at a place in a line.
struct Expectation {
    Part part = Part::Keyword;
    std::string_view word;     ///< Of a keyword.
    bool isCall = false;       ///< A bracket would follow.
    std::optional<Part> opens; ///< The largest part that it would begin, if that is better spoken of as a whole.
};

/// What is wrong with the token at `index`, where one of these was wanted.
[[nodiscard]] Fault faultAt(const Line& line, std::size_t index, std::span<const Expectation> expected);

} // namespace hearsay::syntax
