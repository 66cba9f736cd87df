#include "formats/files/Files.h"
#include "formats/workbooks/Workbook.h"
#include "fuzz/Zips.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Suite.h"

namespace workbooksTest {

using namespace hearsay;
using namespace hearsay::test;

std::string csvOf(const std::string& workbook)
{
    Diagnostics diagnostics;
    const std::string csv = sheetsOf(workbook, "f", diagnostics).front().csv;
    return csv.substr(csv.find_first_not_of('\n'));
}

/// Rows with a slash between them, and cells with a comma. Neither has an address.
std::string sheetOf(const QString& rows, const Texts& merged = {})
{
    std::string xml;
    for (const QString& row : rows.split('/')) {
        xml += "<row>";
        for (const QString& cell : row.split(','))
            xml += "<c t='inlineStr'><is><t>" + cell.toStdString() + "</t></is></c>";
        xml += "</row>";
    }
    for (const std::string& range : merged)
        xml += "<mergeCell ref='" + range + "'/>";
    return xlsxOf(xml);
}

std::string numberAs(const std::string& format, const std::string& number, const std::string& code = "")
{
    const std::string formats = "<numFmts><numFmt numFmtId='164' formatCode='" + code + "'/></numFmts>";
    return csvOf(xlsxOf("<c s='0'><v>" + number + "</v></c>",
                        {{"xl/styles.xml", "<styleSheet>" + formats + "<cellXfs><xf numFmtId='" + format
                                               + "'/></cellXfs></styleSheet>"}}));
}

class WorkbooksTest : public QObject {
    Q_OBJECT

private slots:
    void aTextIsReadOnceHoweverItIsStored()
    {
        QCOMPARE(csvOf(xlsxOf("<c t='inlineStr'><v>9</v><is><t>9</t></is></c><c t='inlineStr'><v>Pip</v></c>"
                              "<c t='inlineStr'><is><r><t>An</t></r><r><t>n</t></r><rPh><t>an</t></rPh></is></c>")),
                 "9,Pip,Ann\n");
    }

    void anyCharacterMayBeEscaped()
    {
        QCOMPARE(csvOf(sheetOf("Zo_x00EB_,_x4E8C__xD83D__xDE00_,_x005F_x0041_,a_xylo_")), "Zoë,二😀,_x0041_,a_xylo_\n");
    }

    void aDateIsKnownByItsFormat()
    {
        for (const std::string format : {"14", "22", "27", "31", "36", "55", "71", "81"})
            QCOMPARE(numberAs(format, "42125.5"), "2015-05-01\n");
        QCOMPARE(numberAs("14", "1"), "1900-01-01\n");
        QCOMPARE(numberAs("164", "42125", "[$-409]mmmm"), "2015-05-01\n");
        QCOMPARE(numberAs("164", "9", "0 \"years\""), "9\n");
        QCOMPARE(numberAs("67", "0.8"), "80\n");
        QCOMPARE(csvOf(xlsxOf("<c t='d'><v>2015-05-01T00:00:00</v></c>")), "2015-05-01\n");
    }

    void partsMayHaveAnyPathAndPrefix()
    {
        const auto relations = [](const std::string& each) { return "<Relationships>" + each + "</Relationships>"; };
        const std::string strict = "Type='http://purl.oclc.org/ooxml/officeDocument/relationships/";
        QCOMPARE(
            csvOf(zipOf({{"_rels/.rels", relations("<Relationship " + strict + "officeDocument' Target='a/b.xml'/>")},
                         {"a/b.xml", "<x:workbook><x:workbookPr date1904='1'/><x:sheet rel:id='1'/></x:workbook>"},
                         {"a/_rels/b.xml.rels", relations("<Relationship Id='1' " + strict
                                                          + "worksheet' Target='../s.xml'/>"
                                                            "<Relationship Id='2' "
                                                          + strict + "styles' Target='./t.xml'/>")},
                         {"a/t.xml", "<styleSheet><cellXfs><xf numFmtId='14'/></cellXfs></styleSheet>"},
                         {"s.xml", "<x:worksheet><x:c><x:v>1</x:v></x:c></x:worksheet>"}})),
            "1904-01-02\n");
        QCOMPARE(csvOf(odsOf("<t:table><t:table-row><t:table-cell t:number-columns-repeated='2' o:value='7'/>"
                             "</t:table-row></t:table>")),
                 "7,7\n");
    }

    void aHeaderOfSeveralRowsIsOne()
    {
        const std::string wanted = "Name,Stress,Honesty\nAnn,10,20\n";
        QCOMPARE(csvOf(sheetOf("Name,Traits/,Stress,Honesty/Ann,10,20", {"A1:A2", "B1:C1"})), wanted);
        QCOMPARE(csvOf(sheetOf("Name,Traits/,Stress,Honesty/Ann,10,20", {"B1:C1"})), wanted);
        QCOMPARE(csvOf(sheetOf("Name,Stress,Honesty//Ann,10,20", {"A1:A2", "B1:B2", "C1:C2"})), wanted);
        QCOMPARE(csvOf(sheetOf("Name,Mind/,Traits/,Stress,Honesty/Ann,10,20", {"A1:A3", "B1:C1", "B2:C2"})), wanted);
        QCOMPARE(csvOf(sheetOf("Source,,Target/Name,Age,Name,Age/Ann,40,Pip,9", {"A1:B1", "C1:D1"})),
                 "Source Name,Source Age,Target Name,Target Age\nAnn,40,Pip,9\n");
    }

    void aFirstRowOfValuesIsNoPartOfTheHeader()
    {
        QCOMPARE(csvOf(sheetOf("Name,Friends/Ann,Bram,Cleo", {"B1:C1"})), "Name,Friends,Friends\nAnn,Bram,Cleo\n");
        QCOMPARE(csvOf(sheetOf("Ann,Bram/,Cleo", {"A1:A2"})), "Ann,Bram\nAnn,Cleo\n");
    }

    void aNameThatIsMergedDownIsOnePerson()
    {
        const std::string plain = ImportOf("f.csv", "Name,Age,Friends\nAnn,40,Bram;Cleo\nBram,41,\nCleo,33,\n").gist();
        QCOMPARE(ImportOf("f", sheetOf("Name,Age,Friends/Ann,40,Bram/,,Cleo/Bram,41/Cleo,33", {"A2:A3"})).gist(),
                 plain);
        const auto cell = [](const std::string& text, const std::string& more = "") {
            return "<table-cell " + more + "><p>" + text + "</p></table-cell>";
        };
        const auto row = [](const std::string& cells) { return "<table-row>" + cells + "</table-row>"; };
        const std::string tall = "table:number-rows-spanned='2'";
        QCOMPARE(ImportOf("f", odsOf("<table>" + row(cell("Name") + cell("Age") + cell("Friends"))
                                     + row(cell("Ann", tall) + cell("40", tall) + cell("Bram"))
                                     + row("<covered-table-cell/><covered-table-cell/>" + cell("Cleo"))
                                     + row(cell("Bram") + cell("41")) + row(cell("Cleo") + cell("33")) + "</table>"))
                     .gist(),
                 plain);
    }

    void anyOtherMergedCellCountsInEachRow()
    {
        QCOMPARE(ImportOf("f", sheetOf("Surname,Forename,Age/Weir,Ann,40/,Pip,9", {"A2:A3"})).gist(),
                 "Ann Weir, Pip Weir");
        QCOMPARE(ImportOf("f", sheetOf("Source,Target/Ann,Bram/,Cleo", {"A2:A3"})).gist(),
                 ImportOf("f.csv", "Source,Target\nAnn,Bram\nAnn,Cleo\n").gist());
    }
};

const Suite<WorkbooksTest, QCoreApplication> suite;

} // namespace workbooksTest

#include "WorkbooksTest.moc"
