#pragma once

#include "society/Lexicon.h"
#include "story/wording/Wording.h"

namespace hearsay {

/// Says how `take`, `die` and the other words of the world are remembered, where no `claim` line has.
void settleWorldWords(const ClaimWordings& claims, Lexicon& lexicon);

} // namespace hearsay
