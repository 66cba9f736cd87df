#include "core/Letters.h"

#include <boost/spirit/home/support/char_encoding/unicode/query.hpp>
#include <utf8.h>

#include <algorithm>

namespace hearsay {
namespace {

namespace unicode = boost::spirit::ucd;

constexpr char32_t isolateBegins = 0x2068;
constexpr char32_t isolateEnds = 0x2069;

bool startsLetter(char byte)
{
    return (byte & 0xc0) != 0x80;
}

/// Takes a letter off the front of valid text.
char32_t takeLetter(std::string_view& text)
{
    const char* next = text.data();
    const char32_t letter = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return letter;
}

std::string_view validPartOf(std::string_view text)
{
    return {text.begin(), utf8::find_invalid(text.begin(), text.end())};
}

/// Unicode keeps these blocks for the scripts that are written from right to left.
bool runsLeftward(char32_t letter)
{
    return (letter >= 0x590 && letter < 0x900) || (letter >= 0xfb1d && letter < 0xfe00)
           || (letter >= 0xfe70 && letter < 0xfeff) || (letter >= 0x10800 && letter < 0x11000)
           || (letter >= 0x1e800 && letter < 0x1f000);
}

} // namespace

std::size_t lettersIn(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count_if(text, startsLetter));
}

std::string_view firstLetters(std::string_view text, std::size_t count)
{
    return {text.begin(), std::ranges::find_if(text, [&](char byte) { return startsLetter(byte) && count-- == 0; })};
}

std::string folded(std::string_view text)
{
    std::string_view valid = validPartOf(text);
    text.remove_prefix(valid.size());
    std::string plain;
    plain.reserve(valid.size());
    while (!valid.empty()) {
        // By way of the capital, so that both of Greek's small sigmas become one.
        if (const char32_t letter = takeLetter(valid); letter != isolateBegins && letter != isolateEnds)
            utf8::unchecked::append(unicode::to_lowercase(unicode::to_uppercase(letter)), std::back_inserter(plain));
    }
    return plain.append(text);
}

std::string capitalised(std::string_view text)
{
    if (validPartOf(text).empty())
        return std::string(text);
    std::string result;
    const char32_t first = takeLetter(text);
    utf8::unchecked::append(unicode::to_uppercase(first), std::back_inserter(result));
    return result + (first == isolateBegins ? capitalised(text) : std::string(text));
}

Direction directionOf(std::string_view text)
{
    int isolates = 0;
    for (text = validPartOf(text); !text.empty();) {
        const char32_t letter = takeLetter(text);
        isolates += letter == isolateBegins ? 1 : letter == isolateEnds ? -1 : 0;
        if (isolates <= 0 && unicode::is_alphabetic(letter))
            return runsLeftward(letter) ? Direction::RightToLeft : Direction::LeftToRight;
    }
    return Direction::Neither;
}

std::string isolated(std::string_view name, Direction ofLine)
{
    const bool isLineLeftward = ofLine == Direction::RightToLeft;
    for (std::string_view rest = validPartOf(name); !rest.empty();) {
        if (const char32_t letter = takeLetter(rest);
            runsLeftward(letter) != isLineLeftward && unicode::is_alphabetic(letter))
            return "\u2068" + std::string(name) + "\u2069";
    }
    return std::string(name);
}

} // namespace hearsay
