#pragma once

#include "formats/translations/Catalogue.h"
#include "story/rules/RuleBook.h"
#include "story/telling/Story.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// The contexts of entries that are no wording's: a name, a word such as "her", and the denial of any claim.
inline constexpr std::string_view nameContext = "name", wordContext = "word", denialContext = "claim/not";

/// All that a run of them can tell or say.
[[nodiscard]] std::vector<CatalogueEntry> wordingsOf(const Society& society, const RuleBook& book);

} // namespace hearsay
