#pragma once

#include "core/Diagnostics.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>

// Tables as spreadsheets save them: with commas, semicolons, tabs or bars; with a title above, and empty rows anywhere.
namespace hearsay {

inline constexpr std::array<char, 4> separators{',', ';', '\t', '|'};

/// Trimmed.
using Cells = std::vector<std::string>;

/// Goes down the rows of a table that are not empty.
class RowReader {
public:
    RowReader(std::string_view text, std::string file, char separator);
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;
    ~RowReader();

    /// False at the end. Throws `InputError` at a quote that is not closed.
    bool next();
    /// As a search for the header must, since a title may hold any quotes: a row runs on over further lines only if
    /// it keeps strictly to RFC 4180. False at the end.
    bool nextLine();
    /// Throws `InputError` if the row has something beyond that many cells.
    void requireWidth(std::size_t width, bool hasHeader) const;

    [[nodiscard]] std::span<const std::string> cells() const { return {m_cells.data(), m_count}; }
    [[nodiscard]] std::string_view operator[](std::size_t column) const
    {
        return column < m_count ? m_cells[column] : std::string_view();
    }
    [[nodiscard]] bool wasQuoted(std::size_t column) const;
    /// From now on, an `NA` that is not in quotes is an empty cell, as R means it.
    void takeNaForMissing() { m_isNaMissing = true; }
    [[nodiscard]] std::size_t line() const { return m_line; }
    [[nodiscard]] Location where() const { return {m_file, m_line}; }
    /// Whether what is left has a comma between digits, which in a table with another separator is a decimal mark.
    [[nodiscard]] bool hasDecimalCommas() const;

private:
    struct Parser;

    void feedLine();
    [[nodiscard]] std::string_view rowText() const { return {m_rowStart, m_rest.data()}; }
    [[nodiscard]] bool isBlank() const;

    std::string_view m_rest;
    const char* m_rowStart = m_rest.data();
    std::string m_file;
    char m_separator;
    std::unique_ptr<Parser> m_parser;
    Cells m_cells; ///< Reused from row to row. The first `m_count` are this row's.
    std::size_t m_count = 0;
    bool m_isComplete = true;
    bool m_isNaMissing = false;
    std::size_t m_line = 0;
    std::size_t m_linesRead = 0;
};

/// Where a table's rows are to be found.
struct TableStart {
    char separator = ',';
    std::size_t line = 1; ///< Of the header, or else of the first row.
};

/// The first of the first few lines that `isHeader`, split in any of the usual ways.
[[nodiscard]] std::optional<TableStart> findHeader(std::string_view text,
                                                   const std::function<bool(std::span<const std::string>)>& isHeader);
/// Leaves the reader on that line.
void skipTo(RowReader& rows, std::size_t line);

/// With a decimal point or a decimal comma. Throws `InputError` if it is no number, or could be either of two.
[[nodiscard]] double numberInCell(std::string_view text, std::string_view heading, bool hasDecimalCommas,
                                  const Location& where);

/// Quoted if need be, and never taken for a formula by a spreadsheet.
[[nodiscard]] std::string csvCell(std::string_view text);
/// Ends in its line break.
[[nodiscard]] std::string csvRow(std::span<const std::string> cells);
/// Without the `'` that `csvCell` puts before a formula.
[[nodiscard]] std::string_view unguarded(std::string_view cell);

} // namespace hearsay
