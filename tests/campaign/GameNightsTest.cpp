#include "builtin/BuiltIn.h"
#include "campaign/Sheet.h"
#include "formats/books/BookText.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace gameNightsTest {

using namespace hearsay;
using namespace hearsay::test;
using namespace hearsay::campaign;

/// Ann and her friend Bram stand by the well. Cleo, who hates her, and the child Pip are far off at the mill.
Sketch hamlet()
{
    Sketch sketch;
    sketch.standing("ann", {5, 5}).standing("bram", {8, 5}).standing("cleo", {50, 20});
    sketch.with({.id = "pip", .age = 9, .start = Vec2{53, 20}, .stays = true});
    sketch.tie("ann", "friend", "bram", 50).tie("cleo", "rival", "ann", -75);
    sketch.scenario.stage.edit().places = {{"well", "the well", {6, 6}}, {"mill", "the mill", {51, 21}}};
    return sketch;
}

std::vector<TypedDeed> deedsIn(const std::string& table)
{
    Diagnostics diagnostics;
    return parseDeeds(table, "deeds.csv", diagnostics);
}

Interval nightIn(const Scenario& world, const std::string& rows, int days = 0)
{
    return *passDays({Rerun(Simulation(setupOf(world))), {}}, 0, deedsIn("who,did,to whom,where,seen by,how\n" + rows),
                     days);
}

Interval nightAfter(const Interval& last, int days)
{
    return *passDays(last.after, last.after.run().now(), {}, days);
}

std::string sheetText(const Interval& interval)
{
    return book::textOf(sheetOf(interval));
}

class GameNightsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(m_folder.path())); }

    void aTableIsReadAsPeopleSaveIt()
    {
        const std::vector<TypedDeed> deeds = deedsIn(
            "Session 4;;;\r\n\r\nWitnesses;WHO;Did what?;Target\r\n\"Bram; Cleo\";The party;robbed;ANN\r\n;;;\r\n");
        QCOMPARE(deeds.size(), 1U);
        QCOMPARE(deeds[0].seenBy, "Bram; Cleo");
        QCOMPARE(deeds[0].did, "robbed");
        QCOMPARE(deeds[0].origin.line, 4U);
        VERIFY_CONTAINS(errorFrom([] { deedsIn("a,b\n1,2\n"); }), R"(the columns "who" and "did")");
    }

    void whoeverIsThereSeesItAndTakesSides()
    {
        const Interval night = nightIn(hamlet().scenario, "the party,Robbed,ANN,Well,,\n");
        const std::string sheet = sheetText(night);
        VERIFY_CONTAINS(sheet, "The party robbed Ann at the well\nSeen by Bram.");
        VERIFY_CONTAINS(sheet, "Against the party: Ann (−60) and Bram (−30).");
        VERIFY_CONTAINS(sheet, "Yet to hear: Cleo and Pip.");
        QVERIFY(night.after.run().scenario().people.back().absent);
        QCOMPARE(timesHappened(night.after.run(), "depart"), 0U);
    }

    void namedWitnessesAloneSeeASlyDeed()
    {
        const std::string sheet = sheetText(nightIn(hamlet().scenario, "Rook,robbed,Ann,the well,cleo,slyly\n"));
        VERIFY_CONTAINS(sheet, "Seen by Cleo. Ann did not notice.");
        VERIFY_CONTAINS(sheet, "Warmer to Rook: Cleo (20).");
    }

    void deedsAreSaidInTheGameMastersWords()
    {
        const Interval night =
            nightIn(hamlet().scenario, "Rook,paid the debts of,Ann,,,\nRook,burnt down,the mill,,,\n"
                                       "Rook,\"sang \"\"{B} \\ me\"\"\",,well,,\nRook,quietly kill,Cleo,,nobody,\n");
        const std::string sheet = sheetText(night);
        for (const char* sentence : {"Rook paid the debts of Ann", "Rook burnt down the mill\n",
                                     "Rook sang \"{B} \\ me\"", "Rook quietly killed Cleo", "Cleo is dead."})
            VERIFY_CONTAINS(sheet, sentence);
        std::ignore = setupOf(night.after.run().scenario());
    }

    void eachFaultNamesItsRow()
    {
        const std::string faults = errorFrom([] {
            nightIn(hamlet().scenario, "Brm,robbed,Ann,,,\nRook,robbed,Celo,,,\nRook,sang,,the "
                                       "moon,,\nRook,,Ann,,,\nRook,kissed,Pip,,,\nRook,sang,,,,\n");
        });
        for (const char* fault :
             {"deeds.csv:2: nobody is called \"Brm\". Did you mean \"Bram\"?", "For somebody new, write \"Brm (new)\"",
              "deeds.csv:3: nobody and nothing is called \"Celo\". Did you mean \"Cleo\"?", "deeds.csv:4: no place",
              "deeds.csv:5: it does not say what", "deeds.csv:6: this is romantic", "deeds.csv:7: say where"})
            VERIFY_CONTAINS(faults, fault);
        QCOMPARE(nightIn(hamlet().scenario, "Brm (new),robbed,Ann,,,\n").newcomers, Texts{"Brm"});
    }

    void aGarbledDeedTurnsPeopleOnTheWrongPerson()
    {
        Sketch sketch = hamlet();
        sketch.rules("claim theft(A, B) \"{A} robbed {B}\" interest 80 one culprit\n"
                     "rule blames\n  on theft(_, Victim)\n  then Victim concludes theft(@bram, Victim)");
        const std::string sheet = sheetText(nightIn(sketch.scenario, "Rook,robbed,Ann,,nobody,slyly\n", 1));
        VERIFY_CONTAINS(sheet, "Garbled: Ann would have it that Bram robbed Ann. It began with Ann's guess.");
        VERIFY_CONTAINS(sheet, "Ann turned on Bram (50 to −10). Ann wrongly believes that Bram robbed Ann.");
    }

    void nobodyForgetsADeedAndFeelingsMoveOnce()
    {
        const Interval later = nightAfter(nightIn(hamlet().scenario, "Rook,insulted,Ann,well,,\n", 7), 60);
        const Society& society = later.after.society();
        QVERIFY(society.stance(society.cast().find("bram"), later.after.deeds().front().event->deed()).isHeld());
        QCOMPARE(society.relationships().strength(society.cast().find("bram"), society.cast().find("rook")), -30.0F);
    }

    void aSecretIsNearOnlyWhileWhoeverWouldMindDoesNotKnow()
    {
        Sketch sketch = hamlet();
        sketch.scenario.secrets = {{"forger", "{A} forged the deeds", {"cleo"}, {"bram"}, {"ann"}},
                                   {"spy", "{A} is a spy", {"bram"}}};
        const std::string sheet = sheetText(nightIn(sketch.scenario, "", 1));
        VERIFY_CONTAINS(sheet,
                        "A secret: Cleo forged the deeds. Known to Bram. Ann does not know yet, but is liked by Bram");
        QVERIFY(sheet.find("spy") == std::string::npos);
        sketch.scenario.secrets.front().knownTo.emplace_back("ann");
        QVERIFY(sheetText(nightIn(sketch.scenario, "", 1)).find("A secret") == std::string::npos);
    }

    void whatIsForetoldComesAboutAndTheRecordingLosesNothing()
    {
        std::size_t foretold = 0;
        QVERIFY(holdsForRandom(4, [&](Random random) {
            Scenario world = example("village");
            world.seed = static_cast<std::uint64_t>(random.unit() * 1e6F);
            const Interval first =
                nightIn(world, "The party,robbed,Edda,the market,Vik and Ann,\nThe party,rescued,Kit,pond,,\n", 3);
            const Interval second = nightAfter(first, first.daysAhead);
            const std::string sheet = sheetText(first);
            for (const Story& story : second.after.run().stories().entries(first.after.run().stories().size()))
                foretold += sheet.find("Next: " + story.text) != std::string::npos ? 1 : 0;

            Diagnostics diagnostics;
            const Recording kept =
                parseRecording(recordingText(first.after.recordingFrom(world, {})), "kept", diagnostics);
            const Interval reopened =
                *passDays({Rerun(Simulation(setupOf(kept.scenario))), kept.inputs}, kept.length, {}, first.daysAhead);
            return storiesOf(first.ahead) == storiesOf(second.after.run()) && sheetText(reopened) == sheetText(second)
                   && stateHashOf(reopened.after.run()) == stateHashOf(second.after.run());
        }));
        QVERIFY(foretold >= 4);
    }

    void theCommandGoesOnFromNightToNightAndWritesOverNoCampaign()
    {
        writeWhole("deeds.csv", "who,did,to whom,where,seen by\nthe party,robbed,edda,market,\"vik, ann\"\n");
        const Texts first{"night", builtIn::examplePath("village"), "1.recording", "--deeds", "deeds.csv", "--days",
                          "1"};
        const Result result = hearsayWith(first);
        QCOMPARE(result.errors, "The party has joined the cast.\n");
        VERIFY_CONTAINS(result.out, "Seen by Ann and Vik.");
        QCOMPARE(hearsayWith(first).status, 2);
        QCOMPARE(hearsayWith({"night", "1.recording", "2.recording", "--sheet", "2.html"}).errors, "");
        VERIFY_CONTAINS(readText("2.html"), "It has now reached");
        QCOMPARE(hearsayWith({"run", "2.recording"}).errors, "");

        writeWhole("bad.csv", "who,did,to whom\nthe party,robbed,nobody at all\n");
        QCOMPARE(hearsayWith({"night", "2.recording", "3.recording", "--deeds", "bad.csv"}).status, 1);
        QVERIFY(!QFile::exists("3.recording"));
    }
};

const Suite<GameNightsTest, QCoreApplication> suite;

} // namespace gameNightsTest

#include "GameNightsTest.moc"
