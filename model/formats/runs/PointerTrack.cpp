#include "formats/runs/PointerTrack.h"

#include "core/Text.h"
#include "formats/syntax/Table.h"

namespace hearsay {
namespace {

/// Where "t", "x" and "y" stand in a row. Past its end for one that is not there.
std::array<std::size_t, 3> columnsIn(std::span<const std::string> cells)
{
    const auto placeOf = [&](std::initializer_list<std::string_view> names) {
        std::size_t place = cells.size();
        for (const std::string_view name : names)
            place = place < cells.size()
                        ? place
                        : static_cast<std::size_t>(std::ranges::find(cells, name, lowercase) - cells.begin());
        return place;
    };
    return {placeOf({"t", "time", "seconds"}), placeOf({"x"}), placeOf({"y"})};
}

} // namespace

std::vector<TimedInput> parsePointerTrack(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const std::optional<TableStart> start = findHeader(
        text, [](std::span<const std::string> cells) { return std::ranges::max(columnsIn(cells)) < cells.size(); });
    if (!start)
        throw InputError(
            {file, 1},
            R"(there is no header row that names the columns "t", "x" and "y", separated by commas, semicolons or tabs)");
    RowReader rows(text, file, start->separator);
    skipTo(rows, start->line);
    const Cells header(rows.cells().begin(), rows.cells().end());
    const std::array columns = columnsIn(header);
    for (std::size_t i = 0; i < header.size(); ++i) {
        if (!header[i].empty() && std::ranges::count(columns, i) == 0)
            diagnostics.warn(rows.where(), "left out the column " + inQuotes(header[i]));
    }
    const auto numberAt = [&, hasDecimalCommas = rows.hasDecimalCommas()](std::size_t column) {
        return rows[column].empty()
                   ? std::nullopt
                   : std::optional(numberInCell(rows[column], header[column], hasDecimalCommas, rows.where()));
    };
    std::vector<TimedInput> track;
    while (rows.next()) {
        if (std::ranges::equal(rows.cells(), header))
            continue;
        rows.requireWidth(header.size(), true);
        const std::optional<double> t = numberAt(columns[0]);
        const std::optional<double> x = numberAt(columns[1]);
        const std::optional<double> y = numberAt(columns[2]);
        if (!t || *t < 0)
            throw InputError(rows.where(), "\"t\" needs a time in seconds, 0 or more");
        if (!track.empty() && *t < track.back().t)
            throw InputError(rows.where(), "the time goes back from " + numberText(track.back().t) + " to "
                                               + numberText(*t) + ". Sort the rows by \"t\"");
        if (x.has_value() != y.has_value())
            throw InputError(
                rows.where(),
                "only one of \"x\" and \"y\" is given. Leave both empty for a pointer that is off the stage");
        const auto metres = [](double value) { return static_cast<float>(std::clamp(value, -1e5, 1e5)); };
        track.push_back({*t, PointerMove{x ? std::optional(Vec2{metres(*x), metres(*y)}) : std::nullopt}});
    }
    return track;
}

} // namespace hearsay
