#include "core/Text.h"
#include "formats/syntax/Table.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

#include <QStringEncoder>

namespace tablesTest {

using namespace hearsay;
using namespace hearsay::test;

using Files = std::vector<std::pair<std::string, std::string>>;

std::string gistOf(const std::string& table, const ImportChoices& choices = {})
{
    return ImportOf("f.csv", table, choices).gist();
}

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void anEdgeListGivesTheSameHoweverItWasSaved_data()
    {
        const QString clean = "Source,Target,Kind,Strength\nZoë,Bram,partner,30.5\nBram,Cleo,rival,-45\n";
        QTest::addColumn<QByteArray>("saved");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("a byte order mark") << "\xef\xbb\xbf" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean).replace(',', '\t')));
        QTest::newRow("bare CR") << QString(clean).replace('\n', '\r').toUtf8();
        QTest::newRow("decimal commas") << QByteArray(
            "Source;Target;Kind;Strength\nZoë;Bram;partner;30,5\nBram;Cleo;rival;−45,0");
        QTest::newRow("a title") << "\"My\" cast,,,\n,,,\n" + clean.toUtf8() + "\n,,,\n";
        QTest::newRow("some quotes")
            << QString(clean).replace("\nBram", "\n\"Bram\"").replace("30.5", "\"30,5\"").toUtf8();
        QTest::newRow("no-break spaces") << QString(clean).replace("\nBram", "\nBram\u00a0").toUtf8();
        QTest::newRow("a Markdown fence") << "```csv\n" + clean.toUtf8() + "```\n";
        QTest::newRow("both ways") << clean.toUtf8() + "Bram,Zoë,partner,30.5\n";
        QTest::newRow("case and order") << QByteArray(
            "STRENGTH\t From\tto \tkind\r\n+30.5\t Zoë \tBram\tPartner\r\n-4.5e1\tBram\tCleo\tRIVAL\r\n");
        QTest::newRow("unfamiliar ends") << QString(clean).replace("Source,Target", "Who,Loves or hates").toUtf8();
    }

    void anEdgeListGivesTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, saved);
        QCOMPARE(gistOf(saved.toStdString()), "Bram, Cleo, Zoë | Zoë partner Bram 30.5 30.5 | Bram rival Cleo -45 -45");
    }

    void aListWithAnUnfamiliarHeaderOrNoneIsGuessedAtAndSaysSo()
    {
        const std::string wanted = "a, b, c | a friend b 15 15 | b friend c 95 95";
        for (const char* header : {"", "Person 1,Person 2,Scenes\n", "Figur A,Figur B,Szenen\n",
                                   "My cast\n\nwho,whom,n\n", "# a comment, at length\n"}) {
            const ImportOf import("f.csv", header + std::string("a,b,1\nb,c,7\n"));
            QCOMPARE(import.gist(), wanted);
            VERIFY_CONTAINS(import.report, " for the weight");
        }
        QCOMPARE(ImportOf("f.txt", "a b 1\nb c 7\n").gist(), wanted);
        QCOMPARE(gistOf("a;b;1,5\nb;c;7,5\n"), wanted);
        QCOMPARE(gistOf(",who,whom,n\n0,a,b,1\n1,b,c,7\n"), wanted);
        QCOMPARE(gistOf("Crusher,Crush\na,b\nb,a\nb,c\nd,\n"),
                 "a, b, c, d | a crush> b 47 47 | b crush> a 47 47 | b crush> c 47 0");
        QCOMPARE(gistOf("a,owes,b\nb,owes,c\n"), "a, b, c | a owes> b -5 5 | b owes> c -5 5");
        QCOMPARE(gistOf("007,1.0\n1.0,1\n"), "007, 1, 1.0 | 007 friend 1.0 47 47 | 1.0 friend 1 47 47");
    }

    void theAuthorsChoicesOutrankTheGuesses()
    {
        QCOMPARE(gistOf("p,q\nr,s\n", {.hasHeader = true, .shape = TableShape::Ties}), "r, s | r friend s 47 47");
        QCOMPARE(gistOf("from,to,note,type\na,b,Wed,x\n", {{{"note", ColumnRole::Kind}}, {{"wed", "partner"}}}),
                 "a, b | a partner b 47 47");
        const ImportOf own("f.csv", "from,to,type\na,b,works for\n", {.kinds = {{"works for", "none"}}});
        QCOMPARE(own.scenario.relationships.at(0).kind, "works for");
        QVERIFY(!own.scenario.countsAs("works for", "serves"));
        VERIFY_CONTAINS(ImportOf("f.csv", "from,to,note\na,b,x\n", {{{"nite", ColumnRole::Kind}}}).report,
                        R"(there is no column "nite". Did you mean "note"?)");
    }

    void aTableThatCouldHoldPeopleOrTiesIsRefused()
    {
        for (const char* table : {"nom;portrait;clan\nOdile;o.png;Nord\nBasile;b.png;Nord\n", "Ann,41\nBo,30\n",
                                  "nom,père\nOdile,Basile\nBasile,Jean\nJean,\n"}) {
            VERIFY_CONTAINS(gistOf(table), "--table people");
            VERIFY_CONTAINS(gistOf(table), "--column");
        }
        QCOMPARE(gistOf("Character,Actor\nAnn,Jo Orr\nBo,Al Fry\n"), "Ann, Bo");
        QCOMPARE(gistOf("Name,Mentor\nAnn,Bo\nBo,Cy\nCy,\n"),
                 "Ann, Bo, Cy | Bo mentor> Ann 45 50 | Cy mentor> Bo 45 50");
        QCOMPARE(
            ImportOf(Files{{"p.csv", "Name\nAnn\nBo\n"}, {"t.csv", "Ann,Bo\nAnn,Bo\n"}}).scenario.relationships.size(),
            1U);
    }

    void anOptionAppliesToTheFileThatItFits()
    {
        const Files files{{"gens.csv", "nom;pays\nOdile;Nord\nBasile;Sud\n"}, {"liens.csv", "from;to\nOdile;Basile\n"}};
        for (const ImportChoices& choices : {ImportChoices{.shape = TableShape::People},
                                             {.hasHeader = true, .shape = TableShape::People},
                                             {.columns = {{"nom", ColumnRole::Name}}},
                                             {.tables = {{"gens.csv", {.shape = TableShape::People}}}}})
            QCOMPARE(ImportOf(files, choices).gist(), "Basile, Odile | Odile friend Basile 47 47");
    }

    void oneHeadingMayBeANameInOneFileAndAnEndInAnother()
    {
        const Files files{{"gens.csv", "nom;pays\nOdile;Nord\nBasile;Sud\n"},
                          {"liens.csv", "nom;avec;lien\nOdile;Basile;rival\n"}};
        QCOMPARE(ImportOf(files, {{{"nom", ColumnRole::Name}, {"avec", ColumnRole::Target}}}).gist(),
                 "Basile, Odile | Odile rival Basile -47 -47");
    }

    void aHeaderIsFoundUnderHeadingsForGroupsOfColumns()
    {
        QCOMPARE(gistOf("Details,Values,,\nName,Age,Role,Wit\nAnn,44,cook,1\n"), "Ann");
        QCOMPARE(gistOf("character_id,name_en,name_de\nK1,Orla Finch,Orla Fink\n"), "Orla Finch");
        QCOMPARE(gistOf(";Characters\n0;Ann\n1;Bo\n"), "Ann, Bo");
        QCOMPARE(gistOf("from,to,Source\nAnn,Bo,a letter\n"), "Ann, Bo | Ann friend Bo 47 47");
    }

    void aMatrixFromRKeepsItsNames()
    {
        QCOMPARE(gistOf(",Ana.Roe,Bo.O.Lark,X7\nAna Roe,0,1,0\nBo O'Lark,1,0,0\n7,0,0,0\n"),
                 "7, Ana Roe, Bo O'Lark | Ana Roe friend Bo O'Lark 47 47");
    }

    void aLabelThatIsNotUnderstoodIsNoFriendship()
    {
        for (const char* file :
             {"digraph { a -> b [label=\"has sworn, by the moon and the stars, to drown him\", weight=9] }",
              "Source,Target,Type,Label\na,b,Directed,betrayed\n", "source,target,Beziehung\na,b,Feind\n",
              "Killer,Victim\na,b\na,c\nc,d\n", R"({"links": [{"source": "a", "target": "b", "text": "envies"}]})"}) {
            const Scenario cast = ImportOf("f", file).scenario;
            QVERIFY2(!cast.relationships.empty(), file);
            for (const Relationship& tie : cast.relationships)
                QVERIFY2(cast.lineageOf(tie.kind).size() == 1 && tie.kind != "friend" && !tie.strength, file);
        }
    }

    void aRepeatedPairWeakensNoOther()
    {
        QVERIFY(holdsForRandom(30, [](Random random) {
            const bool isWeighed = random.chance(0.5F);
            Cells rows;
            for (int i = 0; i < 5; ++i)
                rows.push_back("hub,p" + std::to_string(i) + ','
                               + (isWeighed ? std::to_string(1 + random.below(4)) : "") + '\n');
            const std::string table = "source,target,weight\n" + joined(rows, "");
            const std::size_t repeated = random.below(rows.size());
            const Scenario once = ImportOf("f.csv", table).scenario;
            Scenario twice = ImportOf("f.csv", table + rows[repeated]).scenario;
            const bool isStronger = twice.relationships[repeated].strength > once.relationships[repeated].strength;
            twice.relationships.edit(repeated) = once.relationships[repeated];
            return isStronger && twice == once;
        }));
    }

    void weightsAreScaledInOrderAndRepeatsAddUp()
    {
        const ImportOf import("f.csv", "source,target,weight\na,b,1\na,c,5\na,c,5\na,d,100\ne,,\n");
        QCOMPARE(import.gist(), "a, b, c, d, e | a friend b 15 15 | a friend c 55 55 | a friend d 95 95");
        VERIFY_CONTAINS(import.report, R"(f.csv:4: warning: "a" and "c" are listed again)");
        QCOMPARE(gistOf("source,target,type\na,b,+\nb,c,-\n"), "a, b, c | a friend b 47 47 | b rival c -47 -47");
    }

    void aMatrixKeepsItsWeightsAndDirections()
    {
        const std::string wanted = "A, B, C | A friend B 15 15 | B friend C 95 15";
        for (const char* matrix : {";A;B;C\nA;0;1,5;0\nB;1,5;0;7,5\nC;0;1,5;0\n", "name,A,B,C\nA,,1,\nB,1,,5\nC,,1,\n",
                                   "\"A\",\"B\",\"C\"\nA,0,1,0\nB,1,0,5\nC,0,1,0\n", "A,B,C\n0,1,0\n1,0,5\n0,1,0\n",
                                   "Who knows whom\n,A,B,C\nA,-,1,0\nB,1,-,5\nC,0,1,-\n"})
            QCOMPARE(gistOf(matrix), wanted);
        QCOMPARE(gistOf("0,1,0\n1,0,5\n0,1,0\n"), "1, 2, 3 | 1 friend 2 15 15 | 2 friend 3 95 15");
    }

    void aMatrixIsKnownDespiteLetterCaseOrAStrayCell()
    {
        QCOMPARE(gistOf("who,A,B,C\na,0,1,0\nb,1,0,5\nc,0,1,0\n"), "A, B, C | A friend B 15 15 | B friend C 95 15");
        const ImportOf stray("f.csv", "who,A,B,C\nA,0,1,0\nB,1,0,lots\nC,0,1,0\n");
        VERIFY_CONTAINS(stray.error, R"(f.csv:3: "lots")");
    }

    void aTableOfPeopleMayHaveItsColumnsInAnyOrder()
    {
        Cells order{"Id", "Name", "Pronouns", "Stress"};
        const std::map<std::string, std::string> cells{
            {"Id", "a"}, {"Name", "Ann\u00a0Reed"}, {"Pronouns", "xe"}, {"Stress", "70"}};
        for (int i = 0; i < 24; ++i, std::ranges::next_permutation(order)) {
            Cells row;
            for (const std::string& heading : order)
                row.push_back(cells.at(heading));
            const ImportOf import("f.csv", csvRow(order) + csvRow(row), {.takesForAdults = true});
            QVERIFY(import.scenario.people
                    == (SharedList{Person{.id = "a", .forename = "Ann", .surname = "Reed", .stress = 70}}));
            VERIFY_CONTAINS(import.report, R"(took "xe" to mean "they")");
        }
    }

    void aTableOfPeopleComesBeforeOrAfterItsTies()
    {
        const ImportChoices adults{.takesForAdults = true};
        const std::pair<std::string, std::string> people(
            "p.csv", "Id,Label,Gender,Stress,Gold,House,Brave,Bio\n"
                     "1,Ann Reed,F,70,0,Mill,yes,Long ago\n2,Duke Otto,m,,500,Mill,no,Far away\n3,Ann "
                     "Reed,,,1000,Inn,,Who knows\n");
        const std::pair<std::string, std::string> ties("t.csv", "source,target\n1,Duke Otto\n3,9\n");
        for (const ImportOf& import : {ImportOf({people, ties}, adults), ImportOf({ties, people}, adults)}) {
            QCOMPARE(import.gist(),
                     "9, Ann Reed, Ann Reed, Duke Otto | Ann Reed friend Duke Otto 47 47 | Ann Reed friend 9 47 47");
            QVERIFY(*import.scenario.find("1")
                    == (Person{.id = "1",
                               .forename = "Ann",
                               .surname = "Reed",
                               .pronouns = Pronouns::She,
                               .groups = {"mill"},
                               .notes = "Long ago",
                               .stress = 70,
                               .traits = {{"gold", 0}, {"house-mill", 100}, {"brave", 100}}}));
            QVERIFY(*import.scenario.find("2")
                    == (Person{.id = "2",
                               .title = "Duke",
                               .forename = "",
                               .surname = "Otto",
                               .pronouns = Pronouns::He,
                               .groups = {"mill"},
                               .notes = "Far away",
                               .traits = {{"gold", 50}, {"house-mill", 100}, {"brave", 0}}}));
            for (const char* note :
                 {"two people are called \"Ann Reed\"", "scaled the trait \"gold\"", "\"9\" is not in the table"})
                VERIFY_CONTAINS(import.report, note);
        }
        QCOMPARE(gistOf("Ann Reed\nBram Reed\nAnn Reed\n"), "Ann Reed, Ann Reed, Bram Reed");
        QCOMPARE(gistOf("First name;Last name;Age\nAnn;Reed;30\n"), "Ann Reed");
    }

    void whatIsLeftToGuessworkIsPointedOut()
    {
        const ImportOf import("f.csv", "from,to,weight,note\na,b,,x\nA,a,2\nc,,2\nb,b,1\nA,A,1");
        for (const char* warning :
             {"f.csv:2: warning: this row has no number", "differ only in letter case",
              "f.csv:4: warning: this row has no target",
              "f.csv:5: warning: left out a tie from \"b\" to the same person (and 1 more like it)",
              "left out the column \"note\""})
            VERIFY_CONTAINS(import.report, warning);
    }

    void badTablesNameTheLineAndTheCause()
    {
        for (const auto& [rows, message] :
             {std::pair("a,b,lots", R"(f.csv:3: "lots" under "strength" is not a number)"),
              {"a,b,\"1,000\"", "f.csv:3: \"1,000\" under \"strength\" could have a decimal mark"},
              {"a,b,1,5", "f.csv:3: this row has 4 cells"},
              {"\"Lord\" Snow,b,1\nc,d,2", "f.csv:3: a quote that opens a cell"},
              {"caf\xe9,b,1", "f.csv:3: this is not UTF-8"},
              {"x,y,2", "f.csv:3: the strength here differs from the one on line 2"}})
            VERIFY_CONTAINS(gistOf(std::string("source,target,strength\nx,y,1\n") + rows), message);
        VERIFY_CONTAINS(gistOf("from;to;weight\na;b;1.200\na;c;8,5"), "f.csv:2: \"1.200\"");
        VERIFY_CONTAINS(gistOf("\n\n"), "f.csv: the file is empty");
        VERIFY_CONTAINS(gistOf("PK\x03\x04zip"), "this is a workbook");
    }
};

const Suite<TablesTest, QCoreApplication> suite;

} // namespace tablesTest

#include "TablesTest.moc"
