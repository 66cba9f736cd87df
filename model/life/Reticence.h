#pragma once

#include "society/Society.h"

// What people keep to themselves.
namespace hearsay {

/// It would hurt whoever it is about, if it came out.
[[nodiscard]] bool isDamaging(const Claim& claim, const Lexicon& lexicon);
/// A secret, a misdeed or a hidden tie of their own.
[[nodiscard]] bool isGuiltySecret(const Belief& belief, PersonId holder, const Society& society);
/// It would hurt somebody who is dear to them.
[[nodiscard]] bool isShielding(const Belief& belief, PersonId holder, const Society& society);
/// They would pass it on to somebody who had not heard.
[[nodiscard]] bool isGossip(const Belief& belief, PersonId holder, const Society& society);

} // namespace hearsay
