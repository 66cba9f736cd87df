#pragma once

#include <compare>
#include <optional>
#include <string_view>

namespace hearsay {

struct TreeDate {
    int year = 0;
    int month = 0; ///< 0 if it is unknown, as is the day.
    int day = 0;

    /// Whole years. A birthday that is not known to lie ahead is taken to have passed.
    [[nodiscard]] int yearsUntil(const TreeDate& later) const;
    auto operator<=>(const TreeDate&) const = default;
};

enum class RangeEnd : bool { Earliest, Latest };

/// Such as "2 JAN 1952", "ABT 1538", "BET 1900 AND 1905", "44 B.C." or "1952-01-02".
[[nodiscard]] std::optional<TreeDate> treeDateIn(std::string_view text, RangeEnd end);
/// Such as "72y 3m", "< 8y", "6m" or "INFANT".
[[nodiscard]] std::optional<int> yearsOfAgeIn(std::string_view text);

} // namespace hearsay
