#include "core/Text.h"

#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace hearsay {
namespace {

char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string inQuotes(std::string_view text)
{
    const std::string_view shown = firstLetters(text, 60);
    return '"' + std::string(shown) + (shown.size() < text.size() ? "…\"" : "\"");
}

std::string lowercase(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto end = std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
        lines.emplace_back(text.begin(), end);
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::string oneLine(std::string_view text)
{
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    return line;
}

std::string joined(std::span<const std::string> items, std::string_view separator)
{
    std::string text;
    for (const std::string& item : items)
        text.append(&item == items.data() ? "" : separator).append(item);
    return text;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction)
{
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0)
            text += i + 1 < items.size() ? ", " : ' ' + std::string(conjunction) + ' ';
        text += items[i];
    }
    return text;
}

std::string withThousands(std::size_t number)
{
    if (number < 1000)
        return std::to_string(number);
    return withThousands(number / 1000) + ',' + std::to_string(1000 + number % 1000).substr(1);
}

std::string counted(std::size_t count, std::string_view one, std::string_view many)
{
    return withThousands(count) + ' ' + std::string(count == 1 ? one : many);
}

std::string numberText(double number, int decimals)
{
    std::array<char, 340> digits; // The largest double has 309.
#ifdef __EMSCRIPTEN__ // The tables of `to_chars` would add much to the download. There is but one locale there.
    const char* end = digits.data() + std::snprintf(digits.data(), digits.size(), "%.*f", decimals, number);
#else
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed, decimals).ptr;
#endif
    std::string_view text(digits.data(), end);
    if (decimals > 0)
        text = text.substr(0, text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.remove_suffix(1);
    return std::string(text == "-0" ? "0" : text);
}

std::string percentText(double share)
{
    const double percent = 100 * share;
    if (percent > 0 && percent < 0.1)
        return "under 0.1%";
    if (percent > 99.9 && percent < 100)
        return "over 99.9%";
    return numberText(percent, percent < 1 || percent > 99 ? 1 : 0) + '%';
}

std::optional<double> numberIn(std::string_view text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
#ifdef __EMSCRIPTEN__ // Its `from_chars` reads only whole numbers. It has but one locale, so `strtod` is safe there.
    if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    const std::string ended(text);
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(ended.c_str(), &end);
    const bool isRead = *end == '\0' && (errno == 0 || number != 0);
#else
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isRead = error == std::errc() && end == text.data() + text.size();
#endif
    return isRead && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::uint32_t> colourIn(std::string_view text)
{
    text = trimmed(text);
    std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    std::uint32_t colour = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), colour, 16).ptr;
    return digits.size() == 6 && end == digits.data() + 6 ? std::optional(colour) : std::nullopt;
}

std::string colourText(std::uint32_t colour)
{
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[colour >> shift & 15];
    return text;
}

std::size_t typosBetween(std::string_view a, std::string_view b)
{
    constexpr std::size_t longestWord = 40;
    if (a.size() > longestWord || b.size() > longestWord)
        return a == b ? 0 : longestWord;
    std::array<std::array<std::size_t, longestWord + 1>, longestWord + 1> typos;
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                typos[i][j] = i + j;
                continue;
            }
            const std::size_t change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            typos[i][j] = std::min({typos[i - 1][j] + 1, typos[i][j - 1] + 1, typos[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                typos[i][j] = std::min(typos[i][j], typos[i - 2][j - 2] + 1);
        }
    }
    return typos[a.size()][b.size()];
}

} // namespace hearsay
