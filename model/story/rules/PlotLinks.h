#pragma once

#include "story/rules/Rule.h"

#include <functional>

namespace hearsay {

/// Drops the beats that no opener leads to any more, and tells each rule which others follow it.
void linkPlots(std::vector<Rule>& rules);

/// Calls `hand(earlier, later)` for each rule and each that follows it, and does so again while any call gives true.
void handDown(std::vector<Rule>& rules, const std::function<bool(const Rule&, Rule&)>& hand);

/// Where a beat has one of the roles of a rule that it follows. `omitted` if it does not inherit it.
[[nodiscard]] Slot slotInherited(const Rule& earlier, Slot slot, const Rule& beat);

} // namespace hearsay
