#include "formats/files/Files.h"
#include "formats/json/JsonText.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/translations/Translation.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Suite.h"

namespace migrationTest {

using namespace hearsay;
using namespace hearsay::test;

Scenario ownWords(Diagnostics& diagnostics)
{
    return parseScenario(readText(PROJECT_ROOT "/tests/formats/samples/version-2-own-words.hearsay"), "f", diagnostics);
}

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void wordsThatAreNowBuiltInAreRenamedAndTheSameIsTold()
    {
        Diagnostics diagnostics;
        const Scenario scenario = ownWords(diagnostics);
        for (const char* name : {"\"age_\"", "\"give_\"", "\"kin_\"", "\"owns_\"", "Act_"})
            VERIFY_CONTAINS(textOf(diagnostics.warnings()), name);
        QCOMPARE(scenario.rules[2], "  when  kin_(Act_, B)  # Not by blood.");
        QCOMPARE(std::ranges::count(scenario.rules, "names everyday"), 0);
        Simulation run(setupOf(scenario));
        play(run, 20);
        QCOMPARE(storiesOf(run), (Texts{"Dr Ann Reed spoils Bram Vale.", "Dr Ann Reed thinks that Ann spoiled Bram.",
                                        "Dr Ann Reed thinks that Bram spoiled Cleo Marsh.", "Bram thanks Dr Reed."}));

        Diagnostics again;
        QVERIFY(parseScenario(scenarioText(scenario), "f", again) == scenario && again.warnings().empty());
    }

    void aTranslationOfTheStoredScenarioStillFits()
    {
        Diagnostics diagnostics;
        Simulation run(setupOf(ownWords(diagnostics)));
        play(run, 20);
        const Translation german(R"(msgctxt "wonders/51bce363"
msgid "{A} thinks that {Tale}."
msgstr "{A} denkt: {Tale}."

msgctxt "claim/give"
msgid "{A} spoiled {B}"
msgstr "{A} verzog {B}"
)",
                                 run.society(), run.rules());
        QCOMPARE(run.stories()[1].line, "wonders/51bce363");
        QCOMPARE(german.of(run.stories()[1], run.society(), run.rules().claims).text,
                 "Dr Ann Reed denkt: Dr Reed verzog Bram.");
    }

    void aStoredCopyOfABuiltInRuleStillOpensThoughThatRuleIsNowABeat()
    {
        for (const Texts& rule :
             {Texts{"rule apology", "on regret(A, B)", "then do apology(A, B)"},
              Texts{"rule affair-begins", "when crush(A, B)", "partner(A, P)", "then link affair(A, B) secretly"},
              Texts{"rule friends-come", "on invite_to(H, P)", "when friend(G, H)", "then G goes to P for 70s"}}) {
            const std::string text =
                R"({"format": "hearsay-scenario", "version": 2, "people": [{"id": "ann"}], "rules": )"
                + JsonText::list(rule).text() + "}";
            Diagnostics diagnostics;
            QCOMPARE(errorFrom([&] { std::ignore = setupOf(parseScenario(text, "f", diagnostics)); }), "");
        }
    }

    void aBuiltInUseOfAWordIsLeftAlone()
    {
        Diagnostics diagnostics;
        const Scenario scenario =
            parseScenario(R"json({"format": "hearsay-scenario", "version": 2, "people": [{"id": "a"}],
            "history": [{"type": "die", "actor": "a"}],
            "rules": ["rule r", "on die(A)", "when not kin(A, B) or member(B, cooks)", "adult(B)", "then B imagines dead(A)"]})json",
                          "f", diagnostics);
        QCOMPARE(textOf(diagnostics.warnings()), "");
        QCOMPARE(scenario.history[0].type + ' ' + scenario.rules[2], "die when not kin(A, B) or member(B, cooks)");
    }

    void inThePresentVersionAClashIsAnErrorThatGivesTheMend()
    {
        const std::string opening =
            R"({"format": "hearsay-scenario", "version": 3, "people": [{"id": "a"}, {"id": "b")";
        VERIFY_CONTAINS(
            ImportOf("f.hearsay", opening + R"(}], "relationships": [{"from": "a", "to": "b", "kind": "owns"}]})")
                .error,
            R"(Call your own "owns_")");
        VERIFY_CONTAINS(ImportOf("f.hearsay", opening + R"(, "traits": {"age": 3}}]})").error, R"("age_")");
    }

    void anImportNeverClashes()
    {
        const ImportOf import("f.csv", "source,target,kind\nAnn,Bram,owns\nBram,Cleo,kin\n");
        QCOMPARE(import.error, "");
        QCOMPARE(import.scenario.relationships[0].kind, "owns_");
        QVERIFY(import.scenario.countsAs(import.scenario.relationships[1].kind, "family"));
    }
};

const Suite<MigrationTest> suite;

} // namespace migrationTest

#include "MigrationTest.moc"
