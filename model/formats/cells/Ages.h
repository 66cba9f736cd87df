#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace hearsay {

/// How many of a column's units make a year: 12 under "Age (months)".
[[nodiscard]] double unitOfAges(std::string_view heading);
/// In years, from such as "9", "9 yrs", "nine", "18 months", "mid-30s" or "child". Of a range, the least. Nothing
/// unless all of the cell is understood.
[[nodiscard]] std::optional<float> ageIn(std::string_view cell, double unit = 1);
/// From a yes or a no under a heading such as "Minor" or "is_adult".
[[nodiscard]] std::optional<float> ageAnswered(std::string_view heading, std::string_view cell);
/// In order, from years, or dates that spell theirs out. None from "after 2005", which sets no bound.
[[nodiscard]] std::vector<float> yearsIn(std::string_view cell);

} // namespace hearsay
