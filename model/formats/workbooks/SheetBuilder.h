#pragma once

#include "formats/workbooks/Workbook.h"

#include <cstdint>
#include <map>

namespace hearsay {

/// Rows and columns are counted from 0.
struct CellRange {
    std::size_t row = 0;
    std::size_t column = 0;
    std::size_t rows = 1;
    std::size_t columns = 1;
};

/// Lays the cells of a workbook out as CSV, within the limits, however few bytes asked for them.
class SheetBuilder {
public:
    SheetBuilder(std::string file, Diagnostics& diagnostics) : m_file(std::move(file)), m_diagnostics(diagnostics) {}

    void beginSheet(std::string_view name);
    void put(const CellRange& range, std::string_view text);
    /// Each row of the range gets what its first cell holds. A header of merged cells becomes one row.
    void merge(const CellRange& range);
    /// For an error, or a formula with no result.
    void putUnknown(const CellRange& range);
    void endSheet();
    void noteHidden(std::string_view name);
    /// Counts towards the limit on size.
    void charge(std::size_t bytes, std::size_t times = 1);

    [[nodiscard]] std::vector<Sheet> finish();

private:
    struct Entry {
        std::uint32_t row = 0;
        std::uint32_t column = 0;
        std::uint32_t start = 0; ///< In `m_texts`.
        std::uint32_t length = 0;
        bool isMergedFromAbove = false;

        [[nodiscard]] std::pair<std::size_t, std::size_t> position() const { return {row, column}; }
    };

    void fill(const CellRange& range, std::uint32_t start, std::uint32_t length);
    void sortEntries();
    [[nodiscard]] Sheet laidOut();

    // These want the entries sorted.
    void fillMerged();
    void flattenHeader();
    [[nodiscard]] std::span<const Entry> entriesIn(std::size_t firstRow, std::size_t endRow) const;
    [[nodiscard]] std::string_view textOf(const Entry& entry) const;
    [[nodiscard]] std::size_t endOfHeader(std::size_t top, std::span<const CellRange> merged) const;
    [[nodiscard]] std::map<std::size_t, std::string> headingsIn(std::size_t top, std::size_t end) const;

    [[nodiscard]] Location where(std::size_t row) const;

    std::string m_file;
    Diagnostics& m_diagnostics;
    std::vector<Sheet> m_sheets;
    std::size_t m_bytes = 0;
    std::string m_name;
    std::string m_texts;
    std::vector<Entry> m_entries;
    std::vector<CellRange> m_merged;
    bool m_hasUnknown = false;
};

/// To the 15 digits that a spreadsheet shows.
[[nodiscard]] std::string shownNumber(double number);
/// An ISO 8601 date, without its time of day.
[[nodiscard]] std::string_view shownDate(std::string_view date);

} // namespace hearsay
