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
    [[nodiscard]] TreeDate firstDay() const { return {year, month != 0 ? month : 1, day != 0 ? day : 1}; }
    [[nodiscard]] TreeDate lastDay() const { return {year, month != 0 ? month : 12, day != 0 ? day : 31}; }
    auto operator<=>(const TreeDate&) const = default;
};

/// When something may have happened. "AFT 2005" has no latest date, and what has no year has neither.
struct DateSpan {
    std::optional<TreeDate> earliest;
    std::optional<TreeDate> latest;
    int slack = 0; ///< The years by which a rough date may be out.

    /// For putting events in order.
    [[nodiscard]] std::optional<TreeDate> nominal() const { return earliest ? earliest : latest; }
};

/// Such as "2 JAN 1952", "ABT 1538", "BET 1900 AND 1905", "AFT 2005", "44 B.C." or "1952-01-02".
[[nodiscard]] DateSpan dateSpanIn(std::string_view text);
/// Such as "72y 3m", "< 8y", "6m" or "INFANT". None for "< 30y", which fits a child and an adult alike.
[[nodiscard]] std::optional<int> yearsOfAgeIn(std::string_view text);

} // namespace hearsay
