
#include "formats/files/Files.h"
#include "pictures/Pictures.h"
#include "support/Images.h"
#include "support/Suite.h"
#include "views/Driver.h"
#include "window/dialogs/FormDialog.h"

namespace tableTest {

using namespace hearsay;
using namespace hearsay::test;

/// Game nights and mystery parties, through the window.
class TableTest : public Driver {
    Q_OBJECT

    void openDialog(const char* name) { window()->property(name).value<FormDialog*>()->open(); }

    void chooseMarkdown()
    {
        click("choice:As");
        press(Qt::Key_End);
        press(Qt::Key_Return);
    }

    std::string passDays(const QString& name)
    {
        answerWithFile(path(name + ".recording"));
        click("Let the Days Pass");
        std::ignore = item("Save the Sheet…");
        chooseMarkdown();
        answerWithFile(path(name + ".md"));
        click("Save the Sheet…");
        return QTest::qWaitFor([&] { return QFile::exists(path(name + ".md")); })
                   ? readText(path(name + ".md").toStdString())
                   : "";
    }

private slots:
    void aCampaignGoesOnFromItsRecordingWithTheAuthorsNotes()
    {
        open(example("village"));
        document().change([](Scenario& village) {
            village.people.edit(0).notes = "Owes the party a favour";
            village.people.edit(0).portrait =
                portraitFrom(QImage::fromData(QByteArray::fromStdString(halved({64, 64}, red, blue))));
        });
        const std::size_t people = scenario().people.size();
        openDialog("nights");
        fill("choice:Did what", "robbed");
        fill("choice:To whom", "Edad");
        fill("choice:Seen by", "vik");
        click("Let the Days Pass");
        click("1. The party robbed Edad");
        QCOMPARE(scenario().people.size(), people);
        fill("choice:To whom", "edda");
        const std::string first = passDays("first");
        VERIFY_CONTAINS(first, "The party robbed Edda");
        QCOMPARE(scenario().people.size(), people + 1);
        QTRY_VERIFY(playback().time() >= 7 * 120 && !playback().isWinding());
        document().undo();
        QCOMPARE(scenario().people.size(), people);

        open(path("first.recording"));
        QCOMPARE(scenario().people[0].notes, "Owes the party a favour");
        QVERIFY(scenario().people[0].portrait);
        QTRY_VERIFY(playback().time() >= 7 * 120);
        openDialog("nights");
        const std::string second = passDays("second");
        VERIFY_CONTAINS(second, "7 days have passed");
        QTRY_VERIFY(playback().time() >= 14 * 120);
        QCOMPARE(scenario().people.size(), people + 1);
    }

    void aPartyGoesIntoAFolderOfItsOwn()
    {
        open(PROJECT_ROOT "/tests/party/ship.hearsay");
        openDialog("party");
        std::ignore = item("choice:Case");
        chooseMarkdown();
        QVERIFY(QDir().mkdir(path("kits")));
        answerWithFile(path("kits"));
        click("Save…");
        QTRY_COMPARE(QDir(path("kits")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
        const QDir kit(QDir(path("kits")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).front().filePath());
        QCOMPARE(kit.entryList({"booklet-*.md"}).size(), 7);
        VERIFY_CONTAINS(readText(kit.filePath("host-guide.md").toStdString()), "The murderer is ");
    }
};

const Suite<TableTest, QApplication> suite;

} // namespace tableTest

#include "TableTest.moc"
