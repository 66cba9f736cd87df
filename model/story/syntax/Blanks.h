#pragma once

#include "story/syntax/Tree.h"

namespace hearsay::syntax {

/// The plain runs and the blanks of a text, in order. Throws `Fault` at a blank that is not closed.
[[nodiscard]] std::vector<Node> piecesOf(const Token& text, std::string_view line);

} // namespace hearsay::syntax
