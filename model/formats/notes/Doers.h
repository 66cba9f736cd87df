#pragma once

#include "formats/notes/Linking.h"

namespace hearsay::notes {

/// Of "She keeps the ferry", if nobody else is spoken of before it. The note must still have its ties.
[[nodiscard]] std::optional<Pronouns> pronounOpening(const Note& note);

/// Settles who does what in "[[Bo]] - blackmails her", where a gender rules one of the two out. That a pronoun fits
/// one of them settles nothing, as it may fit the other too.
void settleDoers(std::span<NoteTie> ties, const Notebook& notebook);

} // namespace hearsay::notes
