#pragma once

#include "campaign/Interval.h"
#include "formats/books/Book.h"

// The game master's sheet of what changed.
namespace hearsay::campaign {

[[nodiscard]] book::Book sheetOf(const Interval& interval);

/// Who has heard of the players' deeds, from whom, and in what form.
[[nodiscard]] book::Chapter deedsChapter(const Interval& interval);
[[nodiscard]] book::Chapter turnsChapter(const Interval& interval);
/// Open plots, strained ties, and secrets that are getting out.
[[nodiscard]] book::Chapter omensChapter(const Interval& interval);

/// Those on stage, in cast order.
[[nodiscard]] std::vector<PersonId> residentsOf(const Society& society);
/// Each once.
[[nodiscard]] std::set<Claim> tiesOf(const Society& society);

} // namespace hearsay::campaign
