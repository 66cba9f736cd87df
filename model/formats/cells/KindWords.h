#pragma once

#include <string>
#include <string_view>
#include <vector>

// How files word their kinds of relationship.
namespace hearsay {

/// In lower case: "Friend, colleague" and "rival/colleague" hold two each.
[[nodiscard]] std::vector<std::string> kindsInCell(std::string_view cell);
/// Whether any of them is built in, or counts as one that is.
[[nodiscard]] bool holdsEverydayKind(std::string_view cell);
/// "child of", "has mother" and "loves" say who is who. A bare "mother" does not.
[[nodiscard]] bool saysWhichWay(std::string_view kind);
/// "fond of" is, and "best friend of" is not.
[[nodiscard]] bool isOneSided(std::string_view kind);
/// "enemy" of "enemies".
[[nodiscard]] std::string singularKind(const std::string& word);

} // namespace hearsay
