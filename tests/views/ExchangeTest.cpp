#include "commands/CommandLine.h"
#include "formats/files/OutputFile.h"
#include "support/Imports.h"
#include "support/Suite.h"
#include "support/Vault.h"
#include "views/Driver.h"

#include <sstream>

namespace exchangeTest {

using namespace hearsay;
using namespace hearsay::test;

/// Files in and out, through the window.
class ExchangeTest : public Driver {
    Q_OBJECT

    void pick(const QString& label, int option)
    {
        click("choice:" + label);
        press(Qt::Key_Home);
        for (int i = 0; i < option; ++i)
            press(Qt::Key_Down);
        press(Qt::Key_Return);
    }

    std::string exported(const QString& name, const std::function<void()>& choose = [] {})
    {
        press(Qt::CTRL | Qt::Key_E);
        choose();
        answerWithFile(path(name));
        click("Save…");
        return QTest::qWaitFor([&] { return QFile::exists(path(name)); }, 30'000) ? readBytes(path(name).toStdString())
                                                                                  : "";
    }

    void drop(const QString& name, const std::string& content)
    {
        writeWhole(path(name).toStdString(), content);
        dropFile(path(name));
    }

private slots:
    void aDroppedFolderOfNotesIsSortedImportedAndUpdated()
    {
        open(uneasyCouple().scenario);
        const Scenario before = scenario();
        const Vault vault({{"Cast/Zoe.md", "- Owes [[Yan]]"}, {"Cast/Yan.md", ""}, {"Cast/Odd.md", ""}});
        dropFile(QString::fromStdString(vault.path()));
        pick("Odd.md", static_cast<int>(NoteSort::Place));
        QVERIFY(item("Taken for places (1)").isVisible());
        click("Import");
        QTRY_VERIFY(scenario().find("Zoe") != nullptr && scenario().find("Odd") == nullptr);
        const Scenario once = scenario();

        vault.write("Cast/Zoe.md", "- Fears [[Yan]]");
        dropFile(QString::fromStdString(vault.path()));
        click("Import");
        QTRY_VERIFY(meaningsOf(scenario()).find("Zoe fears> Yan") != std::string::npos);
        QCOMPARE(scenario().relationships.size(), once.relationships.size());
        QCOMPARE(scenario().people.size(), before.people.size() + 2);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(scenario() == once);
    }

    void aWorldWithNoNameTakesThatOfWhatIsImported()
    {
        writeWhole(path("Old Crew.csv").toStdString(), "from,to\nann,bo\n");
        open(path("Old Crew.csv"));
        QCOMPARE(document().title(), "Old Crew");

        workspace().open({}, {});
        QVERIFY(QDir().mkpath(path("St. Ives/People")));
        writeWhole(path("St. Ives/People/Zoe.md").toStdString(), "---\nfaction: Night Boats\n---\n");
        dropFile("St. Ives");
        QVERIFY(item("choice:groups: Night Boats").isVisible() && !shows("choice:group names: Night Boats"));
        click("Import");
        QTRY_COMPARE(document().title(), "St. Ives");
        dropFile("Old Crew.csv");
        click("Import");
        QTRY_COMPARE(scenario().people.size(), 3U);
        QCOMPARE(document().title(), "St. Ives");
    }

    void anImportIsPreviewedMappedAndMergedAsOneStep()
    {
        open(uneasyCouple().scenario);
        const Scenario before = scenario();
        writeWhole(path("more.csv").toStdString(), "from,to,note\ncleo,Dov,Troth\n");
        answerWithFile(path("more.csv"));
        press(Qt::CTRL | Qt::Key_I);
        QVERIFY(item("Left out the column \"note\"").isVisible());
        pick("note: Troth", static_cast<int>(ColumnRole::Kind));
        fill("choice:troth (1)", "partner");
        QVERIFY(scenario() == before);
        click("Import");
        VERIFY_CONTAINS(ImportOf::gistOf(scenario()), "Cleo partner Dov");
        QVERIFY(scenario().society.romance && !scenario().find("cleo")->isAgeUnknown);
        QTRY_COMPARE(shownFrame().figures.size(), 4U);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(scenario() == before);
    }

    void thePreviewAsksWhatATableHoldsAndWhoIsGrownOrLiving()
    {
        open(uneasyCouple().scenario);
        drop("gens.csv", "nom,clan,status\nOdile,Nord,dead\nBasile,Sud,alive\n");
        QVERIFY(!shows("Import"));
        pick("It holds", static_cast<int>(TableShape::People));
        click("All are adults");
        click("Everybody lives");
        click("Import");
        QVERIFY(!scenario().find("Odile")->dead && !scenario().find("Basile")->isAgeUnknown);
    }

    void aFailedImportChangesNothingAndAMapBecomesTheStage()
    {
        open(uneasyCouple().scenario);
        drop("bad.csv", "from,to,strength\na,b,lots\n");
        QVERIFY(item(path("bad.csv") + ":2: \"lots\" under \"strength\" is not a number").isVisible());
        QVERIFY(!shows("Import"));
        press(Qt::Key_Escape);
        QVERIFY(!document().canUndo());
        drop("yard.tmx", readBytes(PROJECT_ROOT "/tests/formats/samples/yard.tmx"));
        click("Import");
        QTRY_COMPARE(shownFrame().terrain->stage().width, 6);
    }

    void storiesCastAndPicturesAreExported()
    {
        open("");
        windTo(120);
        const std::string page = exported("log.html");
        VERIFY_CONTAINS(page, "<h1>Millbrook</h1>");
        playback().toggleStar(2);
        const std::string starred = exported("starred.txt", [&] { pick("Which", 2); });
        VERIFY_CONTAINS(starred, playback().stories()[1].text);
        QCOMPARE(std::ranges::count(starred, '\n'), 1);
        QCOMPARE(ImportOf("f.graphml", exported("cast.graphml", [&] { pick("What", 3); })).gist(),
                 ImportOf::gistOf(scenario()));
        QVERIFY(QImage::fromData(QByteArray::fromStdString(exported("graph.png", [&] { pick("What", 4); }))).width()
                > 500);
        const QColor grass = QImage::fromData(QByteArray::fromStdString(exported("scene.png", [&] {
                                 pick("What", 5);
                             }))).pixelColor(5, 5);
        QVERIFY(grass.green() > grass.red() + 20);
    }

    void handoutsAreExportedForTheReaderChosen()
    {
        Sketch ship;
        ship.standing("cap", {5, 5}).standing("ann", {6, 5}).standing("cy", {55, 5});
        ship.scenario.secrets.push_back({"charts", "{A} falsified the charts", {"cap"}, {"ann"}});
        open(ship.scenario);
        windTo(5);
        QVERIFY(exported("all.pdf", [&] { pick("What", 1); }).starts_with("%PDF"));
        const auto dossiersFor = [&](int reader) {
            return exported(QString("%1.html").arg(reader), [&] {
                pick("For", reader);
                pick("As", 1);
            });
        };
        QVERIFY(dossiersFor(0).find("Known to Ann") != std::string::npos);
        QVERIFY(dossiersFor(3).find("Cap falsified the charts") != std::string::npos);
        for (const int reader : {1, 4}) {
            const std::string page = dossiersFor(reader);
            QVERIFY(page.find("Cap") != std::string::npos && page.find("falsified") == std::string::npos);
        }
        for (const auto& [subject, name] : {std::pair(3, "cast.graphml"), {4, "graph.svg"}}) {
            const std::string file = exported(name, [&, what = subject] { pick("What", what); });
            QVERIFY(file.find("Cap") != std::string::npos && file.find("falsified") == std::string::npos);
        }
    }

    void aTalkIsReadAgainAndATaleBecomesAScreenplay()
    {
        Sketch sketch;
        sketch.standing("ann", {5, 5}).standing("bo", {6, 5}).tie("ann", "friend", "bo", 90);
        open(sketch
                 .rules("rule asks\non meet(@ann, @bo)\nagain never\ntitle \"The loan\"\ntell \"Ann is short.\"\nsay "
                        "@ann \"Lend me a crown.\"")
                 .scenario);
        windTo(90);
        emit workspace().talksRequested(1);
        QTRY_VERIFY(shows("Lend me a crown."));
        click("Close");
        answerWithFile(path("loan.fountain"));
        workspace().exportScreenplay("The loan", "1");
        QTRY_VERIFY(QFile::exists(path("loan.fountain")));
        const std::string script = readText(path("loan.fountain").toStdString());
        VERIFY_CONTAINS(script, "!Ann is short.\n\n@ANN\nLend me a crown.\n");
        VERIFY_CONTAINS(script, "\n@BO\n");
    }

    void aLiveRunIsRecordedAndReplaysToTheSameBytesHereAndThroughRun()
    {
        open("");
        windTo(20);
        click(onStage({12, 17}));
        windTo(50);
        build("Wall");
        drag(onStage({15, 10}), onStage({22, 16}));
        click("Done");
        settle();
        click(nodeOf("ann"));
        click(pointIn("slider:Stress", 0.99));
        press(Qt::Key_Escape);
        windTo(150);
        const std::string live = exported("live.jsonl");
        const std::string recording = exported("take.recording", [&] { pick("What", 6); });
        VERIFY_CONTAINS(recording, "\"lure\": {\"at\"");

        std::ostringstream said;
        QCOMPARE(
            runCommandLine({"run", path("take.recording").toStdString(), "--stories", path("run.jsonl").toStdString()},
                           {said, said}, {}),
            0);
        QCOMPARE(readBytes(path("run.jsonl").toStdString()), live);

        const Scenario edited = scenario();
        open(path("take.recording"));
        QVERIFY(scenario() == edited);
        QTest::mouseMove(window(), onStage({30, 8}));
        playback().setSpeed(32);
        QTRY_VERIFY_WITH_TIMEOUT(!playback().isPlaying(), 60'000);
        QCOMPARE(playback().time(), 150);
        QCOMPARE(exported("replayed.jsonl"), live);
    }
};

const Suite<ExchangeTest, QApplication> suite;

} // namespace exchangeTest

#include "ExchangeTest.moc"
