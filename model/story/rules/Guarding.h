#pragma once

#include "story/rules/RuleBook.h"

namespace hearsay {

/// Gives every rule that would bring about anything romantic a condition that asks the `RomanceGuard`. As it is a
/// condition, a rule that picks somebody takes the next best. A `guarded` rule is also kept from acting on a romantic
/// tie that the guard would not allow, and from giving a child any part in a romance.
void guardRomance(RuleBook& book, Lexicon& lexicon);
/// Keeps a `guarded` rule from having anybody act on a secret tie that they do not know of.
void guardSecrets(Rule& rule, const Lexicon& lexicon);

} // namespace hearsay
