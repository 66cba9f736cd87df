#pragma once

#include <string_view>
#include <vector>

namespace hearsay {

// The lists of `resources/words.txt`, by their headings. Words are asked for in lower case.

[[nodiscard]] bool isListed(std::string_view heading, std::string_view word);
/// What follows `opening` in the heading of the word's list: "9" for "nine" and "age ". Empty if there is none.
[[nodiscard]] std::string_view listOf(std::string_view word, std::string_view opening);
/// The same, for the first word of a phrase in any case that is in such a list.
[[nodiscard]] std::string_view listOfAnyIn(std::string_view phrase, std::string_view opening);
/// In lower case. Any ASCII sign or space parts two, and so does the capital of "bigSister".
[[nodiscard]] std::vector<std::string> plainWordsOf(std::string_view phrase);
/// In the order written.
[[nodiscard]] std::vector<std::string_view> wordsUnder(std::string_view heading);

} // namespace hearsay
