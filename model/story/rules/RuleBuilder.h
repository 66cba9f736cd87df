#pragma once

#include "story/rules/PartBuilder.h"

// From a block of the tree to what it means. Each throws `InputError` at its first fault.

namespace hearsay {

[[nodiscard]] Rule buildRule(syntax::Block block, const BuildContext& context);
[[nodiscard]] Measure buildMeasure(syntax::Block block, const BuildContext& context);

/// It also notes in the lexicon what the line says of its kind.
[[nodiscard]] std::pair<Word, ClaimWording> buildClaim(syntax::Block block, const BuildContext& context);

} // namespace hearsay
