#pragma once

#include "formats/casts/Columns.h"

#include <algorithm>

namespace hearsay {

/// The attributes of one node or edge, gathered as they come. Of two for one column, the later counts.
class Attributes {
public:
    void set(std::size_t column, std::string_view text)
    {
        const auto earlier = std::ranges::find(m_values, column, &Value::first);
        if (earlier == m_values.end())
            m_values.emplace_back(column, text);
        else
            earlier->second = text;
    }

    void append(std::size_t column, std::string_view text)
    {
        const auto earlier = std::ranges::find(m_values, column, &Value::first);
        (earlier == m_values.end() ? m_values.emplace_back(column, "") : *earlier).second += text;
    }

    [[nodiscard]] std::string_view operator[](std::size_t column) const
    {
        const auto found = std::ranges::find(m_values, column, &Value::first);
        return found == m_values.end() ? std::string_view() : found->second;
    }

    /// Valid until the next change.
    [[nodiscard]] std::span<const Cell> cells()
    {
        m_cells.clear();
        for (const auto& [column, text] : m_values)
            m_cells.push_back({column, text});
        return m_cells;
    }

private:
    using Value = std::pair<std::size_t, std::string>;

    std::vector<Value> m_values;
    std::vector<Cell> m_cells;
};

} // namespace hearsay
