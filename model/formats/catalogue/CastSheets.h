#pragma once

#include "formats/importing/Import.h"
#include "formats/workbooks/Workbook.h"

namespace hearsay {

/// The sheets of a workbook that hold people or ties. Writers keep much else beside them, which is reported.
[[nodiscard]] std::vector<Sheet> castSheetsOf(std::string_view bytes, const std::string& path,
                                              const ImportChoices& choices, Diagnostics& diagnostics);

/// What a sheet's name, such as "People" or "Ties", says that it holds.
[[nodiscard]] std::optional<TableShape> shapeCalled(std::string_view name);

} // namespace hearsay
