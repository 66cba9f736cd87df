#include "formats/catalogue/CastSheets.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/tables/TableLayout.h"

#include <set>

namespace hearsay {
namespace {

bool isCalledAnyOf(std::string_view name, std::string_view words)
{
    return std::ranges::any_of(
        wordsIn(name), [&](const std::string& word) { return words.find(' ' + word + ' ') != std::string_view::npos; });
}

enum class SheetFit : std::uint8_t { Blank, None, Guessed, Sure };

SheetFit fitOf(const Sheet& sheet, const std::string& path, const ImportChoices& choices)
{
    const bool isCalledCast = shapeCalled(sheet.name) || isCalledAnyOf(sheet.name, " family ");
    const bool isCalledOther = isCalledAnyOf(
        sheet.name, " readme instructions notes legend help about places locations settings scenes chapters "
                    "timeline plot items events factions quests lists lookup lookups ");
    if (isCalledOther && !isCalledCast)
        return SheetFit::None;
    const bool isSure = isCalledCast && !isCalledOther;
    try {
        const TableLayout layout = layoutOf(sheet.csv, placeOfSheet(path, sheet.name), choices);
        RowReader rows(sheet.csv, path, layout.start.separator);
        skipTo(rows, layout.start.line);
        if (layout.hasHeader && !rows.next())
            return SheetFit::Blank;
        return isSure || layout.guess.empty() || layout.shape == TableShape::Matrix ? SheetFit::Sure
                                                                                    : SheetFit::Guessed;
    } catch (const InputError&) {
        if (isSure)
            throw;
        return SheetFit::None;
    }
}

/// Whether most of its rows have two cells that the other sheets have too, as a list of their people's ties would.
bool refersTo(const Sheet& sheet, const std::set<std::string>& known)
{
    std::size_t count = 0;
    std::size_t referring = 0;
    for (RowReader rows(sheet.csv, {}, ','); rows.next(); ++count)
        referring += std::ranges::count_if(rows.cells(), [&](const auto& cell) { return known.contains(cell); }) > 1;
    return referring > 0 && 3 * referring >= count;
}

std::set<std::string> firstCellsIn(const std::vector<Sheet>& sheets, const std::vector<SheetFit>& fits)
{
    std::set<std::string> cells;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        for (RowReader rows(sheets[i].csv, {}, ','); fits[i] == SheetFit::Sure && rows.next();)
            cells.insert({std::string(rows[0]), std::string(rows[1]), std::string(rows[2])});
    }
    cells.erase("");
    return cells;
}

/// A name that is merged down over several rows is one person's. In a list of ties, each row stays a tie.
void joinRowsOfPeople(Sheet& sheet, const std::string& path, const ImportChoices& choices)
try {
    const TableLayout layout = layoutOf(sheet.csv, path, choices);
    std::vector<std::size_t> keys;
    for (std::size_t i = 0; i < layout.headings.size() && layout.shape == TableShape::People; ++i) {
        const auto chosen = choices.columns.find(lowercase(layout.headings[i]));
        const ColumnRole role = chosen != choices.columns.end()   ? chosen->second
                                : layout.guessedRoles.contains(i) ? layout.guessedRoles.at(i)
                                                                  : personRoleOf(layout.headings[i]);
        if (role >= ColumnRole::Id && role <= ColumnRole::Surname)
            keys.push_back(i);
    }
    if (!keys.empty())
        sheet.csv = csvWithRowsJoined(sheet, keys);
} catch (const InputError&) { // It is reported if the sheet is read.
}

} // namespace

std::optional<TableShape> shapeCalled(std::string_view name)
{
    if (isCalledAnyOf(name, " ties relationship relationships relations edges links "))
        return TableShape::Ties;
    if (isCalledAnyOf(name, " people persons character characters cast npc npcs nodes vertices "))
        return TableShape::People;
    return std::nullopt;
}

std::vector<Sheet> castSheetsOf(std::string_view bytes, const std::string& path, const ImportChoices& choices,
                                Diagnostics& diagnostics)
{
    std::vector<Sheet> sheets = sheetsOf(bytes, path, diagnostics);
    for (Sheet& sheet : sheets) {
        if (!sheet.mergedFromAbove.empty())
            joinRowsOfPeople(sheet, path, choices);
    }
    if (sheets.size() == 1)
        return sheets;
    std::vector<SheetFit> fits;
    for (const Sheet& sheet : sheets)
        fits.push_back(fitOf(sheet, path, choices));
    const SheetFit best = std::ranges::max(fits);
    const std::set<std::string> known =
        std::ranges::count(fits, SheetFit::Guessed) > 0 ? firstCellsIn(sheets, fits) : std::set<std::string>();
    std::vector<Sheet> kept;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (fits[i] == best || (fits[i] == SheetFit::Guessed && refersTo(sheets[i], known)))
            kept.push_back(std::move(sheets[i]));
        else if (fits[i] == SheetFit::Blank)
            diagnostics.warn({path}, "left out the sheet " + inQuotes(sheets[i].name) + ", which has only a header");
        else
            diagnostics.warn({path}, "left out the sheet " + inQuotes(sheets[i].name)
                                         + ". If it holds the cast, call it \"People\" or \"Ties\"");
    }
    return kept;
}

} // namespace hearsay
