#pragma once

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/tables/TableLayout.h"
#include "formats/tables/TableSample.h"

#include <ranges>

namespace hearsay {

/// What every guess about a table goes by, and the layout that it fills in.
class TableGuesser {
public:
    TableGuesser(const Sample& sample, const ImportChoices& choices, TableLayout& layout)
        : m_sample(sample), m_top(sample.rows.front()), m_width(std::ranges::max(sample.rows, {}, &Cells::size).size()),
          m_choices(choices), m_layout(layout)
    {
    }

protected:
    /// What the author has said of a column, by its heading or by its number.
    [[nodiscard]] std::optional<ColumnRole> chosenFor(std::size_t column) const
    {
        auto chosen = m_choices.columns.find(lowercase(simplified(m_sample.at(0, column))));
        if (chosen == m_choices.columns.end())
            chosen = m_choices.columns.find("column " + std::to_string(column + 1));
        return chosen == m_choices.columns.end() ? std::nullopt : std::optional(chosen->second);
    }

    [[nodiscard]] bool anyColumn(const auto& holds) const
    {
        return std::ranges::any_of(std::views::iota(std::size_t{0}, std::min(m_top.size(), limits::columns)), holds);
    }

    [[nodiscard]] bool hasTieRole(ColumnRole role) const { return std::ranges::count(m_top, role, tieRoleOf) > 0; }

    [[nodiscard]] std::string nameOf(std::size_t column) const
    {
        return m_layout.headings[column].empty() ? "column " + std::to_string(column + 1)
                                                 : inQuotes(m_layout.headings[column]);
    }

    const Sample& m_sample;
    const Cells& m_top;
    std::size_t m_width;
    const ImportChoices& m_choices;
    TableLayout& m_layout;
};

} // namespace hearsay
