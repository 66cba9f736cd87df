#pragma once

#include "society/Lexicon.h"
#include "story/wording/Wording.h"

namespace hearsay {

/// Text with `{A}` to `{D}`, or such as `{A.their}`, for the people in slots 0 to 3.
[[nodiscard]] Wording wordingFrom(std::string_view text);

/// For a claim that nothing else puts into words. It goes by what the word looks like: "owes", "mentor" or "duel".
[[nodiscard]] Wording guessedWording(const Claim& claim, const Lexicon& lexicon);

} // namespace hearsay
