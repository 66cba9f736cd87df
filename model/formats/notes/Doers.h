#pragma once

#include "formats/notes/Linking.h"

namespace hearsay::notes {

/// Settles who does what in "[[Bo]] - blackmails her", by all that the notes show of who is a she and who a he.
void settleDoers(std::span<NoteTie> ties, const Notebook& notebook);

} // namespace hearsay::notes
