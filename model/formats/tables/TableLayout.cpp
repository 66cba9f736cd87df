#include "formats/tables/TableLayout.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/casts/Entities.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/cells/Labels.h"
#include "formats/tables/ShapeGuessing.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <ranges>
#include <set>

namespace hearsay {
namespace {

std::size_t filledIn(std::span<const std::string> cells)
{
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
}

/// Where a sheet's header is, if above it are rows with less in them, such as headings over groups of columns.
std::optional<std::size_t> lowerHeaderIn(const Sample& sample)
{
    const auto varietyOf = [](const Cells& row) {
        std::set<std::string_view> cells(row.begin(), row.end());
        cells.erase("");
        return cells.size();
    };
    const auto isKnown = [](const std::string& cell) {
        return personRoleOf(cell) != ColumnRole::Nothing && personRoleOf(cell) != ColumnRole::Trait;
    };
    constexpr std::size_t deepest = 6;
    std::size_t above = 0;
    for (std::size_t i = 0; i + 1 < std::min(sample.rows.size(), deepest); ++i) {
        const Cells& row = sample.rows[i];
        const auto name =
            std::ranges::find_if(row, [](const std::string& cell) { return namesPerson(personRoleOf(cell)); });
        const auto column = static_cast<std::size_t>(name - row.begin());
        if (i > 0 && name != row.end() && varietyOf(row) > above && std::ranges::none_of(row, isNumber)
            && std::ranges::count_if(row, isKnown) >= std::ranges::count_if(sample.rows[i - 1], isKnown)
            && std::ranges::count(sample.column(column, i), *name) == 1)
            return i;
        above = std::max(above, varietyOf(row));
    }
    return std::nullopt;
}

/// A title fills one cell where the rows below fill more, or is a comment.
void dropTitle(Sample& sample, TableLayout& layout)
{
    constexpr std::ptrdiff_t longestTitle = 30;
    const auto isRow = [](const Cells& row) {
        const bool headsIndex =
            row.size() == 2 && row[0].empty() && namesPerson(personRoleOf(row[1])); // As pandas writes it.
        return (filledIn(row) > 1 || headsIndex) && !row.front().starts_with('#') && !row.front().starts_with('%');
    };
    const std::ptrdiff_t title = std::max(std::ranges::find_if(sample.rows, isRow) - sample.rows.begin(),
                                          static_cast<std::ptrdiff_t>(lowerHeaderIn(sample).value_or(0)));
    if (title == 0 || title > longestTitle || title == std::ssize(sample.rows))
        return;
    layout.title = std::ranges::max(sample.rows.front(), {}, &std::string::size);
    sample.rows.erase(sample.rows.begin(), sample.rows.begin() + title);
    sample.lines.erase(sample.lines.begin(), sample.lines.begin() + title);
}

/// No name is a sentence, or a line of a program.
bool readsLikeText(std::string_view cell)
{
    const std::vector<std::string_view> words = partsOf(cell.substr(0, 500), " ");
    const auto small =
        std::ranges::count_if(words, [](std::string_view word) { return word[0] >= 'a' && word[0] <= 'z'; });
    const bool endsSentence = !cell.empty() && std::string_view(".!?").find(cell.back()) != std::string_view::npos;
    return small > 2 || words.size() > 8 || (endsSentence && small > 0) || cell.ends_with(':')
           || cell.find_first_of("{}<>=[]") != std::string_view::npos || cell.find(": ") != std::string_view::npos
           || std::ranges::any_of(std::array{"- ", "* ", "# ", "## ", "--", "@start"},
                                  [&](const char* mark) { return cell.starts_with(mark); });
}

/// For a table with no familiar heading, whose names should be in its first columns.
void refuseText(const Sample& sample, const TableLayout& layout, const std::string& file)
{
    std::vector<std::size_t> lines;
    for (std::size_t row = 0; row < sample.rows.size(); ++row) {
        const auto namesText = [&](const auto& guess) {
            return guess.second != ColumnRole::Kind && guess.second != ColumnRole::Weight
                   && readsLikeText(sample.at(row, guess.first));
        };
        const Cells& cells = sample.rows[row];
        const bool isSentence =
            sample.separator == ' '
            && (std::ranges::any_of(cells, readsLikeText) || std::ranges::count_if(cells, std::not_fn(isNumber)) > 4);
        const bool endsSentence =
            sample.separator == ' ' && (cells.back().ends_with('.') || cells.back().ends_with('!'));
        const bool hasNoEnds =
            layout.shape == TableShape::Ties && layout.guessedRoles.empty() && readsLikeText(cells.front());
        if (isSentence || endsSentence || hasNoEnds || std::ranges::any_of(layout.guessedRoles, namesText))
            lines.push_back(sample.lines[row]);
    }
    if (3 * lines.size() > sample.rows.size())
        throw InputError({file, lines.front()},
                         "this reads like prose or an unknown format, and not like a table of people or ties. If it is "
                         "one, give it a header with \"name\", or with \"source\" and \"target\"");
}

/// The first rows under the header, by column.
std::vector<Cells> firstCellsOf(std::string_view text, TableLayout& layout)
{
    constexpr int enough = 500;
    RowReader rows(text, {}, layout.start.separator);
    skipTo(rows, layout.start.line);
    const bool quotesText = rows.wasQuoted(0) && rows.wasQuoted(rows.cells().size() - 1); // As R does.
    std::vector<Cells> columns(std::min(layout.headings.size(), limits::columns));
    for (int i = 0; i < enough && rows.nextLine(); ++i) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (!rows[column].empty())
                columns[column].emplace_back(rows[column]);
        }
    }
    layout.isNaMissing = quotesText && layout.hasHeader;
    return columns;
}

ColumnRole roleOfColumn(const TableLayout& layout, std::size_t column)
{
    const auto guess = layout.guessedRoles.find(column);
    return guess != layout.guessedRoles.end() ? guess->second
           : layout.shape == TableShape::Ties ? tieRoleOf(layout.headings[column])
                                              : personRoleOf(layout.headings[column]);
}

/// An `NA` where no name belongs shows what the others are.
bool showsNaIsMissing(const std::vector<Cells>& columns, const TableLayout& layout)
{
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const ColumnRole role = std::ranges::count(columns[i], "NA") > 0 ? roleOfColumn(layout, i) : ColumnRole::Id;
        const bool namesPeople = (role >= ColumnRole::Source && role <= ColumnRole::TargetName)
                                 || (role >= ColumnRole::Id && role <= ColumnRole::Surname);
        const auto isNumberOrNa = [](const std::string& cell) { return cell == "NA" || isNumber(cell); };
        const bool isAmongNumbers = role != ColumnRole::Id && std::ranges::all_of(columns[i], isNumberOrNa)
                                    && std::ranges::any_of(columns[i], isNumber);
        if (!namesPeople || isAmongNumbers)
            return true;
    }
    return false;
}

/// Whether a column that has no role might say what each tie is, in words that are not understood.
bool mayHoldKinds(const std::string& heading, const Cells& cells)
{
    const auto isWords = [](const std::string& cell) {
        return cell.find_first_of("0123456789") == std::string::npos && !yesOrNo(cell) && !edgeWayCalled(cell);
    };
    return std::ranges::none_of(wordsIn(heading),
                                [](const std::string& word) { return isListed("beside a tie", word); })
           && !std::ranges::all_of(cells, saysNothing)
           && 5 * std::ranges::count_if(cells, isWords) >= 4 * std::ssize(cells);
}

/// Where no column gives the kinds, one that is full of relation words does. Failing that, any column of words does, as
/// it is worse to make friends of enemies than to keep a word that means little.
void guessKinds(const std::vector<Cells>& columns, TableLayout& layout)
{
    const auto isWay = [](const std::string& cell) { return edgeWayCalled(cell).has_value(); };
    std::optional<std::size_t> everyday;
    std::optional<std::size_t> worded;
    bool hasLabels = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const ColumnRole role = roleOfColumn(layout, i);
        if (role == ColumnRole::Kind && !std::ranges::all_of(columns[i], isWay))
            return;
        hasLabels = hasLabels || (role == ColumnRole::Label && !columns[i].empty());
        if (role != ColumnRole::Nothing || columns[i].empty() || personRoleOf(layout.headings[i]) == ColumnRole::Notes)
            continue;
        if (!everyday && 2 * std::ranges::count_if(columns[i], holdsEverydayKind) >= std::ssize(columns[i]))
            everyday = i;
        if (!worded && mayHoldKinds(layout.headings[i], columns[i]))
            worded = i;
    }
    const std::optional<std::size_t> best = everyday || hasLabels ? everyday : worded;
    if (!best)
        return;
    layout.guessedRoles[*best] = ColumnRole::Kind;
    layout.guess += (layout.guess.empty() ? "took " : ", ") + inQuotes(layout.headings[*best]) + " for the kind, as "
                    + (everyday ? "it is full of relation words" : "no other column gives one");
}

/// Beside "From" and "To", a "Source" says where a tie was read of.
void guessPairedSource(TableLayout& layout)
{
    const auto placeOf = [&](std::string_view word) {
        return static_cast<std::size_t>(std::ranges::find(layout.headings, word, lowercase) - layout.headings.begin());
    };
    if (placeOf("from") < layout.headings.size() && placeOf("target") == layout.headings.size())
        layout.guessedRoles[placeOf("from")] = ColumnRole::Source;
}

/// In a graph database, a label is a type, and would make a poor id.
void guessTypes(const std::vector<Cells>& columns, TableLayout& layout)
{
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (runTogether(layout.headings[i]).ends_with("label") && nameEntities(columns[i]))
            layout.guessedRoles[i] = ColumnRole::Entity;
    }
}

} // namespace

TableLayout layoutOf(std::string_view text, const std::string& file, const ImportChoices& choices)
{
    const auto namesBothEnds = [&](std::span<const std::string> cells) {
        const auto roleOf = [&](const std::string& cell) {
            const auto chosen = choices.columns.find(lowercase(cell));
            return chosen == choices.columns.end() ? tieRoleOf(cell) : chosen->second;
        };
        return std::ranges::count(cells, ColumnRole::Source, roleOf) > 0
               && std::ranges::count(cells, ColumnRole::Target, roleOf) > 0;
    };
    TableLayout layout;
    const bool mayBeEdgeList =
        choices.hasHeader != false && choices.shape.value_or(TableShape::Ties) == TableShape::Ties;
    if (const std::optional<TableStart> start = mayBeEdgeList ? findHeader(text, namesBothEnds) : std::nullopt) {
        RowReader rows(text, file, start->separator);
        skipTo(rows, start->line);
        layout = {.start = *start, .headings = {rows.cells().begin(), rows.cells().end()}};
        guessPairedSource(layout);
    } else {
        Sample sample = bestSample(text, file);
        dropTitle(sample, layout);
        layout.start = {sample.separator, sample.lines.front()};
        guessShape(sample, choices, layout);
        if (!choices.shape && choices.columns.empty())
            refuseText(sample, layout, file);
    }
    std::set<std::string> seen;
    for (std::size_t i = 0; i < layout.headings.size() && layout.shape != TableShape::Matrix; ++i) {
        std::string& heading = layout.headings[i] = simplified(layout.headings[i]);
        const bool mayRecur = layout.shape == TableShape::People && !heading.empty()
                              && personRoleOf(heading) >= ColumnRole::Trait; // "Parent, Parent"
        if (heading.empty() || !seen.insert(heading).second)
            heading = (mayRecur ? heading + ' ' : "column ") + std::to_string(i + 1);
    }
    if (layout.shape != TableShape::Matrix) {
        const std::vector<Cells> columns = firstCellsOf(text, layout);
        if (layout.shape == TableShape::Ties && layout.hasHeader)
            guessKinds(columns, layout);
        else if (layout.shape == TableShape::People)
            guessTypes(columns, layout);
        layout.isNaMissing = layout.isNaMissing || showsNaIsMissing(columns, layout);
    }
    return layout;
}

} // namespace hearsay
