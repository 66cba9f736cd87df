#pragma once

#include "core/Diagnostics.h"

#include <cstdint>
#include <string_view>

namespace hearsay::notes {

/// JSON or YAML, in the order written, and with each plain value as it is spelt. A null is an empty text.
struct DataTree {
    enum class Shape : std::uint8_t { Text, List, Map };

    Shape shape = Shape::Text;
    std::uint32_t line = 0; ///< 0 in JSON.
    std::string key;        ///< In the map that holds it.
    std::string text;
    std::vector<DataTree> items;

    [[nodiscard]] bool isText() const { return shape == Shape::Text; }
    [[nodiscard]] bool isList() const { return shape == Shape::List; }
    [[nodiscard]] bool isMap() const { return shape == Shape::Map; }
    /// An empty text if there is no such member.
    [[nodiscard]] const DataTree& operator[](std::string_view name) const;
};

// Both throw `InputError`.
[[nodiscard]] DataTree jsonTreeOf(std::string_view text, const std::string& file);
/// Several documents make a list. Lines are counted from `where.line`.
[[nodiscard]] DataTree yamlTreeOf(std::string_view text, const Location& where);

} // namespace hearsay::notes
