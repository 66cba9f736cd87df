#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/syntax/Table.h"
#include "scenario/EverydayWords.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

namespace sheetsTest {

using namespace hearsay;
using namespace hearsay::test;

/// Each pair for whom the kind holds, by what the ties count as: "Ivo>Pia Una>Pia".
std::string pairsOf(const ImportOf& import, const std::string& wanted)
{
    const Scenario& cast = import.scenario;
    std::set<std::string> pairs;
    for (const Relationship& tie : cast.relationships) {
        for (const BroaderKind& kind : cast.lineageOf(tie.kind)) {
            const std::string from = cast.find(kind.isReversed ? tie.to : tie.from)->fullName();
            const std::string to = cast.find(kind.isReversed ? tie.from : tie.to)->fullName();
            if (kind.name == wanted)
                pairs.insert(cast.isOneWay(wanted) ? from + '>' + to : std::min(from, to) + '=' + std::max(from, to));
        }
    }
    return import.error + joined(Cells(pairs.begin(), pairs.end()), " ");
}

std::string pairsIn(const std::string& table, const std::string& kind)
{
    return pairsOf(ImportOf("f.csv", table), kind);
}

std::string meaningOf(std::string_view word)
{
    const EverydayKind kind = everydayKind(word).value_or(EverydayKind());
    return kind.is + (kind.reversed ? " reversed" : "");
}

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowOfSumsIsNobody()
    {
        const ImportOf import("f.csv", "Name,Age\nIvo,30\nPia,9\nTotal,39\n");
        QCOMPARE(import.scenario.people.size(), 2U);
        QVERIFY(import.report.find("left out the row \"Total\"") != std::string::npos);
    }

    void everydayWordsAreKnownHoweverTheyAreSpelt()
    {
        for (const auto& [word, meaning] : {std::pair("Husband", "partner"),
                                            {"isMarriedTo", "partner"},
                                            {"DAUGHTER_OF", "parent reversed"},
                                            {"has a father", "parent reversed"},
                                            {"eldest step-son", "parent reversed"},
                                            {"great-grandmother", "family"},
                                            {"sister-in-law", "family"},
                                            {"ex-wife", "ex"},
                                            {"has a crush on", "crush"},
                                            {"loved by", "crush reversed"},
                                            {"sworn enemies", "rival"},
                                            {"business partner", "colleague"},
                                            {"former friend", ""},
                                            {"mason", ""}})
            QCOMPARE(meaningOf(word), meaning);
    }

    void aCellMayHoldSeveralKindsAndEnemiesDislikeEachOther()
    {
        QCOMPARE(
            ImportOf("f.csv", "from,to,Type of relationship\nUna,Ivo,Sister & foe\nIvo,Pia,cat and mouse\n").gist(),
            "Ivo, Pia, Una | Una sister Ivo -47 -47 | Una foe Ivo -47 -47 | Ivo cat and mouse Pia 0 0");
        QCOMPARE(ImportOf("f.csv", "from,to,kind,strength\nUna,Ivo,nemesis,70\n").gist(),
                 "Ivo, Una | Una nemesis Ivo -70 -70");
        QCOMPARE(pairsIn("from,to,kind\nUna,Pia,mother/daughter\n", "parent"), "Una>Pia");
        QCOMPARE(pairsIn("Source,Target,Type,Label\nUna,Ivo,Undirected,Cousins\n", "family"), "Ivo=Una");
    }

    void aPhraseThatIsNotUnderstoodKeepsItsDirection()
    {
        for (const std::string kind : {"betrayed", "murdered the sister of", "at odds with", "shipmates"}) {
            QCOMPARE(ImportOf("f.csv", "from,to,kind\nUna,Ivo," + kind).scenario.isOneWay(kind),
                     kind.ends_with("ed") || kind.ends_with("of"));
        }
    }

    void agesSettleADoubtfulDirection()
    {
        const std::pair<std::string, std::string> people("p.csv", "Name,Age\nUna,41\nPia,8\nIvo,\n");
        const ImportOf doubtful({{"t.csv", "from,to,kind\nPia,Una,mother\nPia,Ivo,father\n"}, people});
        QCOMPARE(pairsOf(doubtful, "parent"), "Ivo>Pia Una>Pia");
        VERIFY_CONTAINS(doubtful.report, "by the ages, turned a tie round");
        const ImportOf plain({{"t.csv", "from,to,kind\nPia,Una,mother of\n"}, people});
        QCOMPARE(pairsOf(plain, "parent"), "Pia>Una");
        VERIFY_CONTAINS(plain.report, "the parent is the younger");
    }

    void aSheetNamesRelationsByNameOrById()
    {
        for (const char* sheet :
             {"Name,Mother,Father\nUna,,\nIvo,unknown,-\nPia,Una,ivo\n", "Name,Parents\nUna,\nIvo,\nPia,Una and Ivo\n",
              "person_id,full_name,MotherID,FatherID\n1,Una,0,0\n2,Ivo,0,0\n3,Pia,1.0,2.0\n",
              "Name,Age,Children\nUna,40,Pia\nIvo,41,Pia\nPia,9,\n", "Parent,Child\nUna,Pia\nIvo,Pia\n",
              "Name,Parent,Parent\nPia,Una,Ivo\n", "Name,Role,Relationships\nPia,page,daughter of Una; father: Ivo\n",
              "Father,Mother,Child\nIvo,Una,Pia\n",
              "Name,Age,Relationships\nUna,40,mother of Pia\nIvo,41,Pia (daughter); wife: Una\nPia,9,\n"})
            QCOMPARE(pairsIn(sheet, "parent"), "Ivo>Pia Una>Pia");
        QCOMPARE(pairsOf(ImportOf("f.json", R"({"nodes": [{"id": "Pia", "parents": ["Una", "Ivo"]}]})"), "parent"),
                 "Ivo>Pia Una>Pia");
        QCOMPARE(pairsIn("Name,Age,Mentor\nUna,40,\nIvo,20,Una\nPia,9,Ivo\n", "mentor"), "Ivo>Pia Una>Ivo");
        QCOMPARE(pairsIn("Name,Age,SpouseId\nUna,40,m1\nIvo,41,m1\n", "partner"), "Ivo=Una");
        QCOMPARE(pairsIn("Nimi,Vanem,Vanem\nUna,,\nIvo,,\nPia,Una,Ivo\nTom,Una,Ivo\n", "vanem"),
                 "Ivo>Pia Ivo>Tom Una>Pia Una>Tom");
        QCOMPARE(pairsIn("Name,Age,Crush\nUna,40,Ivo\nIvo,41,\n", "crush"), "Una>Ivo");
    }

    void aColumnThatOnlySoundsLikeARelationIsNotOne()
    {
        const ImportOf import("f.csv",
                              "Id,Name,Likes,Children,Married,Family\n1,Una,tea,2,yes,Orr\n2,Ivo,owls,0,no,Orr\n");
        QCOMPARE(import.gist(), "Ivo, Una");
        QCOMPARE(ImportOf("f.csv", "Name,Age,Mother tongue\nUna,40,Welsh\n").gist(), "Una");
        QCOMPARE(import.scenario.people[0].traits.at("children"), 2);
        QCOMPARE(import.scenario.people[0].groups, Cells{"orr"});
    }

    void aSheetFillsInThePerson()
    {
        const ImportOf import("f.csv", "Title,Character name,is_female,Age (years),Occupation,Bio,Groups\n"
                                       "Abbess,Una Orr,1,140,scribe,\"Said \"\"no\"\".\nLeft.\",The Choir; cooks\n");
        QVERIFY(import.scenario.people[0]
                == (Person{.id = "Una Orr",
                           .title = "Abbess",
                           .forename = "Una",
                           .surname = "Orr",
                           .pronouns = Pronouns::She,
                           .age = 140,
                           .role = "scribe",
                           .groups = {"choir", "cooks"},
                           .notes = "Said \"no\".\nLeft."}));
        QCOMPARE(ImportOf("f.csv", "from,to\nOLD_TOM,MAEVE\nHAL_IV,Una-Orr\n").gist(),
                 "Hal IV, Maeve, Old Tom, Una Orr | Old Tom friend Maeve 47 47 | Hal IV friend Una Orr 47 47");
        QCOMPARE(ImportOf("f.csv", "Name\nHAL\nMary-Jo\nUna\nIvo\nPia\nTom\n").gist(),
                 "HAL, Ivo, Mary-Jo, Pia, Tom, Una");
        QCOMPARE(ImportOf("f.csv", "Id,Label,Name\n7,7,Una\n8,Ivo,\n").gist(), "Ivo, Una");
    }

    void aChildIsNeverSilentlyAnAdult()
    {
        for (const auto& [cell, years] : {std::pair("7 yrs", 7.0F),
                                          {"Seven", 7},
                                          {"seven years old", 7},
                                          {"18 months", 1.5F},
                                          {"child", 10},
                                          {"under 18", 17},
                                          {"16-19", 16},
                                          {"twenty-one", 21},
                                          {"mid-40s", 40},
                                          {"\"1,200\"", 1200}})
            QCOMPARE(ImportOf("f.csv", std::string("Name,Age\nPia,") + cell).scenario.people.at(0).age.value_or(-1),
                     years);
        for (const char* sheet : {"Name,Age\nPia,small\n", "Name,Age\nPia,#DIV/0!\n", "Name,Age,Son\nUna,30,Tom\n",
                                  "Name,Born\nPia,2019\n", "Name,Age\nPia,3/4/2019\n", "Name,Role\nPia,baby\n"})
            VERIFY_CONTAINS(ImportOf("f.csv", sheet).report, "of unknown age");
        for (const char* sheet :
             {"Name,Age,DoB\nPia,,2 May 1890\nUna,40,1860\n", "Name,is_child\nPia,yes\n", "Name,Adult\nPia,no\n"})
            QCOMPARE(ImportOf("f.csv", sheet).scenario.people.at(0).age.value_or(-1), 10);
    }

    void eachEdgeKeepsItsOwnDirection()
    {
        for (const char* file :
             {"Source,Target,Type,Kind\na,b,Mutual,pokes\nb,c,Directed,pokes\n",
              "digraph { edge [label=pokes]; a -> b [dir=both]; b -> c; c -> a [style=invis] }",
              "strict digraph { a -> b [label=pokes]; b -> c [label=pokes]; a -> b [dir=none] }",
              "<gexf><graph><edge source='a' target='b' type='pokes'/><edge source='b' target='c' kind='pokes' "
              "type='directed'/></graph></gexf>",
              "<graphml><graph edgedefault='undirected'><edge source='a' target='b'><data "
              "key='kind'>pokes</data></edge>"
              "<edge source='b' target='c' directed='true'><data key='kind'>pokes</data></edge></graph></graphml>",
              R"({"edges": [{"source": "a", "target": "b", "kind": "pokes", "undirected": true},
                  {"source": "b", "target": "c", "kind": "pokes"}], "options": {"type": "mixed"}})"})
            QCOMPARE(pairsOf(ImportOf("f", file), "pokes"), "a>b b>a b>c");
    }

    void thousandsAreReadOrRefused()
    {
        const ImportOf import("f.csv", "Name,Gold\nUna,0\nIvo,\"2,500\"\nPia,\"10,000\"\n");
        QCOMPARE(import.scenario.people.at(1).traits.at("gold"), 25);
        VERIFY_CONTAINS(ImportOf("f.csv", "Name;Gold\nUna;80\nIvo;2.500\n").error,
                        "\"2.500\" under \"gold\" could have");
    }

    void naIsMissingOnlyWhereTheFileShowsIt()
    {
        QCOMPARE(ImportOf("f.csv", "\"from\",\"to\"\n\"a\",NA\n\"b\",\"NA\"\n").gist(), "NA, a, b | b friend NA 47 47");
        QCOMPARE(ImportOf("f.csv", "from,to,weight\na,NA,NA\n").gist(), "a");
        VERIFY_CONTAINS(ImportOf("f.csv", "from,to\na,NA\n").report, "took \"NA\" for a person");
    }

    void proseIsNoTable()
    {
        for (const char* text : {"It rained all week, and the mill stood idle.\nUna did not mind, but Ivo did.\n",
                                 "Una loves Ivo.\nIvo fears Pia.\n", "tie(una, ivo) {\n  kind = wife;\n}\n"}) {
            for (const char* name : {"f.txt", "f.csv"})
                VERIFY_CONTAINS(ImportOf(name, text).error, "reads like prose");
        }
    }

    void anyNotesSurviveAnyTable()
    {
        QVERIFY(holdsForRandom(60, [](Random random) {
            std::string table = csvRow(Cells{"Name", "Notes\n(\"private\")", "Age"});
            Cells notes;
            for (int row = 0; row < 6; ++row) {
                std::string& note = notes.emplace_back("x");
                for (std::size_t i = random.below(12); i > 0; --i)
                    note += random.oneOf(std::string_view("\"\n,;|\t a"));
                note += '.';
                table += csvRow(Cells{'p' + std::to_string(row), note, "9"});
            }
            return std::ranges::equal(ImportOf("f.csv", table).scenario.people, notes, {}, &Person::notes);
        }));
    }

    void detailsAndKindsComeBackFromEachExport()
    {
        Scenario cast;
        cast.groups = {{"night-watch", "the Watch, by night"}, {"cooks"}};
        cast.people = {{.id = "a",
                        .title = "Abbess",
                        .forename = "Una",
                        .surname = "Orr",
                        .age = 140,
                        .notes = "One \"line\",\nand two."},
                       {.id = "b",
                        .title = "Inspector",
                        .forename = "",
                        .surname = "Quill",
                        .role = "spy",
                        .groups = {"night-watch", "cooks"}},
                       {.id = "c", .forename = "PIA", .age = 0.5F}};
        cast.kinds = {{"heir", {.is = "parent", .reversed = true}}, {"wife", {.is = ""}}};
        cast.relationships = {{"b", "a", "heir", 60.0F}, {"a", "c", "wife", 10.0F}};
        for (const char* name : {"f.csv", "f.graphml", "f.dot", "f.json"}) {
            const ImportOf import(name, castFormatFor(name)->write(cast));
            QCOMPARE(import.gist(), ImportOf::gistOf(cast));
            QVERIFY2(import.scenario.kinds == cast.kinds && import.scenario.groups == cast.groups, name);
            for (const Person& person : cast.people)
                QVERIFY2(*import.scenario.find(person.id) == person, name);
        }
    }
};

const Suite<SheetsTest, QCoreApplication> suite;

} // namespace sheetsTest

#include "SheetsTest.moc"
