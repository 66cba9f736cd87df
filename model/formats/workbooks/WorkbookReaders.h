#pragma once

#include "formats/workbooks/SheetBuilder.h"
#include "formats/workbooks/ZipArchive.h"

namespace hearsay {

/// Its path. Empty if the archive is no Excel workbook.
[[nodiscard]] std::string workbookPartOf(ZipArchive& archive);
void readXlsx(ZipArchive& archive, SheetBuilder& sheets);
void readOds(ZipArchive& archive, SheetBuilder& sheets);

} // namespace hearsay
