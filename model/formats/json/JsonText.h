#pragma once

#include "core/Vec2.h"
#include "scenario/Backstory.h"

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

/// A value already written as JSON, on one line. Keys keep the order in which they were added, and a float keeps its
/// shortest spelling, so that files diff well.
class JsonText {
public:
    JsonText(std::string_view text);
    JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
    JsonText(const char* text) : JsonText(std::string_view(text)) {}
    JsonText(bool flag) : m_text(flag ? "true" : "false") {}
    JsonText(std::integral auto number) : m_text(std::to_string(number)) {}
    JsonText(float number);
    JsonText(Vec2 point) : JsonText(list(std::vector{point.x, point.y})) {}

    [[nodiscard]] static JsonText verbatim(std::string json);
    [[nodiscard]] static JsonText null() { return verbatim("null"); }
    [[nodiscard]] static JsonText object() { return verbatim("{}"); }
    [[nodiscard]] static JsonText rounded(double number, int decimals);

    template <std::ranges::range Items, typename Convert = std::identity>
    [[nodiscard]] static JsonText list(const Items& items, const Convert& convert = {})
    {
        std::string json;
        for (const auto& item : items)
            (json += json.empty() ? "[" : ", ") += JsonText(convert(item)).m_text;
        return verbatim(json.empty() ? "[]" : json + ']');
    }

    /// Adds a member to an object.
    JsonText& add(std::string_view key, const JsonText& value);
    JsonText& addIf(bool isWanted, std::string_view key, const JsonText& value)
    {
        return isWanted ? add(key, value) : *this;
    }

    template <typename T>
    JsonText& addIfSet(std::string_view key, const std::optional<T>& value)
    {
        return value ? add(key, *value) : *this;
    }

    JsonText& addIfAny(std::string_view key, const std::string& text) { return text.empty() ? *this : add(key, text); }
    template <typename T>
    JsonText& addIfAny(std::string_view key, const std::vector<T>& items)
    {
        return items.empty() ? *this : add(key, list(items));
    }

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] bool isEmptyObject() const { return m_text == "{}"; }

private:
    JsonText() = default;

    std::string m_text;
};

[[nodiscard]] JsonText claimJson(const WrittenClaim& claim);

} // namespace hearsay
