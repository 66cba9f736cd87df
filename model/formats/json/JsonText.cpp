#include "formats/json/JsonText.h"

#include "core/Text.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace hearsay {

JsonText::JsonText(std::string_view text)
{
    // Nearly all of the millions of texts in a large scenario need no escaping.
    if (std::ranges::all_of(text, [](unsigned char letter) {
            return letter >= ' ' && letter < 0x7f && letter != '"' && letter != '\\';
        }))
        m_text.append(1, '"').append(text) += '"';
    else
        m_text = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

JsonText::JsonText(float number)
{
    std::array<char, 64> digits;
    m_text.assign(digits.data(),
                  std::to_chars(digits.begin(), digits.end(), number + 0.0F, std::chars_format::fixed).ptr);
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
    m_text.append(isFirst ? "" : ", ").append(JsonText(key).m_text).append(": ").append(value.m_text) += '}';
    return *this;
}

} // namespace hearsay
