#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Sketch.h"
#include "support/Suite.h"
#include "support/Vault.h"

#include <QImage>
#include <filesystem>

namespace notesTest {

using namespace hearsay;
using namespace hearsay::test;

/// The ties that come of Ann's note, beside Bo's and Cy's.
std::string tiesOfNote(const std::string& text)
{
    return meaningsOf(Vault({{"Cast/Ann.md", text},
                             {"Cast/Bo.md", ""},
                             {"Cast/Cy.md", "---\naliases: [the clerk]\n---\n"},
                             {"Places/Mill.md", ""}})
                          .read());
}

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void anItInSomebodysNoteLeavesThemAPerson()
    {
        for (const char* text : {"A smuggler. It is said that the mayor is afraid.", "She keeps the ferry. It leaks."})
            QCOMPARE(fullNamesIn(Vault({{"Cast/Ann.md", text}, {"Cast/Bo.md", ""}}).read()), "Ann, Bo");
    }

    void aTieRunsTheWayThatItsWordsSay()
    {
        for (const auto& [text, ties] : std::vector<std::pair<std::string, std::string>>{
                 {"- Father: [[Bo]]", "Bo parent> Ann"},
                 {"- **Daughter of** [[Bo]] and [[Cy|him]]", "Bo parent> Ann | Cy parent> Ann"},
                 {"Children:: [[Bo]], [[the clerk]]", "Ann parent> Bo | Ann parent> Cy"},
                 {"- children (eldest first):\n\t- [[Bo]]\n\t- Cy", "Ann parent> Bo | Ann parent> Cy"},
                 {"- Owes [[Bo]] ten crowns", "Ann owes> Bo"},
                 {"- Friend of [[Bo]]\n- Sworn enemy of [[Cy]]", "Ann friend Bo | Ann rival Cy"},
                 {"- Friends with [[Bo]]", "Ann friend Bo"},
                 {"- Blackmailed by [Bo](Bo.md)", "Bo controls> Ann"},
                 {"- [[Bo]]'s maid", "Ann serves> Bo"},
                 {"- servants: [[Bo]]", "Bo serves> Ann"},
                 {"Mentors: [[Bo]]", "Bo teaches> Ann"},
                 {"- Mentors [[Bo]]", "Ann teaches> Bo"},
                 {"Family: [[Bo]] (husband), [[Cy]] (son)", "Ann parent> Cy | Ann partner Bo"},
                 {"Children: [[Bo]] (adopted)", "Ann parent> Bo"},
                 {"Spouse: [[Bo]] (divorced)", "Ann ex Bo"},
                 {"## 🔗 Relationships\n- [[Bo]] — her old mentor, who left\n- Cy: trusted friend",
                  "Ann friend Cy | Bo teaches> Ann"},
                 {"## Relationships\n- [[Bo]] owes her money", "Bo owes> Ann"},
                 {"Gender: female\n## Relationships\n- [[Bo]] — blackmails her\n- [[Cy]] — owes him money",
                  "Ann linked with Bo | Ann owes> Cy"},
                 {"> [!secret]\n> Lover of [[Bo]]\n\n- Sister: [[Cy]]", "Ann affair Bo secret | Ann sibling Cy"},
                 {"## Relationships\n| Who | How |\n|---|---|\n| [[Bo\\|him]] | brother |", "Ann sibling Bo"},
                 {"## Secrets\n- Lover of [[Bo]]", "Ann affair Bo secret"},
                 {"- Son of [[Bo]] and brother of [[Cy]]", "Ann sibling Cy | Bo parent> Ann"},
                 {"She rose early with [mother:: [[Bo]]] that day.", "Bo parent> Ann"},
                 {"---\nmother: [[Bo]]\nfriends: [[Cy]], [[Mill]]\n---", "Ann friend Cy | Bo parent> Ann"},
                 {"---\nrelationships:\n  - target: '[[Bo]]'\n    type: rival\n    secret: true\n---",
                  "Ann rival Bo secret"},
                 {"- [[Bo]] (mother)\n- [[Cy]] - tall", "Bo parent> Ann"},
                 {"- Eldest son of the late King [[Bo]]", "Bo parent> Ann"},
                 {"## Relationships\n- Fell out with her father, [[Bo]]\n- [[Cy]]",
                  "Ann linked with Cy | Bo parent> Ann"},
                 {"## Relationships\n### [[Bo]]\nHer brother, a fool.\n### Cy\n- Wife of [[Bo]]", "Ann sibling Bo"},
                 {"Father: [[Mills]]", "Mills parent> Ann"}})
            QCOMPARE(text + " => " + tiesOfNote(text), text + " => " + ties);
    }

    void aPronounThatCannotBeTheOtherIsTheNotesOwn()
    {
        for (const auto& [file, name] : {std::pair("Cast/Ann.md", "Ann"), std::pair("Cast/Zoe.md", "Zoe")}) {
            const auto tiesOf = [&](const std::string& words) {
                return meaningsOf(
                    Vault({{file, "## Relationships\n- [[Bo]] — " + words}, {"Cast/Bo.md", "Gender: male"}}).read());
            };
            QCOMPARE(tiesOf("blackmails her"), std::string("Bo controls> ") + name);
            QCOMPARE(tiesOf("she owes him money"), name + std::string(" owes> Bo"));
        }
    }

    void whoeverAPronounMeansIsShownByGrammarOrByTheNotes()
    {
        const auto tiesOf = [](const std::string& mara, const std::string& silas) {
            Vault vault({{"Cast/Mara.md", mara}, {"Cast/Silas.md", silas}, {"Cast/Tom.md", ""}});
            const std::string ties = meaningsOf(vault.read());
            return vault.report.find("pronoun") == std::string::npos ? ties : vault.report;
        };
        const std::string line = "\n## Relationships\n- [[Silas]] — blackmails her";
        for (const auto& [mara, silas] :
             std::vector<std::pair<std::string, std::string>>{{line, "He sells eels."},
                                                              {line, "- Blackmails [[Mara]]"},
                                                              {"- [[Silas]], who blackmails her", ""},
                                                              {"- [[Silas]] — blackmails me", ""},
                                                              {"## Relationships\n- [[Silas]] — blackmails Mara", ""},
                                                              {"## Relationships\n- [[Silas]] blackmails her", ""},
                                                              {"- [[Silas]] — he blackmails me", ""},
                                                              {"", "- [[Mara]], who is blackmailed by him"},
                                                              {"", "- [[Mara]], who he blackmails"},
                                                              {"Gender: f\n\n- [[Silas]] — he blackmails her", ""}})
            QCOMPARE(mara + tiesOf(mara, silas), mara + "Silas controls> Mara");
        QCOMPARE(tiesOf("- Daughter of [[Tom]]\n- [[Silas]] — owes him money", ""),
                 "Mara owes> Silas | Tom parent> Mara");
        QCOMPARE(tiesOf("- [[Silas]] — his mother", "Gender: m"), "Mara parent> Silas");
        QCOMPARE(tiesOf(line, "- Sister: [[Mara]]\n- Son of [[Tom]]"),
                 "Mara sibling Silas | Silas controls> Mara | Tom parent> Silas");
        QCOMPARE(tiesOf("", "He sells eels.\n\n- [[Mara]] — blackmails her"), "Silas controls> Mara");
        QCOMPARE(tiesOf("Gender: f\n\n- [[Silas]] — his mother", ""), "Mara parent> Silas");
        QCOMPARE(tiesOf("- [[Silas]] — married to her", ""), "Mara partner Silas");
    }

    void aPronounThatCouldBeEitherGivesNoDirection()
    {
        for (const char* both : {"", "Gender: female\n", "Married a sailor, and he drowned.\n"}) {
            Vault vault({{"Cast/Mara.md", both + std::string("## Relationships\n- [[Silas]] — blackmails her")},
                         {"Cast/Silas.md", both}});
            QCOMPARE(meaningsOf(vault.read()), "Mara linked with Silas");
            VERIFY_CONTAINS(vault.report, R"("Mara" says "blackmails her" of "Silas", and nothing shows which)");
        }
    }

    /// Each may be a she, a he or unknown. The tie has a direction just when only one of them can be the "her".
    void aGenderSettlesAPronounOnlyByRulingSomebodyOut()
    {
        const Texts genders{"", "Gender: female\n", "Gender: male\n"};
        const std::array<std::array<const char*, 3>, 3> ties{
            {{"Ann linked with Bo", "Ann linked with Bo", "Bo controls> Ann"},
             {"Ann linked with Bo", "Ann linked with Bo", "Bo controls> Ann"},
             {"Ann controls> Bo", "Ann controls> Bo", "Ann linked with Bo"}}};
        for (std::size_t ann = 0; ann < 3; ++ann) {
            for (std::size_t bo = 0; bo < 3; ++bo) {
                Vault vault({{"Cast/Ann.md", genders[ann] + "- [[Bo]] — blackmails her"}, {"Cast/Bo.md", genders[bo]}});
                const std::string read = meaningsOf(vault.read());
                QCOMPARE(read, ties[ann][bo]);
                QCOMPARE(vault.report.find("pronoun means") != std::string::npos, read == "Ann linked with Bo");
            }
        }
    }

    void aPronounThatMayBeAnybodysShowsNoGender()
    {
        for (const char* text : {"Married a sailor. He drowned, and his boat with him.",
                                 "Friend: [[Cy]]\n\nHe drowned.", "- [[Cy]] — his mentor"})
            VERIFY_CONTAINS(tiesOfNote(text + std::string("\n\n- [[Bo]] — blackmails her")), "Ann linked with Bo");
    }

    void kinInDoubtAreFamilyAndAreNeverPaired()
    {
        for (const char* words : {"father of him", "he is his father", "he is his uncle"}) {
            Vault vault({{"Cast/Al.md", std::string("Age: 40\n\n- Friend of [[Bo]]\n- [[Bo]] — ") + words},
                         {"Cast/Bo.md", "Age: 40\nGender: male"}});
            const Scenario cast = vault.read();
            QCOMPARE(meaningsOf(cast), "Al family Bo | Al friend Bo");
            VERIFY_CONTAINS(vault.report, R"(so they are only "family")");
        }
    }

    void aPageAmongPeopleThatIsOfNobodyIsNamedAndCanBeBroughtIn()
    {
        for (const auto& [path, text] :
             Vault::Files{{"Cast/Ann - Bo - Cy.md", ""},
                          {"Cast/Ann x Bo.md", "#character\nShe loves him."},
                          {"Cast/Dov and Eve.md", ""},
                          {"Cast/Ann (old).md", "type:: npc\nAge: 40"},
                          {"Cast/Bo's diet.md", "He eats eels."},
                          {"Cast/Ann in exile.md", ""},
                          {"Cast/The Ringers.md", "Separatists."},
                          {"Cast/Lore of the Northern Reaches, Collected/More of It/Dusters.md", "All dusters sweep."},
                          {"Cast/Ann-Goes-To-Sea.md", ""},
                          {"Cast/Voice Tools.md", "type:: tech-note"},
                          {"Cast/Weirton.md", ""},
                          {"Cast/Who we met.md", "---\ntags: MOCs\n---"},
                          {"Cast/Weirton/Weirton.md", ""},
                          {"Cast/Mill.md", "#### Dov\n- miller"},
                          {"Cast/Eel Market.md", ""},
                          {"Cast/Oxney.md", "Oxney is a walled town in the fens."},
                          {"Cast/Cy/Tricks.md", "- Juggling"},
                          {"Cast/Great Refractor.md", "A brass telescope. It was cast in 1871."},
                          {"Cast/Session Zero.md", ""},
                          {"Cast/2024-03-01 The ambush.md", "She ran."}}) {
            Vault vault({{"Cast/Ann.md", ""},
                         {"Cast/Weirton/Bo Jones.md", ""},
                         {"Cast/Cy/Cy.md", "Race: elf"},
                         {"Places/Mill.md", ""},
                         {path, text}});
            QCOMPARE(path + fullNamesIn(vault.read()), path + "Ann, Bo Jones, Cy");
            VERIFY_CONTAINS(vault.report, "--note \"" + path + "=person\"");
            QCOMPARE(vault.read(nullptr, {.notes = {{path, NoteSort::Person}}}).people.size(), 4U);
        }
    }

    void somebodyWhoOnlyLooksLikeASidePageIsKept()
    {
        for (const auto& [path, text] :
             Vault::Files{{"Cast/Ann's mother.md", ""},
                          {"Cast/Ann the Younger.md", ""},
                          {"Cast/Ann Old.md", ""},
                          {"Cast/Sanders.md", "Sanders is tall."},
                          {"Cast/Galan.md", "- [[Ann]] - Galan's tutor\n- [[Bo Jones]] - Ann's lodger\n- [[Ann]] - "
                                            "Galan's cook\n- [[Bo Jones]] - tall"},
                          {"Cast/Ann Marie de Vere.md", ""},
                          {"Cast/Idril.md", "Idril is an old Order of Feathers ranger. He is shy."},
                          {"Cast/Bo, Ann.md", ""},
                          {"Cast/Dov - Regent.md", ""},
                          {"Cast/Lord of Salt and Iron.md", ""},
                          {"Cast/Joan of Arc.md", ""},
                          {"Cast/Frank Castle.md", "He never smiles."},
                          {"Cast/Della Street.md", "- Sister of [[Ann]]"},
                          {"Cast/Mill.md", "Class: bard"},
                          {"Cast/Weirton/Weirton.md", "She founded the town."},
                          {"Cast/Dov.md", "Dov is a drunk at the tavern."}}) {
            Vault vault(
                {{"Cast/Ann.md", ""}, {"Cast/Weirton/Bo Jones.md", "Age: 30"}, {"Places/Mill.md", ""}, {path, text}});
            QCOMPARE(path + std::to_string(vault.read().people.size()), path + "3");
        }
    }

    void sidePagesAreNoPeople()
    {
        std::string essay;
        for (int i = 0; i < 50; ++i)
            essay += "- A point.\n";
        Vault vault(
            {{"Cast/Ann.md", "## Skills\n- Trained:\n  - Acrobatics\n## Past\n- Sisters of the Golden Veil"},
             {"Cast/Bo Jones/Bo Jones.md", ""},
             {"Cast/Cy.md", "- [[Ann]] (mother)\n- [[Bo Jones]] - rival\n- [[Dov]] - friend\n- [[Eve]] - friend"},
             {"Cast/Dov.md", "- [[Session 1]]\n- [[Session 2]]\n- [[Session 3]]\n- [[Session 4]]"},
             {"Cast/Eve.md", ""},
             {"Cast/All of Them.md", "- [[Ann]] - the miller\n- [[Bo Jones]]\n- [[Cy]]\n- [[Dov]]"},
             {"Cast/Minor NPCs.md", "To come."},
             {"Cast/Town Guards.md", "They are bored."},
             {"Cast/List of suspects.md", ""},
             {"Cast/Naming rules v1.2.md", ""},
             {"Cast/MinorNPCs.md", ""},
             {"Cast/Cultures/Ashscales.md", ""},
             {"Cast/Untitled 2.md", ""},
             {"Cast/Character voices Era 1-2.md", ""},
             {"Cast/Bo Jones/Inventory.md", ""},
             {"Cast/Bo Jones/Allies & Rivals.md", ""},
             {"Cast/Ann/journals/entry-10.md", "#companions"},
             {"MOC People.md", "#people"},
             {"Readers.md", essay + "- Age: 25\n- Type: person\n- Father: [[Ann]]"},
             {"Features.md", "| EX-1 | Table Maker |\n|-|-|\n| EX-2 | Table Maker |\n\n```mermaid\ngraph TD\na[Table "
                             "Maker] --> b\n```"}});
        QCOMPARE(fullNamesIn(vault.read()), "Ann, Bo Jones, Cy, Dov, Eve");
    }

    void aPageThatEachPersonsFolderHasIsThatPerson()
    {
        Vault vault({{"Cast/Ann/Intro.md", "Son: [[Bo]]"}, {"Cast/Bo/Intro.md", ""}, {"Cast/Cy/Intro.md", ""}});
        const Scenario cast = vault.read();
        QCOMPARE(fullNamesIn(cast), "Ann, Bo, Cy");
        QCOMPARE(meaningsOf(cast), "Ann parent> Bo");
    }

    void aLinkInProseIsNoTie()
    {
        for (const char* text :
             {"She owes [[Bo]] more than she says.", "- Knew [[Bo]]'s mother well", "- Hates [[Bo]]'s cooking",
              "- Brother [[Bo]] blessed the mill", "Met [[Bo]] at her mother's funeral.",
              "She killed the father of [[Bo]].", "Raised [[Bo]] from the dead.",
              "She was once a good\nfriend of [[Bo]].", "- Guards [[Mill]]", "## Relations\n- Horse: [[Bo]]",
              "- Her husband, [[Bo]], was away", "- Fears [[Fire]]", "%% Wife: [[Bo]] %%", "<!--\n\nWife: [[Bo]]\n-->",
              "```\nWife: [[Bo]]\n```", "- wife: ~~[[Bo]]~~",
              "---\nrelated: '[[Bo]]'\nfears: spiders\nchildren: 2\n---", "## Mentioned in\n- [[Bo]]"})
            QCOMPARE(text + tiesOfNote(text), text);
        QCOMPARE(tiesOfNote("- Wife: [[Bo]]\n  - Father: [[Cy]]"), "Ann partner Bo");
    }

    void kinWhoAreOnlySpokenOfInProseAreKeptOutOfRomance()
    {
        for (const char* text :
             {"- Met her father, [[Bo]], at dawn", "She is the younger sister of [[Bo]], and hates it.",
              "Ann is [[Bo]]'s aunt.", "Children of [[Bo]] live long.",
              "She keeps the mill with her twin brother [[Bo]] all year.", "She was raised\nby [[Bo]], her uncle."})
            QCOMPARE(text + tiesOfNote(text), text + std::string("Ann may-be-kin Bo"));
        QCOMPARE(tiesOfNote("- Father: [[Bo]]\n\nShe fears her father, [[Bo]], most."), "Bo parent> Ann");
    }

    void eachSentenceOfAShortLineMayTellOfATie()
    {
        for (const char* text : {"Mother of [[Bo]]. She keeps the inn.", "Keeps the inn. Mother of [[Bo]].",
                                 "Mother of [[Bo]]. Ann owes [[Cy]] money.", "Mother of [[Bo]] and keeper of the inn",
                                 "Mother of [Bo](/site/Cast/Bo.html)"})
            QCOMPARE(text + tiesOfNote(text), text + std::string("Ann parent> Bo"));
        VERIFY_CONTAINS(
            Vault({{"Cast/Ann.md", "Mother of [[Bo]]. Keeps the inn."}, {"Cast/Bo.md", ""}}).read().find("Ann")->notes,
            "Keeps the inn");
    }

    void aTieThatBothTellOfIsOne()
    {
        Vault vault(
            {{"NPCs/Ann.md", "- Son: [[Pip]]\n- Husband: [[Bo]]"},
             {"NPCs/Pip.md", "- Mother: [[Ann]]"},
             {"NPCs/Bo.md", "- Wife: [[Ann]]"},
             {"Tree.canvas",
              R"({"nodes": [{"id": "a", "type": "file", "file": "NPCs/Ann.md"}, {"id": "p", "type": "file", "file": "NPCs/Pip.md"}],
                         "edges": [{"id": "e", "fromNode": "p", "toNode": "a", "label": "mother"}]})"}});
        const Scenario cast = vault.read();
        QCOMPARE(meaningsOf(cast), "Ann parent> Pip | Ann partner Bo");
        QVERIFY(cast.find("Pip")->isAgeUnknown && !cast.find("Ann")->isAgeUnknown);
    }

    void peopleAreToldFromTheRest()
    {
        Vault vault({{"Ann.md", "---\ntags: #npc\n---"},
                     {"Bo.md", "#type/character #faction/guards"},
                     {"Cy.md", "Age: 40"},
                     {"Dov.md", "- Brother of [[Cy]]"},
                     {"2-World/Minor Characters/Eve.md", ""},
                     {"Factions/Reds/Fay.md", "type:: npc"},
                     {"NPCs/NPCs.md", ""},
                     {"NPCs/Mill.md", "---\ntype: location\n---"},
                     {"z_Templates/Hero.md", "#npc"},
                     {"Session 3.md", "- Friend of [[Ann]]"},
                     {"Scenes/Dawn.md", "#character/ann"},
                     {"Ideas.md", "Perhaps\nan #npc here"},
                     {".trash/Gus.md", "#npc"}});
        QCOMPARE(fullNamesIn(vault.read()), "Ann, Bo, Cy, Dov, Eve, Fay");
        QCOMPARE(
            fullNamesIn(vault.read(nullptr, {.notes = {{"Ideas", NoteSort::Person}, {"2-World", NoteSort::Other}}})),
            "Ann, Bo, Cy, Dov, Fay, Ideas");
        VERIFY_CONTAINS(errorFrom([] { Vault({{"Ideas.md", "Nothing."}, {"More.md", ""}}).read(); }), "--note");
    }

    void aNoteSaysWhatItsRowInASheetWould()
    {
        const Scenario sheet =
            ImportOf("cast.csv", "Name,Age,Gender,Job,Status,Secret,Goal,Groups,Temper\n"
                                 "Ann Weir,41,f,miller,alive,poisoned the king,revenge on Bo,Reds,70\n"
                                 "Bo,mid-40s,m,,deceased,,money,,\n")
                .scenario;
        const Scenario notes =
            Vault({{"Cast/Ann Weir.md", "---\nage: 41\ngender: f\ntemper: 70\nfaction: '[[Reds]]'\n---\n**Job:** "
                                        "miller | **Goal:** revenge on [[Bo]]\n"
                                        "## Secrets\n- poisoned the king"},
                   {"Cast/Bo.md", "> [!infobox]\n> | A | B |\n> |-|-|\n> | Age | mid-40s |\n> | Sex | m |\n\nStatus:: "
                                  "deceased\nwants:: money"}})
                .read();
        QVERIFY(notes.people == sheet.people && notes.secrets == sheet.secrets && notes.groups == sheet.groups);
        QVERIFY((notes.people[0].want == WrittenWant{"revenge", "Bo"}));
    }

    void nobodyWantsTheLoveOfAChild()
    {
        const Scenario cast =
            ImportOf("cast.csv", "Name,Age,Wants\nAnn,40,to marry Pip\nPip,9,\nBo,40,to marry Ann\n").scenario;
        QVERIFY(!cast.people[0].want && cast.people[2].want->of == "Ann");
    }

    void aFactionsNoteGivesItsLeaderAndItsRivals()
    {
        const Scenario cast = Vault({{"Factions/Reds.md", "Leader: [[Ann]]\nEnemies: [[Blues]]\n## Members\n- [[Bo]]"},
                                     {"Factions/Blues.md", ""},
                                     {"Cast/Ann.md", ""},
                                     {"Cast/Bo.md", "- Enemy of [[Blues]]"},
                                     {"Cast/Cy.md", "- Member of the [[Blues]]"}})
                                  .read();
        const Group& reds = *std::ranges::find(cast.groups, "reds", &Group::id);
        QVERIFY(reds.leader == "Ann" && reds.rivals == Texts{"blues"});
        QVERIFY(cast.find("Bo")->groups == Texts{"reds"} && cast.find("Cy")->groups == Texts{"blues"});
    }

    void nothingOutsideTheFolderIsRead()
    {
        Vault vault({{"Cast/Ann.md", "![[ann.png|200]]"},
                     {"Cast/Bo.md", "---\nportrait: ../outside.png\n---\nSister: [[../../Secret]]"},
                     {"Cast/Cy.md", "---\nportrait: link.png\n---"},
                     {"../Secret.md", "#npc\nAge: 33"},
                     {"art/.keep", ""}});
        QImage picture(16, 16, QImage::Format_RGB32);
        picture.fill(Qt::red);
        for (const char* name : {"art/ann.png", "../outside.png"})
            QVERIFY(picture.save(QString::fromStdString(vault.path(name))));
        std::filesystem::create_symlink(vault.path("../outside.png"), vault.path("link.png"));
        std::filesystem::create_symlink(vault.path("../Secret.md"), vault.path("Cast/Linked.md"));
        std::filesystem::create_directory_symlink(vault.path(".."), vault.path("up"));
        const Scenario cast = vault.read();
        QCOMPARE(fullNamesIn(cast), "Ann, Bo, Cy, Secret");
        QVERIFY(cast.find("Ann")->portrait && !cast.find("Bo")->portrait && !cast.find("Cy")->portrait
                && !cast.find("Secret")->age);
    }

    void aBrokenNoteIsNamedAndTheRestAreRead()
    {
        Vault vault({{"Cast/Ann.md", "---\nage: 40\nmotto: a: b: [\nfather: '[[Bo]]'\n---\n"},
                     {"Cast/Bo.md", "Caf\xe9\nAge: 70"},
                     {"Cast/Cy.md", "\xef\xbb\xbf---\r\nage: 9\r\n---\r\n"},
                     {"Map.canvas", "{\"nodes\": ["}});
        const Scenario cast = vault.read();
        for (const char* name : {"Ann.md:3", "Bo.md", "Map.canvas"})
            VERIFY_CONTAINS(vault.report, name);
        QVERIFY(cast.find("Ann")->age == 40 && cast.find("Bo")->age == 70 && cast.find("Cy")->age == 9);
        QCOMPARE(meaningsOf(cast), "Bo parent> Ann");
    }

    void aNoteAloneIsAPerson()
    {
        QCOMPARE(meaningsOf(ImportOf("Ann.md", "[[Bo]]'s wife\n\n- Son: [[Pip]]").scenario),
                 "Ann parent> Pip | Ann partner Bo");
    }

    void aNoteMayHaveAHeadingForEachPerson()
    {
        const std::string text = "# Cast\n## Ann\n- Age: 40\n- Son: Pip\n## Pip\nAge: 9\n## Rumours\nNone.";
        for (const Scenario& cast : {ImportOf("all.md", text).scenario, Vault(Vault::Files{{"NPCs.md", text}}).read()})
            QVERIFY(meaningsOf(cast) == "Ann parent> Pip" && cast.people.size() == 2 && cast.find("Pip")->age == 9);
    }

    void anyJumbleOfANoteIsReadOrRefused()
    {
        const Texts pieces{"---\n",
                           "\n",
                           "- ",
                           "  ",
                           "\t",
                           "## ",
                           "Relationships",
                           "Secrets",
                           "Father",
                           ": ",
                           ":: ",
                           "[[",
                           "]]",
                           "[[Bo]]",
                           "[[Reds]]",
                           "|",
                           "(",
                           ")",
                           "[",
                           "]",
                           "'s ",
                           " - ",
                           ", ",
                           " and ",
                           "is ",
                           "→ ",
                           "%%",
                           "```",
                           "mermaid\ngraph TD\n",
                           "-->",
                           "*a",
                           "&a ",
                           "{",
                           "\"",
                           "\1",
                           "é",
                           "\xff",
                           "age",
                           "9",
                           "member of ",
                           "wife",
                           "is"};
        QVERIFY(holdsForRandom(300, [&](Random random) {
            std::string text;
            for (auto count = random.below(40); count > 0; --count)
                text += random.oneOf(pieces);
            return Vault({{"Cast/Ann.md", text}, {"Cast/Bo.md", "Age: 30"}, {"Factions/Reds.md", text}})
                       .read()
                       .find("Bo")
                   != nullptr;
        }));
    }
};

const Suite<NotesTest> suite;

} // namespace notesTest

#include "NotesTest.moc"
