#pragma once

#include "story/rules/PartBuilder.h"

namespace hearsay {

/// It also notes in the lexicon what the block says of its kind. Throws `InputError` at its first fault.
[[nodiscard]] std::pair<Word, ClaimWording> buildClaim(syntax::Block block, const BuildContext& context);

} // namespace hearsay
