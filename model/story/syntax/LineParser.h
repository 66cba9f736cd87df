#pragma once

#include "story/syntax/Expectation.h"

namespace hearsay::syntax {

[[nodiscard]] Line parseLine(std::string_view text, Context above);

/// All that could come next, after the beginning of a line.
[[nodiscard]] std::vector<Expectation> expectationsAfter(std::string_view beginning, Context above);

} // namespace hearsay::syntax
