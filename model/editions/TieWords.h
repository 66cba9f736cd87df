#pragma once

#include "story/wording/Narrator.h"

namespace hearsay {

/// A tie as the one at its `side` would have it: "Maud is Wren's mother", or from the other, "Wren is Maud's daughter".
/// Where the words do not tell what the other is, as with "aunt", it reads as it was written, so `tie` must run that
/// way. If the narrator speaks to somebody, they are `you`.
[[nodiscard]] std::string tieSeenFrom(PersonId side, const Claim& tie, const Society& society, const Narrator& narrator,
                                      PersonId you = {});
/// The same for any claim, which does not keep the order in which a tie that holds both ways was written.
[[nodiscard]] std::string claimSeenFrom(PersonId side, const Claim& claim, const Society& society,
                                        const Narrator& narrator, PersonId you = {});

} // namespace hearsay
