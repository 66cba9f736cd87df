#pragma once

#include <string_view>

namespace hearsay {

// The lists of `resources/words.txt`, by their headings. Words are asked for in lower case.

[[nodiscard]] bool isListed(std::string_view heading, std::string_view word);
/// What follows `opening` in the heading of the word's list: "9" for "nine" and "age ". Empty if there is none.
[[nodiscard]] std::string_view listOf(std::string_view word, std::string_view opening);

} // namespace hearsay
