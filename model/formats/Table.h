#pragma once

#include "core/Diagnostics.h"

#include <functional>
#include <optional>
#include <string_view>

namespace hearsay {

/// A column that a reader looks for, under any of its names. The first name is the one that messages use.
struct Column {
    std::vector<std::string_view> names; ///< In lower case.
    bool isRequired = false;
};

/// One row of a table, by the reader's own columns.
class Row {
public:
    [[nodiscard]] bool has(std::size_t column) const { return m_positions[column].has_value(); }

    /// Trimmed; empty if the table has no such column.
    [[nodiscard]] std::string_view text(std::size_t column) const;

    /// With a decimal point or a decimal comma. Unset if the cell is empty.
    [[nodiscard]] std::optional<double> number(std::size_t column) const;
    [[nodiscard]] const Location& where() const { return m_where; }

private:
    friend class TableReader;

    Location m_where;
    bool m_hasDecimalCommas = false;
    std::vector<std::string> m_cells;
    std::vector<std::string> m_headings;
    std::vector<std::optional<std::size_t>> m_positions; ///< By column.
};

/// Reads a table as spreadsheets save it: with commas, semicolons or tabs; with its columns in any order and any letter
/// case; with a title above the header, and empty rows anywhere. Warns of what it leaves out.
void readTable(std::string_view text, const std::string& file, const std::vector<Column>& columns,
               Diagnostics& diagnostics, const std::function<void(const Row&)>& visit);

/// Quoted if need be, and never taken for a formula by a spreadsheet.
[[nodiscard]] std::string csvCell(std::string_view text);

} // namespace hearsay
