#include "core/Text.h"
#include "formats/files/Files.h"
#include "fuzz/Targets.h"
#include "fuzz/Zips.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Suite.h"

namespace otherCastsTest {

using namespace hearsay;
using namespace hearsay::test;

std::string sample(const std::string& name)
{
    return readBytes(PROJECT_ROOT "/tests/formats/samples/" + name);
}

/// Such as "Ann partner Bram | Ann owes> Cleo", or else the error.
std::string tiesOf(const ImportOf& import)
{
    Texts ties;
    const Scenario& cast = import.scenario;
    for (const Relationship& tie : cast.relationships)
        ties.push_back(cast.find(tie.from)->shortName() + ' ' + tie.kind + (cast.isOneWay(tie.kind) ? "> " : " ")
                       + cast.find(tie.to)->shortName());
    return import.error + joined(ties, " | ");
}

std::string agesOf(const ImportOf& import)
{
    Texts ages;
    for (const Person& person : import.scenario.people)
        ages.push_back(person.age ? numberText(*person.age) : "?");
    return import.error + joined(ages, " ");
}

std::string treeOf(const std::string& records)
{
    return "0 HEAD\n1 DATE 2020\n" + records + "0 TRLR\n";
}

std::string repeated(const std::string& text, int times)
{
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

class OtherCastsTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkbookHasPeopleAndTiesOnSeparateSheets()
    {
        for (const std::string name : {"mill.xlsx", "mill.ods"}) {
            const ImportOf import("misleading.csv", sample(name));
            QCOMPARE(import.gist(), "Ann Weir, Bram Weir, Cleo Marsh | Ann Weir partner Bram Weir 30 30 | "
                                    "Bram Weir rival Cleo Marsh -40 -40");
            QCOMPARE(agesOf(import), "41 45 9");
            QCOMPARE(import.scenario.people[0].notes, "Keeps the books,\nand \"owes\" money.");
            VERIFY_CONTAINS(import.report, "left out the sheet \"Places\"");
        }
    }

    void aSheetThatIsNotYetFilledInIsLeftOut()
    {
        const auto row = [](const std::string& first, const std::string& second) {
            return "<table-row><table-cell><p>" + first + "</p></table-cell><table-cell><p>" + second
                   + "</p></table-cell></table-row>";
        };
        const ImportOf import("f.ods", odsOf("<table table:name='Ties'>" + row("Source", "Target") + "</table><table>"
                                             + row("Name", "Age") + row("Ann\u00a0Weir", "9") + "</table>"));
        QCOMPARE(import.gist(), "Ann Weir");
        VERIFY_CONTAINS(import.report, "left out the sheet \"Ties\", which has only a header");
    }

    void everyKindOfCellIsRead()
    {
        const ZipParts shared{
            {"xl/texts.xml", "<sst><si><t>Source</t></si><si><t>Ann Weir_x000D_</t><rPh><t>an</t></rPh></si></sst>"},
            {"xl/styles.xml", "<styleSheet><cellXfs><xf/><xf numFmtId='9'/></cellXfs></styleSheet>"}};
        for (const std::string& bytes : {xlsxOf(sample("mill.xlsx-sheet"), shared), odsOf(sample("mill.ods-tables"))}) {
            const ImportOf import("book", bytes);
            QCOMPARE(import.gist(), "7, Ann Weir, Bram | Ann Weir friend Bram 30 30 secret | Ann Weir friend 7 10 10");
            VERIFY_CONTAINS(import.report, "took for empty each error");
        }
    }

    void gmlAndCytoscapeKeepDirectionsAndGroups()
    {
        for (const std::string name : {"mill.gml", "mill.cyjs"}) {
            const ImportOf import("misleading.json", sample(name));
            QCOMPARE(tiesOf(import), "Ann partner Bram | Cléo owes> Bram | Ann trusts> Cléo");
            QCOMPARE(agesOf(import), "41 ? ?");
            QCOMPARE(import.scenario.people[0].groups, Texts{"millers"});
        }
        QCOMPARE(tiesOf({"f.json", R"([{"data": {"id": "a"}}, {"data": {"source": "a", "target": "b", "label": "pokes",
                                       "directed": false}}])"}),
                 "a pokes b");
    }

    void otherFormatsAreRefusedByName()
    {
        for (const auto& [bytes, name] :
             {std::pair<std::string, std::string>("% a mill\n*Vertices 2\n1 \"Ann\"\n2 \"Bram\"\n", "Pajek"),
              {"nodedef> name,age INT\nann,4\n", "GDF"},
              {"classDiagram\n  ann <|-- bram\n", "Mermaid"},
              {R"({"iid": "a", "defaultGridSize": 16, "levels": []})", "LDtk"},
              {"ann,bram,cleo,dov\nbram,cleo\ndov,ann,bram\n", "adjacency list"},
              {"1 2 3 4\n2 3\n3 4 5\n", "adjacency list"},
              {"<?xml version='1.0'?>\n<cast>a, b</cast>", "XML of an unknown format"},
              {"%PDF-1.4\na,b\n", "PDF"},
              {zipOf({{"word/document.xml", "<a/>"}}), "Word"}})
            VERIFY_CONTAINS(ImportOf("f.csv", bytes).error, name);
        QCOMPARE(tiesOf({"f.csv", "ann,bram,rival\nbram,cleo\n"}), "ann rival bram | bram friend cleo");
    }

    void limitsHoldHoweverSmallTheFile()
    {
        const auto filled = [](const std::string& rows, const std::string& columns) {
            return odsOf("<table><table-row table:number-rows-repeated='" + rows
                         + "'><table-cell table:number-columns-repeated='" + columns
                         + "'><p>a</p></table-cell></table-row></table>");
        };
        std::string bomb = odsOf("");
        bomb[bomb.rfind("PK\x01\x02") + 27] = 0x7f; // The top byte of the size that it declares.
        std::string brood = "0 @f@ FAM\n";
        for (int i = 0; i < 2100; ++i)
            brood += "1 CHIL @" + std::to_string(i) + "@\n";
        for (const auto& [bytes, message] :
             {std::pair<std::string, std::string>(bomb, "once decompressed, the file is over the limit of 256 MB"),
              {filled("1000000", "1000"), "limit of 256 MB"},
              {filled("1", "1001"), "limit of 1,000 columns"},
              {filled("1e30", "1"), "rows"},
              {odsOf(repeated("<a>", 100)), "levels of nesting"},
              {xlsxOf("<c r='XFD1'><v>1</v></c>"), "limit of 1,000 columns"},
              {xlsxOf("<c t='s'><v>1</v></c>"), "no text number"},
              {"graph [" + repeated(" a [", 100), "levels of nesting"},
              {"graph [\nedge [ source 1 ] ]", "f:2: this edge has no target"},
              {R"({"elements": [{"data": )" + repeated("[", 100), "levels of nesting"},
              {treeOf(brood), "limit of 2,000,000 relationships"},
              {treeOf("0 @a@ INDI\n0 @a@ INDI\n"), "f:4: two people have the id"}})
            VERIFY_CONTAINS(ImportOf("f", bytes).error, message);
    }

    void aMangledSampleIsReadOrRefused()
    {
        for (const std::string_view name :
             {"workbooks", "xlsx-sheet", "ods-tables", "gedcom", "gml", "cytoscape", "maps"}) {
            const FuzzTarget& target = *std::ranges::find(fuzzTargets(), name, &FuzzTarget::name);
            const Texts samples = target.samples();
            QVERIFY(holdsForRandom(200, [&](Random random) {
                std::string bytes = readBytes(random.oneOf(samples));
                for (auto changes = 1 + random.below(3); changes > 0; --changes) {
                    const std::string piece = bytes.substr(random.below(bytes.size()), 1 + random.below(40));
                    const std::array<std::string, 4> inserts{
                        piece, std::string(1, static_cast<char>(random.below(256))), "99999", ""};
                    bytes.replace(random.below(bytes.size()), random.below(3), inserts[random.below(inserts.size())]);
                }
                target.feed(bytes);
                return true; // It throws at a fault.
            }));
        }
    }
};

const Suite<OtherCastsTest, QCoreApplication> suite;

} // namespace otherCastsTest

#include "OtherCastsTest.moc"
