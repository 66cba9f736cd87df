#pragma once

#include "formats/notes/KindPhrase.h"
#include "formats/notes/Notebook.h"

namespace hearsay::notes {

/// A tie between a note and whatever one of its links leads to.
struct ToldTie {
    Link link;
    KindPhrase phrase;
    std::optional<float> strength; ///< From the note's person, as Hearsay counts it.
    std::optional<float> strengthBack;
};

/// As Hearsay writes a tie: its kind, this, and whom it runs to.
inline constexpr std::string_view tieArrow = "→";

/// Whether it is a short line of several sentences, each of which may tell of a tie.
[[nodiscard]] bool isTerseParagraph(const Remark& remark);

/// Those of "Father: [[Mills]]", "Daughter of [[Ann]]" or "[[Bram]] (husband)". A link in running prose is none.
[[nodiscard]] std::vector<ToldTie> tiesIn(const Remark& remark, Links& links, const Notebook& notebook);

} // namespace hearsay::notes
