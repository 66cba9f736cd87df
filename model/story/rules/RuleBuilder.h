#pragma once

#include "story/rules/PartBuilder.h"

// From a block of the tree to what it means. Each throws `InputError` at its first fault.

namespace hearsay {

[[nodiscard]] Rule buildRule(syntax::Block block, const BuildContext& context);
[[nodiscard]] Measure buildMeasure(syntax::Block block, const BuildContext& context);

} // namespace hearsay
