#include "scenario/Clock.h"

#include "core/Text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace hearsay {

std::optional<Minutes> timeOfDayIn(std::string_view text)
{
    std::string plain = lowercase(text);
    std::erase(plain, ' ');
    if (plain == "noon" || plain == "midnight")
        return plain == "noon" ? 12 * 60 : 0;
    const std::size_t letters = std::min(plain.find_first_of("ap"), plain.size());
    std::string half = plain.substr(letters);
    std::erase(half, '.');
    plain.resize(letters);
    if (plain.size() >= 7 && plain.ends_with(":00")) // A spreadsheet adds seconds.
        plain.resize(plain.size() - 3);

    const auto whole = [](std::string_view digits) {
        int value = -1;
        const char* end = digits.data() + digits.size();
        return digits.size() <= 2 && std::from_chars(digits.data(), end, value).ptr == end ? value : -1;
    };
    const std::size_t mark = plain.find_first_of(":.h");
    const int hour = whole(plain.substr(0, mark));
    const int minute = mark == std::string::npos  ? (half.empty() ? -1 : 0)
                       : plain.size() == mark + 3 ? whole(plain.substr(mark + 1))
                                                  : -1;
    if (hour < 0 || minute < 0 || minute > 59 || hour * 60 + minute > minutesInDay)
        return std::nullopt;
    if (half.empty())
        return (hour * 60 + minute) % minutesInDay;
    if ((half != "am" && half != "pm") || hour < 1 || hour > 12)
        return std::nullopt;
    return (hour % 12 + (half == "pm" ? 12 : 0)) * 60 + minute;
}

std::string timeOfDayText(Minutes time)
{
    const auto twoDigits = [](int value) { return (value < 10 ? "0" : "") + std::to_string(value); };
    return twoDigits(time / 60) + ':' + twoDigits(time % 60);
}

long long Clock::minutesAt(Seconds t) const
{
    return start + static_cast<long long>(std::floor(t * minutesInDay / day + 1e-6));
}

std::string Clock::textAt(Seconds t) const
{
    return (dayAt(t) > 1 ? "day " + std::to_string(dayAt(t)) + ", " : "") + timeOfDayText(timeAt(t));
}

std::string timeInWords(const std::optional<Clock>& clock, Seconds t)
{
    return clock ? timeOfDayText(clock->timeAt(t)) : clockText(t);
}

} // namespace hearsay
