#include "formats/tables/TableSample.h"

#include "core/Text.h"
#include "formats/files/Files.h"

#include <map>
#include <ranges>
#include <set>

namespace hearsay {

bool isNumber(std::string text)
{
    std::ranges::replace(text, ',', '.');
    return numberIn(text).has_value();
}

Sample::Sample(std::string_view text, char by) : separator(by)
{
    constexpr std::size_t mostRows = 2000;
    constexpr std::size_t mostCells = 200'000;
    RowReader reader(text, {}, separator);
    for (std::size_t cells = 0;
         rows.size() < mostRows && (cells < mostCells || rows.size() < 3) && reader.nextLine();) {
        rows.emplace_back(reader.cells().begin(), reader.cells().end());
        lines.push_back(reader.line());
        cells += rows.back().size();
    }
}

std::size_t Sample::evenness() const
{
    std::map<std::size_t, std::size_t> counts{{0, 0}};
    for (const Cells& row : rows)
        counts[row.size()] += row.size() > 1 ? 1 : 0;
    return std::ranges::max(std::views::values(counts));
}

std::string_view Sample::at(std::size_t row, std::size_t column) const
{
    return column < rows[row].size() ? rows[row][column] : std::string_view();
}

Cells Sample::column(std::size_t index, std::size_t firstRow) const
{
    Cells cells;
    for (std::size_t row = firstRow; row < rows.size(); ++row) {
        if (!at(row, index).empty())
            cells.emplace_back(at(row, index));
    }
    return cells;
}

bool Sample::isNumeric(std::size_t index, std::size_t firstRow) const
{
    const Cells cells = column(index, firstRow);
    return !cells.empty() && std::ranges::all_of(cells, isNumber);
}

double Sample::overlap(std::size_t first, std::size_t second, std::size_t firstRow) const
{
    const Cells some = column(first, firstRow);
    const std::set<std::string> known(some.begin(), some.end());
    const Cells others = column(second, firstRow);
    return static_cast<double>(
               std::ranges::count_if(others, [&](const std::string& cell) { return known.contains(cell); }))
           / static_cast<double>(std::max<std::size_t>(others.size(), 1));
}

Sample bestSample(std::string_view text, const std::string& file)
{
    std::optional<Sample> best;
    for (const char separator : {'\t', ';', '|', ','}) { // Commas lose a draw, as they may be decimal marks.
        if (Sample sample(text, separator); !best || sample.evenness() > best->evenness())
            best = std::move(sample);
    }
    if (best->rows.empty())
        throw InputError({file}, "the file is empty");
    if (2 * best->evenness() < best->rows.size()) {
        const Sample spaced(text, ' ');
        const bool isListOfNames = (extensionOf(file) == ".csv" || extensionOf(file) == ".tsv")
                                   && !spaced.isNumeric(0, spaced.rows.size() / 2);
        if (!isListOfNames && 2 * spaced.evenness() > spaced.rows.size())
            return spaced;
    }
    return *best;
}

} // namespace hearsay
