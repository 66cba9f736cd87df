#include "formats/genealogy/TreeDate.h"

#include "core/Text.h"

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

    void takeWord(std::string_view word)
    {
        constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                          "jul", "aug", "sep", "oct", "nov", "dec"};
        if (const std::optional<int> index = named<int>(word.substr(0, 3), months); index && word != "julian") {
            month = *index + 1;
            endsInMonth = true;
        }
        isBeforeChrist = isBeforeChrist || word == "bc" || word == "bce";
        epoch = word.ends_with("hebrew") ? -3760 : word.ends_with("french") ? 1792 : epoch;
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

std::optional<TreeDate> singleDateIn(std::string_view text)
{
    DateParts parts;
    const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    for (auto at = text.begin(); at != text.end();) {
        const auto end = isDigit(*at)    ? std::find_if_not(at, text.end(), isDigit)
                         : isLetter(*at) ? std::find_if_not(at, text.end(), isLetter)
                                         : at + 1;
        if (isDigit(*at) && end - at <= 5) {
            std::from_chars(at, end, parts.numbers.emplace_back());
            parts.endsInMonth = false;
        } else if (isLetter(*at)) {
            parts.takeWord({at, end});
        }
        at = end;
    }
    return parts.date();
}

} // namespace

int TreeDate::yearsUntil(const TreeDate& later) const
{
    const bool liesAhead =
        later.month != 0 && (later.month < month || (later.month == month && later.day != 0 && later.day < day));
    return later.year - year - (liesAhead ? 1 : 0);
}

std::optional<TreeDate> treeDateIn(std::string_view text, RangeEnd end)
{
    std::string plain = lowercase(text.substr(0, 100));
    if (const std::size_t era = plain.find("b.c"); era != std::string::npos)
        plain.replace(era, 3, "bc ");
    const std::size_t join = std::min(plain.find(" and "), plain.find(" to "));
    const std::optional<TreeDate> first = singleDateIn(std::string_view(plain).substr(0, join));
    if (join == std::string::npos || (first && end == RangeEnd::Earliest))
        return first;
    const std::optional<TreeDate> last = singleDateIn(std::string_view(plain).substr(join));
    return last ? last : first;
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
    return plain.starts_with('<') ? std::max(years - 1, 0) : years;
}

} // namespace hearsay
