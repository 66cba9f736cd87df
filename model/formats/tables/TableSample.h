#pragma once

#include "formats/syntax/Table.h"

namespace hearsay {

/// With a decimal point or a decimal comma.
[[nodiscard]] bool isNumber(std::string text);

/// The first rows of a table, split one way.
struct Sample {
    char separator = ',';
    std::vector<Cells> rows;
    std::vector<std::size_t> lines;

    Sample(std::string_view text, char by);

    /// How many rows have the commonest width above one.
    [[nodiscard]] std::size_t evenness() const;
    [[nodiscard]] std::string_view at(std::size_t row, std::size_t column) const;
    /// What a column holds from a row down, without the blanks.
    [[nodiscard]] Cells column(std::size_t index, std::size_t firstRow) const;
    [[nodiscard]] bool isNumeric(std::size_t index, std::size_t firstRow) const;
    /// The share of one column's cells that are found in another.
    [[nodiscard]] double overlap(std::size_t first, std::size_t second, std::size_t firstRow = 1) const;
};

/// Split by the separator that gives the evenest rows. Throws `InputError` if there are none.
[[nodiscard]] Sample bestSample(std::string_view text, const std::string& file);

} // namespace hearsay
