#pragma once

#include "formats/workbooks/SheetBuilder.h"
#include "formats/workbooks/ZipArchive.h"

namespace hearsay {

void readXlsx(ZipArchive& archive, SheetBuilder& sheets);
void readOds(ZipArchive& archive, SheetBuilder& sheets);

} // namespace hearsay
