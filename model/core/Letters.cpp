#include "core/Letters.h"
#include "core/Text.h"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace hearsay {
namespace {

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

Direction directionOfLetter(char32_t letter)
{
    switch (utf8proc_get_property(static_cast<utf8proc_int32_t>(letter))->bidi_class) {
    case UTF8PROC_BIDI_CLASS_L: return Direction::LeftToRight;
    case UTF8PROC_BIDI_CLASS_R:
    case UTF8PROC_BIDI_CLASS_AL: return Direction::RightToLeft;
    default: return Direction::Neither;
    }
}

/// Whatever is not UTF-8 comes back as it is.
std::string mapped(std::string_view text, int options)
{
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                               &bytes, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

bool isAscii(std::string_view text)
{
    return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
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

std::string composed(std::string_view text)
{
    return isAscii(text) ? std::string(text) : mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text)
{
    return isAscii(text) ? lowercase(text)
                         : mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string capitalised(std::string_view text)
{
    if (validPartOf(text).empty())
        return std::string(text);
    std::string result;
    const char32_t first = takeLetter(text);
    utf8::unchecked::append(static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(first))),
                            std::back_inserter(result));
    return result + (first == isolateBegins ? capitalised(text) : std::string(text));
}

Direction directionOf(std::string_view text)
{
    int isolates = 0;
    for (text = validPartOf(text); !text.empty();) {
        const char32_t letter = takeLetter(text);
        isolates += letter == isolateBegins ? 1 : letter == isolateEnds ? -1 : 0;
        if (isolates <= 0 && directionOfLetter(letter) != Direction::Neither)
            return directionOfLetter(letter);
    }
    return Direction::Neither;
}

std::string isolated(std::string_view name, Direction ofLine)
{
    const Direction against = ofLine == Direction::RightToLeft ? Direction::LeftToRight : Direction::RightToLeft;
    for (std::string_view rest = validPartOf(name); !rest.empty();) {
        if (directionOfLetter(takeLetter(rest)) == against)
            return "\u2068" + std::string(name) + "\u2069";
    }
    return std::string(name);
}

} // namespace hearsay
