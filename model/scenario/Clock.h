#pragma once

#include "core/Time.h"
#include "scenario/UnknownKeys.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

using Minutes = int; ///< Since midnight.
inline constexpr Minutes minutesInDay = 24 * 60;

/// Reads "19:00", "7.30", "7pm", "7:30 a.m.", "noon" and "midnight". "24:00" is midnight too.
[[nodiscard]] std::optional<Minutes> timeOfDayIn(std::string_view text);
/// "19:05".
[[nodiscard]] std::string timeOfDayText(Minutes time);

/// Part of each day. It may run past midnight, and one that ends where it begins is the whole day.
struct Hours {
    Minutes from = 0;
    Minutes to = 0;

    [[nodiscard]] bool contain(Minutes time) const
    {
        return from < to ? from <= time && time < to : from <= time || time < to;
    }
    bool operator==(const Hours&) const = default;
};

struct Clock {
    Minutes start = 8 * 60;
    float day = 1440; ///< Seconds of the run.
    Hours night{22 * 60, 6 * 60};
    UnknownKeys unknown;
    int firstDay = 1;

    [[nodiscard]] Minutes timeAt(Seconds t) const
    {
        return static_cast<Minutes>((minutesAt(t) % minutesInDay + minutesInDay) % minutesInDay);
    }
    /// It goes up at midnight.
    [[nodiscard]] long long dayAt(Seconds t) const { return firstDay + minutesAt(t) / minutesInDay; }
    [[nodiscard]] bool isNightAt(Seconds t) const { return night.from != night.to && night.contain(timeAt(t)); }
    /// "19:05", and from the second day on "day 2, 07:30".
    [[nodiscard]] std::string textAt(Seconds t) const;
    bool operator==(const Clock&) const = default;

private:
    [[nodiscard]] long long minutesAt(Seconds t) const;
};

/// An entry of the schedule.
struct Appointment {
    std::vector<std::string> who; ///< Ids of people and groups. Empty for everybody.
    Hours hours;
    std::string place;
    UnknownKeys unknown;

    bool operator==(const Appointment&) const = default;
};

/// The time of day or, with no clock, minutes and seconds from the start.
[[nodiscard]] std::string timeInWords(const std::optional<Clock>& clock, Seconds t);

} // namespace hearsay
