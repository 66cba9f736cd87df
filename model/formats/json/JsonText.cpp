#include "formats/json/JsonText.h"

#include "core/Text.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace hearsay {
namespace {

void appendQuoted(std::string& json, std::string_view text)
{
    // Nearly all of the millions of texts in a large scenario need no escaping.
    const auto isPlain = [](unsigned char letter) {
        return letter >= ' ' && letter < 0x7f && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, isPlain))
        (json += '"').append(text) += '"';
    else
        json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

JsonText::JsonText(std::string_view text)
{
    appendQuoted(m_text, text);
}

JsonText::JsonText(float number)
{
    std::array<char, 64> digits;
    m_text.assign(
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0F, std::chars_format::fixed).ptr);
}

JsonText JsonText::verbatim(std::string json)
{
    JsonText value;
    value.m_text = std::move(json);
    return value;
}

JsonText JsonText::rounded(double number, int decimals)
{
    return verbatim(numberText(number, decimals));
}

JsonText& JsonText::add(std::string_view key, const JsonText& value)
{
    const bool isFirst = isEmptyObject();
    m_text.pop_back();
    constexpr std::size_t usualLength = 96;
    if (isFirst)
        m_text.reserve(usualLength);
    else
        (m_text += ',') += ' ';
    appendQuoted(m_text, key);
    ((m_text += ':') += ' ').append(value.m_text) += '}';
    return *this;
}

JsonText claimJson(const WrittenClaim& claim)
{
    return JsonText::object()
        .add("kind", claim.kind)
        .add("about", JsonText::list(claim.about))
        .addIf(claim.negated, "not", true);
}

} // namespace hearsay
