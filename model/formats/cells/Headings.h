#pragma once

#include "formats/importing/Import.h"

// What columns and attributes are usually called. Letter case, spaces, hyphens and underscores do not count,
// nor do filler words: "character_id" is "id".
namespace hearsay {

[[nodiscard]] ColumnRole tieRoleOf(std::string_view heading);
/// Anything unknown is a trait, unless it is about drawing.
[[nodiscard]] ColumnRole personRoleOf(std::string_view heading);
/// Of two headings with one role, the lower wins: "kind" before "type".
[[nodiscard]] std::size_t precedenceOf(std::string_view heading);
/// Whether two cells read like the headings of an edge list's ends, such as "Person 1" and "Person 2".
[[nodiscard]] bool readLikeEnds(std::string_view first, std::string_view second);
/// In lower case, without what stands in brackets: "FatherID (if known)" has "father" and "id".
[[nodiscard]] std::vector<std::string> wordsIn(std::string_view heading);
/// What is left of "Father's name" or "friend_2" to say how people are related.
[[nodiscard]] std::string relationIn(std::string_view heading);
/// "age" of "source_age".
[[nodiscard]] std::string detailIn(std::string_view heading);

[[nodiscard]] std::optional<bool> yesOrNo(std::string_view cell);
/// Such as "", "N/A" or "unknown".
[[nodiscard]] bool saysNothing(std::string_view cell);
/// Trimmed, and none empty.
[[nodiscard]] std::vector<std::string_view> partsOf(std::string_view cell, std::string_view marks);
/// The same, but that a mark within brackets or a quoted item parts nothing, and that items lose their quotes.
[[nodiscard]] std::vector<std::string_view> itemsOf(std::string_view cell, std::string_view marks);
/// Without the square brackets that a program writes round a list.
[[nodiscard]] std::string_view unbracketed(std::string_view cell);
/// The same for a name and for what R makes of it as a heading: "Ana O'Roe" and "Ana.O.Roe", or "7" and "X7".
[[nodiscard]] std::string asColumnName(std::string_view name);
/// Without spaces, hyphens, dots or underscores, and in lower case.
[[nodiscard]] std::string runTogether(std::string_view words);

} // namespace hearsay
