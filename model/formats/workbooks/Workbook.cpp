#include "formats/workbooks/Workbook.h"

#include "formats/workbooks/WorkbookReaders.h"

namespace hearsay {
namespace {

bool isExcel(const ZipArchive& archive, const std::string& file)
{
    if (archive.has("xl/workbook.xml"))
        return true;
    if (archive.has("content.xml"))
        return false;
    throw InputError({file}, archive.has("word/document.xml") ? "this is a Word document. Save its table as CSV"
                             : archive.has("xl/workbook.bin")
                                 ? "this is a binary workbook. Save it as .xlsx"
                                 : "this is a zip archive, and no workbook. Unpack it first");
}

} // namespace

std::string_view extensionOfWorkbook(std::string_view bytes, const std::string& file)
{
    return isExcel(ZipArchive(bytes, file), file) ? ".xlsx" : ".ods";
}

std::vector<Sheet> sheetsOf(std::string_view bytes, const std::string& file, Diagnostics& diagnostics)
{
    ZipArchive archive(bytes, file);
    SheetBuilder sheets(file, diagnostics);
    (isExcel(archive, file) ? readXlsx : readOds)(archive, sheets);
    return sheets.finish();
}

} // namespace hearsay
