#pragma once

#include "story/rules/LineSet.h"
#include "story/rules/PartBuilder.h"

// Each throws `InputError` at its first fault.
namespace hearsay {

/// With only the lines that are `wanted`, if that is given. The roles of each have yet to be settled.
[[nodiscard]] LineSet buildLineSet(syntax::Block block, const BuildContext& context,
                                   const std::function<bool(const syntax::Line&)>& wanted = {});
/// From the text and the conditions of one line of a set.
[[nodiscard]] LineSet::Line buildLine(const syntax::Line& line, const LineSet& set, const BuildContext& context);

} // namespace hearsay
