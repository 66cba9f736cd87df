#pragma once

#include "story/rules/RuleBook.h"

namespace hearsay {

/// Gives `age`, `adult` and `kin` their built-in meanings, unless the scenario or a rule has its own use for the word.
/// That is known only when every rule has been read.
void resolveBackgroundWords(RuleBook& book, Lexicon& lexicon);

/// The same for `take`, `die` and the other words of the world, and marks the words that are misdeeds by nature.
void resolveWorldWords(const RuleBook& book, Lexicon& lexicon);

} // namespace hearsay
