#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/OutputFile.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/syntax/Table.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace whoIsInTheCastTest {

using namespace hearsay;
using namespace hearsay::test;

using Files = std::vector<std::pair<std::string, std::string>>;

/// The full names of those of whom it holds, in order of the alphabet.
std::string namesIn(const ImportOf& import, const auto& holds)
{
    Cells names;
    for (const Person& person : import.scenario.people) {
        if (std::invoke(holds, person))
            names.push_back(person.fullName());
    }
    std::ranges::sort(names);
    return import.error + joined(names, ", ");
}

std::string everybodyIn(const ImportOf& import)
{
    return namesIn(import, [](const Person&) { return true; });
}

std::string unknownIn(const std::string& table, const ImportChoices& choices = {})
{
    return namesIn(ImportOf("f.csv", table, choices), &Person::isAgeUnknown);
}

std::string deadIn(const std::string& file, const ImportChoices& choices = {})
{
    return namesIn(ImportOf("f", file, choices), [](const Person& person) { return person.dead && person.absent; });
}

std::string membersOf(const ImportOf& import, const std::string& name)
{
    const auto group = std::ranges::find(import.scenario.groups, name, &Group::shownName);
    return group == import.scenario.groups.end()
               ? "no such group"
               : namesIn(import, [&](const Person& person) { return person.isAmong({group->id}); });
}

const Scenario written = [] {
    Scenario scenario;
    scenario.people = {{.id = "ann", .forename = "Ann", .surname = "Weir"}, {.id = "z", .forename = "Zoe\u0301"}};
    return scenario;
}();

class WhoIsInTheCastTest : public QObject {
    Q_OBJECT

private slots:
    void oneNameUnderAnOddHeadingIsATie()
    {
        VERIFY_CONTAINS(ImportOf("f.csv", "Name,Age,Sis\nAnn,30,Bea\nBea,32,\nCal,40,\n").gist(), "Bea sis Ann");
    }

    void whoeverHasNoAgeMayBeAChild()
    {
        const ImportOf import("f.csv", "Name,Age\nUna,28\nEve,\nDan,n/a\n");
        QCOMPARE(namesIn(import, &Person::isAgeUnknown), "Dan, Eve");
        VERIFY_CONTAINS(import.report, "2 people, such as \"Eve\", are of unknown age, and get no romance");
        VERIFY_CONTAINS(import.report, "--adults");
        QCOMPARE(unknownIn("Name,Age\nEve,\nDan,unknown\nZeus,immortal\n", {.takesForAdults = true}), "");
    }

    void parentsAndTheMarriedAreAdultsButSweetheartsNeedNotBe()
    {
        for (const char* kind : {"wife", "MARRIED_TO", "partner", "affair", "ex-husband"})
            QCOMPARE(unknownIn(std::string("from,to,kind\nEve,Dan,") + kind), "");
        for (const char* kind : {"girlfriend", "dating", "sweetheart", "lover", "fiancé", "ex", "business partner"})
            QCOMPARE(unknownIn(std::string("from,to,kind\nEve,Dan,") + kind), "Dan, Eve");
        QCOMPARE(unknownIn("from,to,kind\nEve,Dan,mother of\nPia,Ivo,child of\n"), "Dan, Pia");
        QCOMPARE(unknownIn("from,to,kind\nAl,Ivo,father\nBo,Ivo,father\nCy,Ivo,father\n"), "Al, Bo, Cy");
    }

    void anAgeThatIsNotSureNeverGivesAnAdult()
    {
        for (const char* cell :
             {"U18", "u-21", "middle schooler", "18m", "not adult", "non-adult", "under 30", "<25", "about 18", "18-",
              "young adult", "year 19", "25 (looks 12)", "2015", "enfant", "20th"}) {
            for (const bool takesForAdults : {false, true})
                QCOMPARE(unknownIn(std::string("Name,Spouse,Age\nAl,Bo,30\nBo,Al,") + cell,
                                   {.takesForAdults = takesForAdults}),
                         "Bo");
        }
        QCOMPARE(unknownIn("Name,Born\nBo,after 1990\n", {.takesForAdults = true, .livingIn = 2020}), "Bo");
        QCOMPARE(unknownIn("Name,Gender\nAl,man\nBo,boy\n", {.takesForAdults = true}), "Bo");
        QCOMPARE(ImportOf("f.csv", "Name,Age (months)\nBo,24\n").scenario.people.at(0).age, 2);
    }

    void agesAndPronounsAreReadAsPeopleTypeThem()
    {
        for (const char* row : {"３４,She.", "٣٤,ｓｈｅ／ｈｅｒ", "34,\"she, her\"", "34,She (her)"}) {
            const Person person = ImportOf("f.csv", std::string("Name,Age,Pronouns\nBo,") + row).scenario.people.at(0);
            QVERIFY2(person.age == 34 && person.pronouns == Pronouns::She, row);
        }
        QCOMPARE(unknownIn("Name,Age\nBo,3²"), "Bo");
    }

    void aWordThatIsNotUnderstoodSpoilsAnyAge()
    {
        QVERIFY(holdsForRandom(60, [](Random random) {
            Cells words{std::to_string(18 + random.below(60)), random.oneOf(std::array{"", "years", "adult", "over"})};
            words.insert(words.begin() + static_cast<std::ptrdiff_t>(random.below(3)),
                         random.oneOf(std::array{"not", "no", "pre", "sub", "m", "U", "unter", "looks", "max"}));
            return unknownIn("Name,Age\nBo," + joined(words, " "), {.takesForAdults = true}) == "Bo";
        }));
    }

    void theDeadAreOffStage()
    {
        for (const char* file :
             {"Name,Status\nAl,Deceased\nBo,Alive\nCy,Exiled\n", "Name,isAlive\nAl,False\nBo,True\n",
              "Name,Dead\nAl,x\nBo,\n", "Name,Date of death\nAl,3 May 1850\nBo,-\n", "Name,Age\nAl †,60\nBo,30\n",
              "Name,Age\nAl,60 (deceased)\nBo,30\n", "Name,Age,Father\nBo,30,Al (deceased)\n",
              "from,to\nAl†,Bo\nAl,Cy\n", "from,to,kind\nBo,Al,killed\n", "Name,Age,Killed by\nAl,60,wolves\nBo,30,\n",
              "graph { Al [status=dead]; Al -- Bo }"})
            QCOMPARE(deadIn(file), "Al");
        const ImportOf ranks("f.csv", "Name,Status,Alive\nAl,noble,0.2\nBo,noble,0.9\n");
        QCOMPARE(ranks.scenario.people.at(0).traits,
                 (std::map<std::string, float>{{"status-noble", 100}, {"alive", 0.2F}}));
    }

    void aCastThatIsAllDeadIsTakenAsOfAYearOrWhole()
    {
        const std::string table = "Name,Born,Died\nAl,1800,1845\nBo,1840,1900\nCy,1860,1930\n";
        VERIFY_CONTAINS(deadIn(table), "all its people are dead");
        VERIFY_CONTAINS(deadIn(table), "--living everybody");
        QCOMPARE(deadIn(table, {.everybodyLives = true}), "");
        QCOMPARE(deadIn(table, {.livingIn = 1850}), "Al");
        const ImportOf then("f.csv", table, {.livingIn = 1850});
        QCOMPARE(everybodyIn(then), "Al, Bo");
        QCOMPARE(then.scenario.find("Bo")->age, 10);
    }

    void agesAndDeathsComeBackFromEachExport()
    {
        Scenario cast;
        cast.people = {{.id = "aged", .forename = "A", .age = 2000},
                       {.id = "grown", .forename = "B", .role = "dog"},
                       {.id = "unknown", .forename = "C", .isAgeUnknown = true},
                       {.id = "gone", .forename = "D", .absent = true, .dead = true},
                       {.id = "body", .forename = "E", .dead = true},
                       {.id = "late", .forename = "F", .absent = true}};
        cast.relationships = {{"unknown", "aged", "partner", 10.0F}, {"grown", "late", "member of", 10.0F}};
        for (const char* name : {"f.csv", "f.graphml", "f.gexf", "f.dot", "f.json"}) {
            const ImportOf import(name, castFormatFor(name)->write(cast));
            QCOMPARE(import.gist(), ImportOf::gistOf(cast));
            for (const Person& person : cast.people)
                QVERIFY2(*import.scenario.find(person.id) == person, name);
        }
    }

    void whatIsNoPersonIsLeftOut()
    {
        for (const char* file :
             {"Name,Friends,Type\nAl,Bo,NPC\nBo,Al,NPC\nEels,,Guild\nYork,,Location\n",
              "Name,Role\nAl,cook\nBo,head of house\nRex,guard dog\n", "Name,Species\nAl,Human\nBo,Elf\nGrey,Wolf\n",
              "from,to,type\nAl,York,LIVES_IN\nBo,Eels,MEMBER_OF\n",
              "id,label,name\n1,Person,Al\n2,Person,Bo\n3,City,York\n",
              "Name,Age\nRIVERSIDE,\nAl,60\nVillains:,\nBo,30\nTotal:,90\n",
              "Name,Sex,Age\nRiverside,,\nAl,m,60\nUpper Town,,\nBo,f,30\nAverage age,,45\n",
              "from,to,weight\nFAMILY,,\nAl,Bo,2\nTotal,,2\n"}) {
            const ImportOf import("f.csv", file);
            QCOMPARE(everybodyIn(import), "Al, Bo");
            VERIFY_CONTAINS(import.report, "left out");
        }
        QCOMPARE(everybodyIn(ImportOf("f.csv", ",A,B,Total\nA,0,1,1\nB,1,0,1\nTotal,1,1,2\n")), "A, B");
    }

    void whoOnlyLooksLikeSomethingElseStays()
    {
        QCOMPARE(everybodyIn(ImportOf("f.csv", "Name,Age,Type,Role\nAl,30,Town,\nBo,9,,teacher's pet\n")), "Al, Bo");
        QCOMPARE(everybodyIn(ImportOf("f.csv", "Name,Species\nHazel,rabbit\nFiver,rabbit\nKehaar,gull\n")),
                 "Fiver, Hazel, Kehaar");
        QCOMPARE(everybodyIn(ImportOf("f.csv", "Name,Age,Friends\nHAL,,\nDave,40,HAL\nFrank,,\n")), "Dave, Frank, HAL");
        QCOMPARE(everybodyIn(ImportOf(
                     Files{{"p.csv", "Name,Age\nAl,30\nBo,31\n"}, {"t.csv", "from,to,kind\nBo,Al,belongs to\n"}})),
                 "Al, Bo");
    }

    void aMemberOfMakesAGroup()
    {
        const ImportOf ties("f.csv",
                            "from,to,type\nAl,Ferry Guild,MEMBER_OF\nBo,Ferry Guild,member of\nCy,Ferry Guild,rival\n");
        QCOMPARE(membersOf(ties, "Ferry Guild"), "Al, Bo");
        QVERIFY(ties.scenario.kinds.empty() && ties.scenario.relationships.empty());
        const ImportOf typed(Files{{"e.csv", "source,target,type\n1,2,leads\n"},
                                   {"n.csv", "id,name,type\n1,Al,person\n2,The Eels,faction\n"}});
        QCOMPARE(typed.gist(), "Al");
        QCOMPARE(membersOf(typed, "The Eels"), "Al");
        const ImportOf lists("f.csv",
                             "Name,Children,Affiliations\nAl,cy/ di (stepchildren),\"['Eels', 'Night Watch']\"\n"
                             "Bo,,eels/ night watch\nCy Orr,,\nDi Orr,,\n");
        QCOMPARE(everybodyIn(lists), "Al, Bo, Cy Orr, Di Orr");
        QCOMPARE(membersOf(lists, "Night Watch"), "Al, Bo");
    }

    void aNameIsOneInEitherUnicodeForm()
    {
        QCOMPARE(everybodyIn(ImportOf("f.csv", "from,to\nZo\u00e9,Al\nZoe\u0301,Bo\n")), "Al, Bo, Zo\u00e9");
        QCOMPARE(everybodyIn(ImportOf("f.csv", "Name,Age,Friends\nZoe\u0301 Orr,30,\nAl,30,Zo\u00e9\n")),
                 "Al, Zo\u00e9 Orr");
    }

    void aSheetDescribesThePeopleOfAScenario()
    {
        const std::pair<std::string, std::string> scenario("s.hearsay", scenarioText(written));
        const std::pair<std::string, std::string> sheet("p.csv", "Id,Name,Age\n1,Ann Weir,41\n2,Zo\u00e9,\n3,Bo,\n");
        const std::pair<std::string, std::string> ties("t.csv", "from,to\n1,3\n");
        for (const ImportOf& import : {ImportOf({scenario, sheet, ties}), ImportOf({ties, sheet, scenario})}) {
            QCOMPARE(import.gist(), "Ann Weir, Bo, Zoe\u0301 | Ann Weir friend Bo 47 47");
            QCOMPARE(import.scenario.find("ann")->age, 41);
            QCOMPARE(namesIn(import, &Person::isAgeUnknown), "Bo");
        }
    }

    void aSheetDescribesThePeopleOfTheOpenScenario()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("p.csv").toStdString();
        writeWhole(path, "Name,Role\nAnn Weir,miller\n");
        Diagnostics diagnostics;
        const Person ann = importFiles({path}, {}, diagnostics, nullptr, &written).scenario.people.at(0);
        QVERIFY(ann.id == "ann" && ann.role == "miller" && !ann.isAgeUnknown);
    }

    void aForenameStandsForTheOnePersonWhoHasIt()
    {
        const auto castOf = [](const std::string& sheet, const std::string& ties) {
            return everybodyIn(ImportOf(Files{{"t", ties}, {"p.csv", "Name\n" + sheet}}));
        };
        QCOMPARE(castOf("Jon Arryn\nAnn Weir\n", "from,to\nJon,ANN\n"), "Ann Weir, Jon Arryn");
        QCOMPARE(castOf("Jon Arryn\nAnn Weir\n", "from,to\nJon,Ann\nJon Arryn,Ann\n"), "Ann Weir, Jon, Jon Arryn");
        QCOMPARE(castOf("Jon Arryn\nSer Jon\nAnn Weir\n", "from,to\nJon,Ann\n"), "Ann Weir, Jon, Jon Arryn, Ser Jon");
        QCOMPARE(castOf("Ann\nBo\n", R"(graph [ node [ id 0 label "Ann" ] node [ id 1 label "Bo" ] ])"), "Ann, Bo");
    }

    void twoFilesMayEachNumberTheirOwnPeople()
    {
        const ImportOf import(
            Files{{"p.csv", "Id,Name\n1,Ann\n2,Bo\n"}, {"g.dot", "graph { 1 [label=Bo]; 2 [label=Cy]; 1 -- 2 }"}});
        QCOMPARE(import.gist(), "Ann, Bo, Cy | Bo friend Cy 47 47");
    }
};

const Suite<WhoIsInTheCastTest, QCoreApplication> suite;

} // namespace whoIsInTheCastTest

#include "WhoIsInTheCastTest.moc"
