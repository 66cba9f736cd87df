#pragma once

#include "society/Society.h"
#include "story/rules/LineSet.h"

namespace hearsay {

/// The built-in sets, without the lines that ask about a word which the society lacks. They are no part of a run's
/// rules, so that talk leaves no mark on what minds keep.
[[nodiscard]] std::vector<LineSet> stockLinesFor(const Society& society);

} // namespace hearsay
