#include "core/Text.h"
#include "formats/files/Files.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Suite.h"

namespace familyTreesTest {

using namespace hearsay;
using namespace hearsay::test;

/// A bar stands for a line's end. It was saved on 1 June 2024.
ImportOf treeOf(std::string records, const ImportChoices& choices = {})
{
    std::ranges::replace(records, '|', '\n');
    return {"f.ged", "0 HEAD\n1 DATE 1 JUN 2024\n" + records + "\n0 TRLR\n", choices};
}

std::string person(const std::string& name, const std::string& born = "", const std::string& more = "")
{
    return "0 @" + name + "@ INDI|1 NAME " + name + (born.empty() ? "" : "|1 BIRT|2 DATE " + born) + '|' + more + '|';
}

/// Such as "Ann partner Bram, Ann parent Pip".
std::string tiesOf(const ImportOf& import)
{
    Texts ties;
    const Scenario& cast = import.scenario;
    for (const Relationship& tie : cast.relationships)
        ties.push_back(cast.find(tie.from)->shortName() + ' ' + tie.kind + ' ' + cast.find(tie.to)->shortName());
    return import.error + joined(ties, ", ");
}

/// Such as "Ann 44, Bram 70 dead, Cleo".
std::string livesOf(const ImportOf& import)
{
    Texts lives;
    for (const Person& each : import.scenario.people)
        lives.push_back(each.shortName() + (each.age ? ' ' + numberText(*each.age) : "")
                        + (each.dead && each.absent ? " dead" : ""));
    return import.error + joined(lives, ", ");
}

const std::string couple = person("Ann", "1980") + person("Bram", "1978");
const std::string theirFamily = "0 @f@ FAM|1 WIFE @Ann@|1 HUSB @Bram@|";

bool mayBeChild(const Person& person)
{
    return person.age ? *person.age < adultAge : person.isAgeUnknown;
}

class FamilyTreesTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeGivesKinAndAges()
    {
        const ImportOf import("tree.txt", readBytes(PROJECT_ROOT "/tests/formats/samples/mill.ged"));
        QCOMPARE(tiesOf(import), "Ann partner Bram, Ann parent Dov, Ann parent Pip, Bram parent Dov, "
                                 "Bram parent Pip, Dov sibling Pip, Bram ex Cleo");
        QCOMPARE(livesOf(import), "Ann 40, Bram 45, Dov, Pip, Cleo 31 dead");
        QCOMPARE(import.scenario.find("annweir")->notes, "Keeps the books.\nOwes money.");
        QCOMPARE(import.scenario.find("annweir")->role, "miller");
        QCOMPARE(import.scenario.people[1].title, "Dr");
    }

    void olderEncodingsAreRead()
    {
        QCOMPARE(ImportOf("f.ged", "0 HEAD\r1 CHAR ANSEL\r0 @a@ INDI\r1 NAME Zo\xe8"
                                   "e /\xb2/\r")
                     .gist(),
                 "Zoë ø");
        QCOMPARE(ImportOf("f.ged", "0 HEAD\n1 CHAR ANSI\n0 @a@ INDI\n1 NAME Zo\xeb /\x8a/\n").gist(), "Zoë Š");
        QCOMPARE(ImportOf("f.ged", "0 HEAD\n1 CHAR IBMPC\n0 @a@ INDI\n1 NAME Zo\x89\n").gist(), "Zoë");
    }

    void aRecordNeedsNoId()
    {
        QCOMPARE(tiesOf(treeOf(couple + "0 FAM|1 WIFE @Ann@|1 HUSB @Bram@")), "Ann partner Bram");
        QCOMPARE(livesOf(treeOf("0 INDI|1 NAME Ann|0 INDI|1 NAME Bram")), "Ann, Bram");
    }

    void aPlanOrASlipDoesNotMoveThePresent()
    {
        QCOMPARE(livesOf(treeOf(person("Pip", "2008", "1 GRAD|2 DATE JUN 2027"))), "Pip 16");
        QCOMPARE(livesOf(treeOf(person("Pip", "2008") + person("Ann", "2980"))), "Pip 16, Ann 0");
        QCOMPARE(livesOf(treeOf(couple + theirFamily + "1 MARR|2 DATE 2030")), "Ann 44, Bram 46");
    }

    void aTreeOfAnotherTimeIsReckonedInThatTime()
    {
        QCOMPARE(livesOf(treeOf(person("Ann", "", "1 CHR|2 DATE 3 FEB 1699/00") + person("Bo", "1708-05-01")
                                + person("Cy", "", "1 DEAT|2 AGE 6m") + person("Di", "63 B.C.", "1 DEAT|2 DATE 14"))),
                 "Ann 9, Bo 0, Cy 0 dead, Di 76 dead");
        QCOMPARE(livesOf(treeOf(person("Leto", "10140") + person("Paul", "10175"))), "Leto 35, Paul 0");
        QCOMPARE(livesOf(treeOf(person("Ann", "1950") + person("Bram", "1955"))), "Ann 74, Bram 69");
    }

    void anAgeIsGivenOnlyWhereItSettlesWhoIsAChild()
    {
        for (const auto& [born, life] : {std::pair<std::string, std::string>("31 MAY 2006", "Pip 18"),
                                         {"2006", "Pip 17"},
                                         {"ABT 1990", "Pip 34"},
                                         {"BEF 1990", "Pip 34"},
                                         {"BET 1980 AND 1990", "Pip 34"},
                                         {"INT 1990 (or 20 years on)", "Pip 34"},
                                         {"AFT 2012", "Pip 12"}})
            QCOMPARE(livesOf(treeOf(person("Pip", born))), life);
        for (const std::string born : {"AFT 2005", "FROM 1990", "nach 2000", "> 2000", "ABT 2005", "EST 2004", "2005?",
                                       "BEF 2010", "BET 2000 AND 2010", "2000-2010", "2005 or 2007"}) {
            const ImportOf import = treeOf(person("Ann", born) + person("Bram", "1978") + theirFamily);
            QCOMPARE(born + livesOf(import), born + "Ann, Bram 46");
            QVERIFY2(import.scenario.people[0].isAgeUnknown, born.c_str());
        }
    }

    void anAgeAtAnEventDatesTheBirth()
    {
        QCOMPARE(livesOf(treeOf(person("Pip", "", "1 CENS|2 DATE 2021|2 AGE 9y"))), "Pip 12");
        QCOMPARE(livesOf(treeOf(person("Ann") + person("Bram") + theirFamily + "1 MARR|2 DATE 2023|2 WIFE|3 AGE 15y")),
                 "Ann 16, Bram");
        QCOMPARE(livesOf(treeOf(person("Pip", "", "1 AGE < 30y"))), "Pip");
    }

    void noWordingOfABirthMakesAChildAnAdult()
    {
        QVERIFY(holdsForRandom(300, [](Random random) {
            const int year = 2007 + static_cast<int>(random.below(17));
            const auto upTo = [&](int most) { return static_cast<int>(random.below(static_cast<unsigned>(most) + 1)); };
            const std::string before = std::to_string(year - upTo(40));
            const std::string after = std::to_string(year + upTo(5));
            const Texts wordings{"AFT " + before, "BEF " + after, "BET " + before + " AND " + after,
                                 "FROM " + before + " TO " + after, "ABT " + std::to_string(year - upTo(3))};
            const ImportOf import =
                treeOf(person("Ann", random.oneOf(wordings)) + person("Bram", "1978") + theirFamily);
            return mayBeChild(import.scenario.people[0]);
        }));
    }

    void theDeadAreOnlyRemembered()
    {
        for (const std::string end : {"1 DEAT Y", "1 DEAT", "1 BURI|2 PLAC Mill", "1 CREM Y"})
            QCOMPARE(livesOf(treeOf(couple + person("Cleo", "", end))), "Ann 44, Bram 46, Cleo dead");
        for (const std::string end : {"1 DEAT N", "1 NO DEAT", "1 DEAT|2 DATE|2 PLAC"})
            QCOMPARE(livesOf(treeOf(couple + person("Cleo", "", end))), "Ann 44, Bram 46, Cleo");
        const std::string ancestors = person("Old", "1850") + person("Older") + "0 @g@ FAM|1 HUSB @Older@|1 CHIL @Old@";
        QCOMPARE(livesOf(treeOf(couple + ancestors)), "Ann 44, Bram 46, Old dead, Older dead");
    }

    void everybodyMayLive()
    {
        const std::string tree = couple + person("Cleo", "1900", "1 DEAT|2 DATE 1950") + person("Old", "1850");
        QCOMPARE(livesOf(treeOf(tree, {.everybodyLives = true})), "Ann 44, Bram 46, Cleo 50, Old");
    }

    void aTreeMayBeTakenInAnyYear()
    {
        const std::string tree = person("Ann", "1800", "1 DEAT|2 DATE 1870") + person("Bram", "1795", "1 DEAT Y")
                                 + person("Pip", "1830") + person("Tot") + theirFamily
                                 + "1 CHIL @Pip@|1 MARR|2 DATE 1825|1 DIV|2 DATE 1840|0 FAM|1 HUSB @Pip@|1 CHIL @Tot@|"
                                 + person("Zed", "1990");
        const auto in = [&](int year) { return treeOf(tree, {.livingIn = year}); };
        QCOMPARE(livesOf(in(1820)) + tiesOf(in(1820)), "Ann 20, Bram 25");
        QCOMPARE(livesOf(in(1835)), "Ann 35, Bram 40, Pip 5");
        QCOMPARE(tiesOf(in(1835)), "Ann partner Bram, Ann parent Pip, Bram parent Pip");
        QCOMPARE(livesOf(in(1875)), "Ann 70 dead, Bram 80, Pip 45, Tot");
        VERIFY_CONTAINS(tiesOf(in(1875)), "Ann ex Bram");
        VERIFY_CONTAINS(in(1700).error, "nobody in it is born by 1700");
    }

    void theLatestWeddingOrDivorceStands()
    {
        for (const auto& [events, kind] :
             {std::pair<std::string, std::string>("1 MARR|2 DATE 2001|1 DIV|2 DATE 2005|1 MARR|2 DATE 2010", "partner"),
              {"1 MARR|2 DATE 2001|1 MARR|2 DATE 2010|1 DIV|2 DATE 2005", "partner"},
              {"1 MARR Y|1 DIV Y|1 MARR Y", "partner"},
              {"1 DIV|2 DATE 2005|" + theirFamily.substr(0, 3) + 'g' + theirFamily.substr(4) + "1 MARR|2 DATE 2010",
               "partner"},
              {"1 MARR Y|1 DIVF Y|1 NO DIV", "partner"},
              {"1 DIV Y|1 MARR|2 DATE 2001", "ex"},
              {"1 MARR|2 DATE 2001|2 TYPE Divorced", "ex"},
              {"1 MARR|2 DATE 2001|1 EVEN|2 TYPE Separation", "ex"}})
            QCOMPARE(events + tiesOf(treeOf(couple + theirFamily + events)), events + "Ann " + kind + " Bram");
    }

    void aPedigreeSaysWhoIsAParent()
    {
        for (const auto& [ofChild, ofFamily, ties] :
             {std::array<std::string, 3>{"1 FAMC @f@|2 STAT DISPROVEN", "1 CHIL @Pip@", ""},
              {"1 FAMC @f@|2 PEDI foster", "1 CHIL @Pip@", ", Ann foster parent Pip, Bram foster parent Pip"},
              {"", "1 CHIL @Pip@|2 _FREL Step|2 _MREL Natural", ", Ann parent Pip, Bram step parent Pip"},
              {"1 BIRT|2 FAMC @f@", "", ", Ann parent Pip, Bram parent Pip"},
              {"1 ADOP|2 FAMC @f@|3 ADOP WIFE", "", ", Ann parent Pip"},
              {"1 ADOP|2 FAMC @f@|3 ADOP HUSB|1 FAMC @f@|2 PEDI adopted", "1 CHIL @Pip@", ", Bram parent Pip"}})
            QCOMPARE(tiesOf(treeOf(couple + person("Pip", "", ofChild) + theirFamily + ofFamily)),
                     "Ann partner Bram" + ties);
    }

    void anAssociatesRoleIsTheirTie()
    {
        for (const auto& [lines, tie] :
             {std::pair<std::string, std::string>("1 ASSO @Tom@|2 ROLE FATH", "Tom parent Ann"),
              {"1 ASSO @Tom@|2 ROLE CHIL", "Ann parent Tom"},
              {"1 ASSO @Tom@|2 ROLE MULTIPLE", "Ann sibling Tom"},
              {"1 ASSO @Tom@|2 ROLE OTHER|3 PHRASE Landlord", "Tom landlord Ann"},
              {"1 ASSO @Tom@|2 RELA Godfather", "Tom godfather Ann"},
              {"1 CHR|2 ASSO @Tom@|3 ROLE GODP", "Tom godparent Ann"},
              {"1 CHR|2 ASSO @Tom@|3 ROLE CLERGY", ""},
              {"1 ASSO @VOID@|2 ROLE FATH|1 ASSO @f@|2 RELA witness", ""}})
            QCOMPARE(tiesOf(treeOf(person("Ann", "", lines) + person("Tom"))), tie);
    }
};

const Suite<FamilyTreesTest, QCoreApplication> suite;

} // namespace familyTreesTest

#include "FamilyTreesTest.moc"
