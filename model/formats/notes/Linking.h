#pragma once

#include "formats/notes/ToldTies.h"

namespace hearsay::notes {

/// A tie between two notes, of any sorts.
struct NoteTie {
    std::size_t self = 0; ///< The one that tells of it.
    std::size_t other = 0;
    ToldTie told;
    bool isDoubtful = false;
    bool isBuried = false;        ///< It is far down its page, and not under a heading such as "Relationships".
    bool mayRunEitherWay = false; ///< Its pronoun could mean either of the two.
};

/// Follows the links that are ties, and takes their remarks out of the notes. A note of no sort so far gets one if
/// its ties show it, and somebody who has no note gets one.
[[nodiscard]] std::vector<NoteTie> linkNotes(Notebook& notebook, const Import& import);

} // namespace hearsay::notes
