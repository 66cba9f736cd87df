#pragma once

#include <optional>
#include <string_view>

namespace hearsay {

/// In years, from such as "9", "9 yrs", "nine", "18 months", "mid-30s" or "child". Of a range, the least.
[[nodiscard]] std::optional<float> ageIn(std::string_view cell);
/// From a yes or a no under a heading such as "Minor" or "is_adult".
[[nodiscard]] std::optional<float> ageAnswered(std::string_view heading, std::string_view cell);
/// From a year, or a date that spells its year out.
[[nodiscard]] std::optional<float> yearIn(std::string_view cell);

} // namespace hearsay
