#pragma once

#include "core/Diagnostics.h"

#include <span>
#include <string_view>

namespace hearsay {

struct Sheet {
    std::string name;
    std::string csv;
    /// The cells that repeat one above, in order: by row of `csv`, of those that are not empty, and by column.
    std::vector<std::pair<std::size_t, std::size_t>> mergedFromAbove;

    [[nodiscard]] bool isMergedFromAbove(std::size_t row, std::size_t column) const;
};

/// The rows over which the `keys` columns are merged become one, whose other cells are lists.
[[nodiscard]] std::string csvWithRowsJoined(const Sheet& sheet, std::span<const std::size_t> keys);

/// How a message points at a sheet: "cast.xlsx [People]".
[[nodiscard]] std::string placeOfSheet(const std::string& file, std::string_view name);

/// What a zip archive holds: ".xlsx" or ".ods". Throws `InputError` if it is neither.
[[nodiscard]] std::string_view extensionOfWorkbook(std::string_view bytes, const std::string& file);

/// Those that are shown and hold something, of which there is at least one. Throws `InputError`.
[[nodiscard]] std::vector<Sheet> sheetsOf(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

} // namespace hearsay
