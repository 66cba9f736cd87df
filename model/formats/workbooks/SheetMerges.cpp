// What a `SheetBuilder` makes of merged cells.

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/syntax/Table.h"
#include "formats/workbooks/SheetBuilder.h"

#include <ranges>

namespace hearsay {
namespace {

constexpr std::size_t deepestHeader = 4;

/// The text of a cell that `csvCell` has written.
std::string plainTextOf(std::string_view cell)
{
    RowReader reader(cell, {}, ',');
    return reader.next() ? std::string(unguarded(reader[0])) : "";
}

} // namespace

std::span<const SheetBuilder::Entry> SheetBuilder::entriesIn(std::size_t firstRow, std::size_t endRow) const
{
    return {std::ranges::lower_bound(m_entries, firstRow, {}, &Entry::row),
            std::ranges::lower_bound(m_entries, endRow, {}, &Entry::row)};
}

std::string_view SheetBuilder::textOf(const Entry& entry) const
{
    return std::string_view(m_texts).substr(entry.start, entry.length);
}

/// `merged` holds the ranges that begin in the top row. The rows under it belong to the header if they only label the
/// columns of a group, as "Stress" and "Honesty" do under "Traits".
std::size_t SheetBuilder::endOfHeader(std::size_t top, std::span<const CellRange> merged) const
{
    const auto isNumber = [&](const Entry& entry) { return numberIn(textOf(entry)).has_value(); };
    const bool hasGroups = std::ranges::any_of(merged, [](const CellRange& range) { return range.columns > 1; });
    std::size_t depth = 1;
    for (const CellRange& range : merged)
        depth = std::max(depth, range.rows);
    const std::size_t end = top + std::max<std::size_t>(depth, 2);
    const std::span<const Entry> lower = entriesIn(top + 1, end);
    if (depth > deepestHeader || std::ranges::any_of(entriesIn(top, end), isNumber))
        return top + 1;
    const bool hasNumbersBelow = std::ranges::any_of(entriesIn(end, end + deepestHeader), isNumber);
    if (depth > 1) // It may instead be the first person of a table that has no header.
        return hasGroups || lower.empty() || hasNumbersBelow ? end : top + 1;
    const auto hasNothingAbove = [&](const Entry& entry) {
        return std::ranges::count(entriesIn(top, top + 1), entry.column, &Entry::column) == 0;
    };
    const auto isLabel = [&](const Entry& entry) {
        const auto isOverIt = [&](const CellRange& range) { return entry.column - range.column < range.columns; };
        return hasNothingAbove(entry) || std::ranges::any_of(merged, isOverIt);
    };
    // Where every cell is merged across, the first row of values lies just under the headings.
    return std::ranges::all_of(lower, isLabel) && std::ranges::any_of(lower, hasNothingAbove) ? end : top + 1;
}

/// By column: the lowest label, after its group's if it recurs, as "Name" may under both "Source" and "Target".
std::map<std::size_t, std::string> SheetBuilder::headingsIn(std::size_t top, std::size_t end) const
{
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> widths;
    for (const CellRange& range : m_merged) {
        if (range.row >= top && range.row < end)
            widths[{range.row, range.column}] = range.columns;
    }
    std::map<std::size_t, std::vector<std::string>> labels;
    for (const Entry& entry : entriesIn(top, m_entries.back().row + std::size_t{1}))
        labels.try_emplace(entry.column); // A heading is spread only over the columns that are in use.
    for (const Entry& entry : entriesIn(top, end)) {
        const std::size_t width = std::max<std::size_t>(widths[entry.position()], 1);
        const std::string text = plainTextOf(textOf(entry));
        for (auto column = labels.find(entry.column); column != labels.lower_bound(entry.column + width); ++column)
            column->second.push_back(text);
    }
    std::erase_if(labels, [](const auto& column) { return column.second.empty(); });
    std::map<std::string_view, int> uses;
    for (const std::vector<std::string>& stack : labels | std::views::values)
        ++uses[stack.back()];
    std::map<std::size_t, std::string> headings;
    for (const auto& [column, stack] : labels)
        headings[column] =
            stack.size() > 1 && uses[stack.back()] > 1 ? stack.end()[-2] + ' ' + stack.back() : stack.back();
    return headings;
}

void SheetBuilder::flattenHeader()
{
    // A row of one cell is a title.
    const auto first = std::ranges::adjacent_find(m_entries, {}, &Entry::row);
    if (first == m_entries.end())
        return;
    const std::size_t top = first->row;
    std::vector<CellRange> merged;
    for (const CellRange& range : m_merged) {
        if (range.row == top && merged.size() < limits::columns)
            merged.push_back(range);
    }
    const std::size_t end = merged.empty() ? top + 1 : endOfHeader(top, merged);
    if (merged.empty() || (end == top + 1 && std::ranges::max(merged, {}, &CellRange::rows).rows > 1))
        return;
    const std::map<std::size_t, std::string> headings = headingsIn(top, end);
    const auto isInHeader = [&](const auto& cell) { return cell.row >= top && cell.row < end; };
    std::erase_if(m_entries, isInHeader);
    std::erase_if(m_merged, isInHeader);
    for (const auto& [column, heading] : headings)
        put({end - 1, column}, heading);
    sortEntries();
}

/// Only rows that hold something else are filled, so that a tall cell by itself stays one row.
void SheetBuilder::fillMerged()
{
    std::vector<Entry> copies;
    for (const CellRange& range : m_merged) {
        const auto first =
            std::ranges::lower_bound(m_entries, std::pair(range.row, range.column), {}, &Entry::position);
        if (first == m_entries.end() || first->position() != std::pair(range.row, range.column))
            continue;
        const std::size_t end = range.row + range.rows;
        for (auto rest = entriesIn(range.row + 1, end); !rest.empty(); rest = entriesIn(rest.front().row + 1, end)) {
            charge(sizeof(Entry) + first->length);
            copies.push_back({rest.front().row, first->column, first->start, first->length, true});
        }
    }
    m_entries.insert(m_entries.end(), copies.begin(), copies.end());
    sortEntries();
}

} // namespace hearsay
