#pragma once

#include "story/rules/PhraseParser.h"

namespace hearsay {

/// Parses one line under `then`, and notes in the lexicon what it says of kinds and events.
[[nodiscard]] Effect parseEffect(Line& line, PhraseParser& phrases, Lexicon& lexicon);

} // namespace hearsay
