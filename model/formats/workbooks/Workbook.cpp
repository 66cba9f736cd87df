#include "formats/workbooks/Workbook.h"

#include "core/Text.h"
#include "formats/syntax/Table.h"
#include "formats/workbooks/WorkbookReaders.h"

namespace hearsay {
namespace {

bool isExcel(ZipArchive& archive, const std::string& file)
{
    if (!workbookPartOf(archive).empty())
        return true;
    if (archive.has("content.xml"))
        return false;
    throw InputError({file}, archive.has("word/document.xml") ? "this is a Word document. Save its table as CSV"
                             : archive.has("xl/workbook.bin")
                                 ? "this is a binary workbook. Save it as .xlsx"
                                 : "this is a zip archive, and no workbook. Unpack it first");
}

/// Whether the row has no key of its own, but one that is merged down from above.
bool continuesRow(const Sheet& sheet, std::size_t row, const RowReader& cells, std::span<const std::size_t> keys)
{
    const auto isMerged = [&](std::size_t column) { return sheet.isMergedFromAbove(row, column); };
    return std::ranges::any_of(keys, isMerged)
           && std::ranges::all_of(keys, [&](std::size_t column) { return isMerged(column) || cells[column].empty(); });
}

} // namespace

bool Sheet::isMergedFromAbove(std::size_t row, std::size_t column) const
{
    return std::ranges::binary_search(mergedFromAbove, std::pair(row, column));
}

std::string csvWithRowsJoined(const Sheet& sheet, std::span<const std::size_t> keys)
{
    std::string text;
    std::size_t lines = 0;
    Cells joinedRow;
    std::size_t joinedLine = 0;
    const auto flush = [&] {
        const std::string row = joinedRow.empty() ? "" : csvRow(joinedRow);
        for (; lines + 1 < joinedLine; ++lines) // So that a message's line is still the sheet's row.
            text += '\n';
        lines += static_cast<std::size_t>(std::ranges::count(row, '\n'));
        text += row;
    };
    RowReader rows(sheet.csv, {}, ',');
    for (std::size_t row = 0; rows.next(); ++row) {
        if (!continuesRow(sheet, row, rows, keys)) {
            flush();
            joinedRow.assign(rows.cells().size(), "");
            joinedLine = rows.line();
            for (std::size_t column = 0; column < joinedRow.size(); ++column)
                joinedRow[column] = unguarded(rows[column]);
            continue;
        }
        for (std::size_t column = 0; column < joinedRow.size(); ++column) {
            const std::string_view cell = unguarded(rows[column]);
            std::string& all = joinedRow[column];
            if (!cell.empty() && cell != all && (all.empty() || !sheet.isMergedFromAbove(row, column)))
                all.append(all.empty() ? "" : "; ").append(cell);
        }
    }
    flush();
    return text;
}

std::string_view extensionOfWorkbook(std::string_view bytes, const std::string& file)
{
    ZipArchive archive(bytes, file);
    return isExcel(archive, file) ? ".xlsx" : ".ods";
}

std::vector<Sheet> sheetsOf(std::string_view bytes, const std::string& file, Diagnostics& diagnostics)
{
    ZipArchive archive(bytes, file);
    SheetBuilder sheets(file, diagnostics);
    (isExcel(archive, file) ? readXlsx : readOds)(archive, sheets);
    return sheets.finish();
}

} // namespace hearsay
