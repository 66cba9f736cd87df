#include "fuzz/Zips.h"

#include "formats/files/Files.h"

#include <QTemporaryDir>
#include <minizip/zip.h>

namespace hearsay::test {

std::string zipOf(const ZipParts& parts)
{
    static const QTemporaryDir folder;
    const std::string path = folder.filePath("parts.zip").toStdString();
    const zipFile zip = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : parts) {
        zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED);
        zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return readBytes(path);
}

std::string xlsxOf(const std::string& sheet, const ZipParts& more)
{
    ZipParts parts{{"xl/workbook.xml", "<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"},
                   {"xl/_rels/workbook.xml.rels",
                    "<Relationships><Relationship Id='a' Type='/worksheet' Target='/xl/one.xml'/>"
                    "<Relationship Id='b' Type='/sharedStrings' Target='texts.xml'/>"
                    "<Relationship Id='c' Type='/styles' Target='styles.xml'/></Relationships>"},
                   {"xl/one.xml", "<worksheet>" + sheet + "</worksheet>"}};
    parts.insert(parts.end(), more.begin(), more.end());
    return zipOf(parts);
}

std::string odsOf(const std::string& tables)
{
    return zipOf({{"content.xml",
                   "<document-content><body><spreadsheet>" + tables + "</spreadsheet></body></document-content>"}});
}

} // namespace hearsay::test
