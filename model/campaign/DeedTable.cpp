#include "campaign/Deed.h"
#include "campaign/NightWords.h"
#include "core/Text.h"
#include "formats/syntax/Table.h"
#include "scenario/WordLists.h"

namespace hearsay::campaign {
namespace {

using Field = std::string TypedDeed::*;

constexpr auto fields = std::to_array<std::pair<std::string_view, Field>>({{"who", &TypedDeed::who},
                                                                           {"did", &TypedDeed::did},
                                                                           {"whom", &TypedDeed::whom},
                                                                           {"where", &TypedDeed::where},
                                                                           {"seen by", &TypedDeed::seenBy},
                                                                           {"how", &TypedDeed::how},
                                                                           {"effect", &TypedDeed::effect}});

/// Null for a column that means nothing here.
Field fieldUnder(const std::string& heading)
{
    const std::string plain = joined(plainWordsOf(heading), " ");
    for (const auto& [name, field] : fields) {
        if (isAmong("column", name, plain))
            return field;
    }
    return nullptr;
}

bool isHeader(std::span<const std::string> cells)
{
    return std::ranges::count(cells, &TypedDeed::who, fieldUnder) > 0
           && std::ranges::count(cells, &TypedDeed::did, fieldUnder) > 0;
}

} // namespace

std::vector<TypedDeed> parseDeeds(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const std::optional<TableStart> start = findHeader(text, isHeader);
    if (!start)
        throw InputError(
            {file, 1},
            R"(there is no header row with the columns "who" and "did". It may also have "to whom", "where", "seen by", "how" and "effect")");
    RowReader rows(text, file, start->separator);
    skipTo(rows, start->line);
    const Cells header(rows.cells().begin(), rows.cells().end());
    std::vector<Field> columns;
    for (const std::string& heading : header) {
        const Field field = fieldUnder(heading);
        if (field != nullptr && std::ranges::count(columns, field) > 0)
            throw InputError(rows.where(),
                             "the column " + inQuotes(heading) + " means the same as an earlier one. Keep one of them");
        if (field == nullptr && !heading.empty())
            diagnostics.warn(rows.where(), "left out the column " + inQuotes(heading)
                                               + didYouMean(lowercase(heading), std::views::keys(fields)));
        columns.push_back(field);
    }
    std::vector<TypedDeed> deeds;
    while (rows.next()) {
        if (std::ranges::equal(rows.cells(), header))
            continue;
        rows.requireWidth(header.size(), true);
        TypedDeed& deed = deeds.emplace_back(TypedDeed{.origin = rows.where()});
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (columns[i] != nullptr)
                deed.*columns[i] = unguarded(rows[i]);
        }
    }
    return deeds;
}

} // namespace hearsay::campaign
