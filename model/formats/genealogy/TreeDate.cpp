#include "formats/genealogy/TreeDate.h"

#include "core/Text.h"
#include "scenario/Person.h"
#include "scenario/WordLists.h"

#include <array>
#include <charconv>

namespace hearsay {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

struct DateParts {
    std::vector<int> numbers;
    int month = 0;
    bool endsInMonth = false;
    bool isBeforeChrist = false;
    int epoch = 0;
    bool isAfter = false;
    bool isBefore = false;
    bool isRough = false;

    void takeWord(std::string_view word)
    {
        constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                          "jul", "aug", "sep", "oct", "nov", "dec"};
        if (word == "bc" || word == "bce") {
            isBeforeChrist = true;
        } else if (isListed("date after", word)) {
            isAfter = true;
        } else if (isListed("date before", word)) {
            isBefore = true;
        } else if (isListed("date exact", word)) {
            return;
        } else if (const std::optional<int> index = named<int>(word.substr(0, 3), months)) {
            month = *index + 1;
            endsInMonth = true;
        } else { // Such as "ABT", "circa", "?", or a month of another calendar.
            isRough = true;
            epoch = word.ends_with("hebrew") ? -3760 : word.ends_with("french") ? 1792 : epoch;
        }
    }

    [[nodiscard]] std::optional<TreeDate> date() const
    {
        if (numbers.empty() || (endsInMonth && numbers.size() == 1 && numbers[0] <= 31))
            return std::nullopt;
        const auto large = std::ranges::find_if(numbers, [](int number) { return number > 31; });
        const auto year = large == numbers.end() ? large - 1 : large;
        if (numbers.size() == 3 && month == 0 && *year < 100) // "3/4/98" does not say its century.
            return std::nullopt;
        const int signedYear = isBeforeChrist ? 1 - *year : *year + epoch;
        if (month == 0 && numbers.size() == 3 && year == numbers.begin())
            return TreeDate{signedYear, numbers[1], numbers[2]};
        return TreeDate{signedYear, month, month != 0 && year != numbers.begin() ? numbers[0] : 0};
    }
};

DateParts partsOfDate(std::string_view text)
{
    DateParts parts;
    const auto isLetter = [](char letter) { return (letter >= 'a' && letter <= 'z') || (letter & 0x80) != 0; };
    for (auto at = text.begin(); at != text.end();) {
        const auto end = isDigit(*at)    ? std::find_if_not(at, text.end(), isDigit)
                         : isLetter(*at) ? std::find_if_not(at, text.end(), isLetter)
                                         : at + 1;
        if (isDigit(*at) && end - at <= 5) {
            std::from_chars(at, end, parts.numbers.emplace_back());
            parts.endsInMonth = false;
        } else if (isLetter(*at) || std::string_view("<>~?").find(*at) != std::string_view::npos) {
            parts.takeWord({at, end});
        }
        at = end;
    }
    return parts;
}

/// Where the second date of a range begins, as in "BET 1900 AND 1905", "1900 or 1901" and "1900-1905".
std::size_t secondDateIn(std::string_view text)
{
    const std::size_t word = std::min({text.find(" and "), text.find(" to "), text.find(" or ")});
    const std::size_t dash = std::min(text.find('-'), text.find("–"));
    if (word != std::string_view::npos || dash == std::string_view::npos)
        return word;
    const auto hasYear = [](std::string_view half) {
        return std::ranges::any_of(partsOfDate(half).numbers, [](int number) { return number > 31; });
    };
    return hasYear(text.substr(0, dash)) && hasYear(text.substr(dash)) ? dash : std::string_view::npos;
}

} // namespace

int TreeDate::yearsUntil(const TreeDate& later) const
{
    const bool liesAhead =
        later.month != 0 && (later.month < month || (later.month == month && later.day != 0 && later.day < day));
    return later.year - year - (liesAhead ? 1 : 0);
}

DateSpan dateSpanIn(std::string_view text)
{
    constexpr int roughYears = 3;
    std::string plain = lowercase(text.substr(0, 100));
    if (const std::size_t era = plain.find("b.c"); era != std::string::npos)
        plain.replace(era, 3, "bc ");
    if (const std::size_t phrase = plain.find('('); phrase != std::string::npos && phrase > 0)
        plain.resize(phrase); // "INT 1990 (in her 20th year)"
    const std::size_t join = secondDateIn(plain);
    const DateParts first = partsOfDate(std::string_view(plain).substr(0, join));
    const DateParts last = join == std::string::npos ? first : partsOfDate(std::string_view(plain).substr(join));
    DateSpan span{first.date(), last.date(), first.isRough || last.isRough ? roughYears : 0};
    if (join == std::string::npos && first.isAfter) // "not before" is both, and so leaves the birth open.
        span.latest.reset();
    else if (join == std::string::npos && first.isBefore)
        span.earliest.reset();
    else if (span.earliest && span.latest && span.latest->lastDay() < span.earliest)
        std::swap(span.earliest, span.latest);
    return span;
}

std::optional<int> yearsOfAgeIn(std::string_view text)
{
    const std::string plain = lowercase(trimmed(text));
    if (plain == "infant" || plain == "stillborn" || plain == "child")
        return plain == "child" ? 7 : 0; // The standard's child is under eight.
    const char* const end = plain.data() + plain.size();
    std::uint16_t number = 0;
    const auto [rest, error] = std::from_chars(std::find_if(plain.data(), end, isDigit), end, number);
    if (error != std::errc())
        return std::nullopt;
    const std::string_view unit = trimmed({rest, end}).substr(0, 1);
    const int years = number / (unit == "m" ? 12 : unit == "w" ? 52 : unit == "d" ? 365 : 1);
    if (!plain.starts_with('<'))
        return years;
    return years <= adultAge ? std::optional(std::max(years - 1, 0)) : std::nullopt;
}

} // namespace hearsay
