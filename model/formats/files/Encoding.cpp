#include "formats/files/Encoding.h"

#include "system/System.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace hearsay {
namespace {

using namespace std::string_view_literals;

constexpr std::array marked{Encoding{byteOrderMark}, Encoding{"\xff\xfe\0\0"sv, "\n\0\0\0"sv, "UTF-32LE"},
                            Encoding{"\0\0\xfe\xff"sv, "\0\0\0\n"sv, "UTF-32BE"},
                            Encoding{"\xff\xfe", "\n\0"sv, "UTF-16LE"}, Encoding{"\xfe\xff", "\0\n"sv, "UTF-16BE"}};

/// It stops at a fault, with a byte that is none of UTF-8's.
std::string uncheckedUtf8(std::string_view bytes, std::string_view name)
{
    if (name == Encoding().name)
        return std::string(bytes);
    os::Converted converted = os::toUtf8(bytes, std::string(name));
    if (!converted.isWhole)
        converted.text += '\xff';
    return std::move(converted.text);
}

} // namespace

Encoding Encoding::of(std::string_view opening)
{
    const auto found =
        std::ranges::find_if(marked, [&](const Encoding& each) { return opening.starts_with(each.mark); });
    return found == marked.end() ? Encoding() : *found;
}

std::string Encoding::decode(std::string_view bytes, Location where) const
{
    std::string text = uncheckedUtf8(bytes, name);
    const auto valid = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    if (const std::size_t fault = std::min(valid, text.find('\0')); fault < text.size()) {
        where.line += static_cast<std::size_t>(std::ranges::count(std::string_view(text).substr(0, fault), '\n'));
        throw InputError(where, "this is not UTF-8 text. Save the file with the UTF-8 encoding");
    }
    return text;
}

std::string Encoding::decodeLeniently(std::string_view bytes) const
{
    // The library throws at a letter that is cut short by the very end.
    const std::string padding = "   ";
    std::string text = utf8::replace_invalid(uncheckedUtf8(bytes, name) + padding);
    text.resize(text.size() - padding.size());
    return text;
}

std::string decodeText(std::string_view bytes, const std::string& path)
{
    const Encoding encoding = Encoding::of(bytes);
    return encoding.decode(bytes.substr(encoding.mark.size()), {path, 1});
}

} // namespace hearsay
