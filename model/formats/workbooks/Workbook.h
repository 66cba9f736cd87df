#pragma once

#include "core/Diagnostics.h"

#include <string_view>

namespace hearsay {

struct Sheet {
    std::string name;
    std::string csv;
};

/// How a message points at a sheet: "cast.xlsx [People]".
[[nodiscard]] std::string placeOfSheet(const std::string& file, std::string_view name);

/// What a zip archive holds: ".xlsx" or ".ods". Throws `InputError` if it is neither.
[[nodiscard]] std::string_view extensionOfWorkbook(std::string_view bytes, const std::string& file);

/// Those that are shown and hold something, of which there is at least one. Throws `InputError`.
[[nodiscard]] std::vector<Sheet> sheetsOf(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

} // namespace hearsay
