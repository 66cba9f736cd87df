#include "formats/workbooks/SheetBuilder.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/syntax/Table.h"

#include <charconv>
#include <utility>

namespace hearsay {
namespace {

constexpr std::size_t mostRows = 1 << 24;
constexpr std::size_t mostSheets = 200;

} // namespace

std::string placeOfSheet(const std::string& file, std::string_view name)
{
    return file + " [" + oneLine(firstLetters(name, 60)) + ']';
}

Location SheetBuilder::where(std::size_t row) const
{
    return {placeOfSheet(m_file, m_name), row + 1};
}

void SheetBuilder::charge(std::size_t bytes, std::size_t times)
{
    if (times > 0 && bytes > ((limits::fileMegabytes << 20) - m_bytes) / times)
        throw InputError({m_file}, "once written out, its cells are " + overLimit(limits::fileMegabytes, "MB"));
    m_bytes += bytes * times;
}

void SheetBuilder::beginSheet(std::string_view name)
{
    m_name = name;
    m_texts.clear();
    m_entries.clear();
    m_merged.clear();
    m_hasUnknown = false;
}

void SheetBuilder::put(const CellRange& range, std::string_view text)
{
    constexpr std::string_view hardSpace = "\u00a0"; // It comes with whatever is pasted from a web page.
    std::string plain;
    for (std::size_t at = 0; (at = text.find(hardSpace)) != std::string_view::npos;
         text.remove_prefix(at + hardSpace.size()))
        plain.append(text.substr(0, at)) += ' ';
    plain += text;
    if (trimmed(plain).empty())
        return;
    const std::string cell = csvCell(trimmed(plain));
    fill(range, static_cast<std::uint32_t>(m_texts.size()), static_cast<std::uint32_t>(cell.size()));
    m_texts += cell;
}

void SheetBuilder::fill(const CellRange& range, std::uint32_t start, std::uint32_t length)
{
    if (range.column + range.columns > limits::columns)
        throw InputError(where(range.row), "this is " + overLimit(limits::columns, "columns"));
    if (range.row + range.rows > mostRows)
        throw InputError(where(range.row), "this is " + overLimit(mostRows, "rows"));
    charge(sizeof(Entry) + length, range.rows * range.columns);
    for (std::size_t row = range.row; row < range.row + range.rows; ++row) {
        for (std::size_t column = range.column; column < range.column + range.columns; ++column)
            m_entries.push_back({static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(column), start, length});
    }
}

void SheetBuilder::merge(const CellRange& range)
{
    if (range.rows > 1 || range.columns > 1) {
        charge(sizeof(range));
        m_merged.push_back(range);
    }
}

void SheetBuilder::putUnknown(const CellRange& range)
{
    if (!std::exchange(m_hasUnknown, true))
        m_diagnostics.warn(where(range.row), "took for empty each error, and each formula with no saved result");
}

void SheetBuilder::noteHidden(std::string_view name)
{
    m_diagnostics.warn({m_file}, "left out the hidden sheet " + inQuotes(name));
}

/// Of several in one place, the last stands.
void SheetBuilder::sortEntries()
{
    if (!std::ranges::is_sorted(m_entries, {}, &Entry::position))
        std::ranges::stable_sort(m_entries, {}, &Entry::position);
    const auto isInSamePlace = [](const Entry& a, const Entry& b) { return a.position() == b.position(); };
    m_entries.erase(m_entries.begin(), std::unique(m_entries.rbegin(), m_entries.rend(), isInSamePlace).base());
}

Sheet SheetBuilder::laidOut()
{
    const auto [left, right] = std::ranges::minmax(m_entries, {}, &Entry::column);
    Sheet sheet{m_name};
    std::size_t row = 0;
    std::size_t rowsWritten = 0;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++row, ++rowsWritten) {
        charge(entry->row - row + right.column - left.column);
        sheet.csv.append(entry->row - row, '\n'); // So that a message's line is the sheet's row.
        row = entry->row;
        for (std::size_t column = left.column; column <= right.column; ++column) {
            if (entry != m_entries.end() && entry->position() == std::pair(row, column)) {
                if (entry->isMergedFromAbove)
                    sheet.mergedFromAbove.emplace_back(rowsWritten, column - left.column);
                sheet.csv += textOf(*entry++);
            }
            sheet.csv += column == right.column ? '\n' : ',';
        }
    }
    return sheet;
}

void SheetBuilder::endSheet()
{
    if (m_entries.empty())
        return;
    if (m_sheets.size() == mostSheets)
        throw InputError({m_file}, "this is " + overLimit(mostSheets, "sheets"));
    sortEntries();
    flattenHeader();
    fillMerged();
    m_sheets.push_back(laidOut());
    beginSheet({});
}

std::vector<Sheet> SheetBuilder::finish()
{
    if (m_sheets.empty())
        throw InputError({m_file}, "the workbook is empty");
    return std::move(m_sheets);
}

std::string shownNumber(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 15).ptr};
}

std::string_view shownDate(std::string_view date)
{
    return date.substr(0, date.find('T'));
}

} // namespace hearsay
