#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

// Words that have one meaning, whatever a scenario or a rule says.

namespace hearsay {

/// States of the world, and the events that change it. Backstory and beliefs may speak of them.
inline constexpr auto worldWords =
    std::to_array<std::string_view>({"has", "owns", "dead", "absent", "asleep", "played", "sighting", "take", "give",
                                     "drop", "hide", "die", "depart", "arrive", "ask", "find"});
/// Conditions that look like claims.
inline constexpr auto conditionWords = std::to_array<std::string_view>({"adult", "kin", "member", "tagged"});
inline constexpr std::string_view ageWord = "age";

/// No kind of tie, and no deed of the author's, can be called this.
[[nodiscard]] inline bool isReserved(std::string_view word)
{
    return std::ranges::count(worldWords, word) + std::ranges::count(conditionWords, word) > 0;
}

/// What the author's own word is called in its place. It reads the same in a sentence.
[[nodiscard]] inline std::string ownWordFor(std::string_view word)
{
    return std::string(word) + '_';
}

[[nodiscard]] inline std::string mendFor(std::string_view word)
{
    return '"' + std::string(word) + "\" is a built-in word. Call your own \"" + ownWordFor(word) + '"';
}

} // namespace hearsay
