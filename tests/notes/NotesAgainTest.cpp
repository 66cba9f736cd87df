#include "formats/catalogue/CastFormats.h"
#include "formats/catalogue/NoteFolders.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/editing/CastEdits.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Vault.h"

#include <filesystem>

namespace notesAgainTest {

using namespace hearsay;
using namespace hearsay::test;

const Vault::Files mill{
    {"Cast/Ann.md",
     "Age: 40\nRole: miller\n- Husband: [[Bo]]\n- Friend: [[Cy]]\n## Secrets\n- stole the ring\n- forged the will"},
    {"Cast/Bo.md", "Faction: Reds"},
    {"Cast/Cy.md", "Age: 30\nRole: clerk"}};

Person& edited(Scenario& scenario, const std::string& id)
{
    return scenario.people.edit(scenario.indexOf(id).value());
}

std::string textWithoutSources(Scenario scenario)
{
    scenario.sources.reset();
    return scenarioText(scenario);
}

Scenario hostileCast(Random random)
{
    const Texts names{"A|B", "[[x]]", "#a",        "../x",      "CON", "con.md", "Ann",  "ann", "ANN", "a/b",
                      "%%",  "<!--",  "Templates", "Session 1", "*a*", "É",      "a: b", "\"",  "Cast"};
    const Texts kinds{"friend", "parent", "owes", "haunts", "[[odd]]", "sibling"};
    Scenario cast;
    cast.groups = {{"reds", random.oneOf(names)}};
    for (auto count = 2 + random.below(6); count > 0; --count) {
        Person person{
            .id = 'p' + std::to_string(count), .forename = random.oneOf(names), .notes = "Father: [[Mills]]\n#npc"};
        person.age = random.below(2) == 0 ? std::optional(static_cast<float>(random.below(90))) : std::nullopt;
        person.isAgeUnknown = !person.age && random.below(2) == 0;
        person.groups.resize(random.below(2), "reds");
        person.looks["skin"] = "#e0d06a";
        cast.people.push_back(person);
    }
    for (std::size_t i = 1; i < cast.people.size(); ++i)
        cast.relationships.push_back(
            {cast.people[i].id, cast.people[random.below(i)].id, random.oneOf(kinds), 30, {}, random.below(3) == 0});
    cast.secrets = {{"charts", "{A} sold {B} the charts", {"p1", "p2"}, {}, {"reds"}}};
    return cast;
}

class NotesAgainTest : public QObject {
    Q_OBJECT

private slots:
    void importingAgainChangesNothingByItself()
    {
        Vault vault(mill);
        const Scenario first = vault.read();
        QCOMPARE(scenarioText(vault.read(&first)), scenarioText(first));
    }

    void theNotesChangesComeInAndHearsaysStay()
    {
        Vault vault(mill);
        Scenario cast = vault.read();
        edited(cast, "Ann").role = "mayor";
        edited(cast, "Ann").graph = Vec2{5, 5};
        cast.secrets[1].knownTo = {"Cy"};
        edits::addPeople(cast, Texts{"Dov"}, {});
        cast.relationships.push_back({"dov", "Cy", "rival"});
        edits::changeId(cast, "Bo", "carter");
        edits::setName(edited(cast, "carter"), "Bram");
        vault.write("Cast/Ann.md",
                    "Age: 41\nRole: miller\n- Husband: [[Bo]]\n- Fears [[Cyrus]]\n## Secrets\n- forged the will");
        vault.remove("Cast/Cy.md");
        vault.write("Cast/Cyrus.md", "---\naliases: [Cy]\n---\nAge: 30");
        for (int time = 0; time < 2; ++time) {
            cast = vault.read(&cast);
            QCOMPARE(meaningsOf(cast), "Ann fears> Cyrus | Ann partner Bram | Cyrus rival Dov");
            const Person& ann = *cast.find("Ann");
            QVERIFY(ann.age == 41 && ann.role == "mayor" && ann.graph && cast.find("Cy")->role.empty());
            QVERIFY(cast.secrets.size() == 1 && cast.secrets[0].knownTo == Texts{"Cy"});
        }
    }

    void whatIsDeletedOnEitherSideStaysSo()
    {
        Vault vault(mill);
        vault.write("Cast/Dov.md", "");
        vault.write("Cast/Eve.md", "");
        Scenario cast = vault.read();
        edits::removePeople(cast, {"Cy"});
        edited(cast, "Eve").looks["skin"] = "#e0d06a";
        vault.remove("Cast/Dov.md");
        vault.remove("Cast/Eve.md");
        cast = vault.read(&cast);
        QCOMPARE(fullNamesIn(vault.read(&cast)), "Ann, Bo, Eve");
    }

    void whoeverIsNoLongerShownToBeAnAdultIsNone()
    {
        Vault vault(mill);
        Scenario cast = vault.read();
        QVERIFY(!cast.find("Bo")->isAgeUnknown);
        vault.write("Cast/Ann.md", "- Son: [[Bo]]");
        vault.write("Cast/Cy.md", "");
        cast = vault.read(&cast);
        QVERIFY(cast.find("Bo")->isAgeUnknown && cast.find("Cy")->isAgeUnknown && !cast.find("Cy")->age);
    }

    void aBrokenNoteTakesNothingAway()
    {
        Vault vault(mill);
        const Scenario first = vault.read();
        vault.write("Cast/Ann.md", std::string("\xff\0\xff", 3));
        Scenario cast = vault.read(&first);
        QCOMPARE(textWithoutSources(cast), textWithoutSources(first));
        vault.write("Cast/Ann.md", "Age: 40");
        QCOMPARE(meaningsOf(vault.read(&cast)), "");
    }

    void anotherFolderOfTheSameNameOnlyAdds()
    {
        const Scenario first = Vault(mill).read();
        const Scenario both = Vault({{"Cast/Ann.md", ""}, {"Cast/Zoe.md", ""}}).read(&first);
        QCOMPARE(fullNamesIn(both), "Ann, Bo, Cy, Zoe");
        QCOMPARE(meaningsOf(both), meaningsOf(first));
    }

    void convertUpdatesItsOutputAndRemembersTheChoices()
    {
        Vault vault(mill);
        vault.write("Odd.md", "");
        const std::string out = vault.path("../cast.hearsay");
        QCOMPARE(hearsayWith({"convert", vault.path(), out, "--note", "Odd=person"}).status, 0);
        Diagnostics diagnostics;
        Scenario cast = loadScenario(out, diagnostics);
        cast.seed = 77;
        saveScenario(cast, out);
        vault.write("Cast/Zoe.md", "");
        QCOMPARE(hearsayWith({"convert", vault.path(), out}).status, 0);
        QCOMPARE(fullNamesIn(loadScenario(out, diagnostics)), "Ann, Bo, Cy, Odd, Zoe");
        QCOMPARE(loadScenario(out, diagnostics).seed, 77U);
        QCOMPARE(hearsayWith({"convert", vault.path(), out, "--afresh"}).status, 0);
        QCOMPARE(loadScenario(out, diagnostics).seed, 1U);
        VERIFY_CONTAINS(hearsayWith({"convert", vault.path(), vault.path("Out/")}).errors, "is being read");
    }

    void aCastComesBackFromItsNotesUnchanged()
    {
        QVERIFY(holdsForRandom(40, [](Random random) {
            const Scenario cast = hostileCast(random);
            Vault vault;
            const std::string story = "- Wife: " + noteLinksOf(cast).at("p2") + "\n```\nAge: 3";
            writeNotes(cast, vault.path(), {{{"p1", story}}, {{"Ann", "#npc\n" + story}}});
            if (textWithoutSources(vault.read()) != scenarioText(cast))
                return false;
            vault.remove(".hearsay");
            const Scenario bare = vault.read();
            const auto isSame = [&](const Person& person) {
                const Person* same = bare.find(person.id);
                return same != nullptr && same->age == person.age && same->isAgeUnknown == person.isAgeUnknown
                       && same->groups == person.groups;
            };
            const auto endsOf = [](const Relationship& tie) {
                return std::tie(tie.from, tie.to, tie.kind, tie.secret, tie.strength);
            };
            return fullNamesIn(bare) == fullNamesIn(cast) && std::ranges::all_of(cast.people, isSame)
                   && bare.secrets == cast.secrets
                   && std::ranges::is_permutation(bare.relationships, cast.relationships, {}, endsOf, endsOf);
        }));
    }

    void anEditToWrittenNotesComesBackAndIsNeverOverwritten()
    {
        Scenario cast = Vault(mill).read();
        cast.seed = 77;
        Vault vault;
        writeNotes(cast, vault.path());
        edits::removePeople(cast, {"Cy"});
        vault.write("Mine.md", "My own.");
        writeNotes(cast, vault.path());
        QVERIFY(!std::filesystem::exists(vault.path("People/Cy.md")) && readBytes(vault.path("Mine.md")) == "My own.");

        const std::string note = QByteArray::fromStdString(readBytes(vault.path("People/Ann.md")))
                                     .replace("age: 40", "age: 50")
                                     .toStdString()
                                 + "\n## More\n- Owes [[Bo]]\n";
        vault.write("People/Ann.md", note);
        for (const Scenario& back : {vault.read(), vault.read(&cast)}) {
            QVERIFY(back.seed == 77 && back.find("Ann")->age == 50);
            QCOMPARE(meaningsOf(back), "Ann owes> Bo | Ann partner Bo");
        }
        VERIFY_CONTAINS(errorFrom([&] { writeNotes(cast, vault.path()); }), "Ann.md: this is not as Hearsay left it");
        QCOMPARE(readBytes(vault.path("People/Ann.md")), note);
        VERIFY_CONTAINS(errorFrom([&] { writeNotes(cast, Vault(mill).path()); }), "Hearsay did not write");
    }
};

const Suite<NotesAgainTest> suite;

} // namespace notesAgainTest

#include "NotesAgainTest.moc"
