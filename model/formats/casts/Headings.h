#pragma once

#include "formats/importing/Import.h"

// What columns and attributes are usually called. Letter case, spaces, hyphens and underscores do not count.
namespace hearsay {

[[nodiscard]] ColumnRole tieRoleOf(std::string_view heading);
/// Anything unknown is a trait, unless it is about drawing.
[[nodiscard]] ColumnRole personRoleOf(std::string_view heading);
/// Of two headings with one role, the lower wins: "kind" before "type".
[[nodiscard]] std::size_t precedenceOf(std::string_view heading);
/// Whether two cells read like the headings of an edge list's ends, such as "Person 1" and "Person 2".
[[nodiscard]] bool readLikeEnds(std::string_view first, std::string_view second);
[[nodiscard]] std::optional<bool> yesOrNo(std::string_view cell);

} // namespace hearsay
