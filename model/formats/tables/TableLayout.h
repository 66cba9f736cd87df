#pragma once

#include "formats/importing/Import.h"
#include "formats/syntax/Table.h"

namespace hearsay {

/// How sure it is that a table holds people, ties or a matrix.
enum class Certainty : std::uint8_t { Unsure, ByCells, ByHeadings };

/// What a table of a cast seems to hold, and where.
struct TableLayout {
    TableStart start;
    TableShape shape = TableShape::Ties;
    bool hasHeader = true;
    bool hasRowNames = true;                        ///< Of a matrix.
    Cells headings;                                 ///< "column 1" and so on, where there are none.
    std::map<std::size_t, ColumnRole> guessedRoles; ///< By column.
    std::string guess;                              ///< What was guessed, in words. Empty if the header said it all.
    std::string title;                              ///< The first line left out above it.
    bool isNaMissing = false;                       ///< The file shows that `NA` is R's missing value, and no name.
    bool repeatsPeople = false; ///< Two rows with one name are one person's, as under "Parent" and "Child".
    Certainty certainty = Certainty::ByHeadings;
    std::string usualKind; ///< What its headings call a tie, if no column does: "killer-victim".
};

/// Judges by the header, or failing that by the first rows. Throws `InputError` if it is no table.
[[nodiscard]] TableLayout layoutOf(std::string_view text, const std::string& file, const ImportChoices& choices);

} // namespace hearsay
