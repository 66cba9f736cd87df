#include "formats/files/OutputFile.h"
#include "pictures/Pictures.h"
#include "support/Images.h"
#include "support/Suite.h"
#include "views/Driver.h"

#include <QClipboard>

namespace ownMapTest {

using namespace hearsay;
using namespace hearsay::test;

class OwnMapTest : public Driver {
    Q_OBJECT

    void save(const QString& name, const std::string& bytes) { writeWhole(path(name).toStdString(), bytes); }

    bool windowShows(QPoint at, QRgb colour)
    {
        return QTest::qWaitFor(
            [&] { return hasColour(window()->grabWindow().copy(QRect(at, QSize(1, 1))), {}, colour); }, 20'000);
    }

private slots:
    void aPortraitIsDroppedCroppedShownAndUndone()
    {
        open(uneasyCouple().scenario);
        windTo(1);
        save("face.png", halved({400, 200}, red, blue));
        dropFile("face.png", nodeOf("ann"));
        drag(pointIn("cropper"), pointIn("cropper", 0.95));
        click("Use as portrait");
        QVERIFY(hasColour(imageOf(scenario().find("ann")->portrait), {0.1, 0.5}, blue));
        QVERIFY(windowShows(nodeOf("ann"), blue));
        document().change([](Scenario& world) { world.tokens = true; });
        QVERIFY(windowShows(onStage(shownFrame().figures[0].at - Vec2{0, 0.6F}), blue));
        press(Qt::CTRL | Qt::Key_Z);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!document().isModified());

        selection().choosePerson("bram");
        QGuiApplication::clipboard()->setImage(decodeImage(halved({64, 64}, red, red), ""));
        press(Qt::CTRL | Qt::Key_V);
        click("Use as portrait");
        QVERIFY(hasColour(imageOf(scenario().find("bram")->portrait), {0.5, 0.5}, red));
    }

    void aFolderIsMatchedByNameAsOneStepAndADamagedPictureChangesNothing()
    {
        open(uneasyCouple().scenario);
        QDir().mkdir(path("faces"));
        for (const char* name : {"faces/ANN.png", "faces/02 cleo.webp", "faces/dragon.png"})
            save(name, halved({32, 32}, red, blue));
        dropFile("faces", inGraph({20, 20}));
        QTRY_VERIFY(scenario().find("ann")->portrait && scenario().find("cleo")->portrait);
        QVERIFY(!scenario().find("bram")->portrait);
        press(Qt::CTRL | Qt::Key_Z);
        save("torn.png", halved({32, 32}, red, blue).substr(0, 60));
        answerWithButton("OK");
        dropFile("torn.png", onStage({2, 2}));
        QTRY_VERIFY(lastQuestion.find("torn.png: the picture is damaged") != std::string::npos);
        QVERIFY(!document().isModified());
    }

    void theRecoveryCopyKeepsPicturesAndWritesThemOnce()
    {
        Scenario world = uneasyCouple().scenario;
        const QImage image = decodeImage(halved({64, 64}, red, blue), "");
        world.people.edit(1).portrait = portraitFrom(image);
        world.backdrop = {backdropFrom(image), {}, {60, 30}};
        RecoveryFolder recovery(path("recovery"));
        recovery.store(world, {}, {});
        QVERIFY(recovery.load() == world);
        QFile::rename(path("recovery/pictures.hearsay"), path("aside"));
        world.title = "Edited";
        recovery.store(world, {}, {});
        QVERIFY(QFile::rename(path("aside"), path("recovery/pictures.hearsay")));
        world.people.edit(1).portrait = {};
        recovery.store(world, {}, {});
        QVERIFY(recovery.load() == world);
    }

    void aMapIsDroppedScaledAndTraced()
    {
        open(Sketch().with({.id = "ann"}).scenario);
        windTo(1);
        save("map.png", halved({800, 400}, red, blue));
        dropFile("map.png", onStage({30, -4}));
        QTRY_VERIFY(shownFrame().terrain->stage().width == 40);
        settle();
        drag(onStage({4, 4}), onStage({24, 4}));
        fill("field:It is", "10");
        click("Set it");
        QTRY_VERIFY(std::abs(shownFrame().terrain->stage().width - 30.5F) < 2);
        settle();
        const auto corner = [](float across, float down) { return Vec2{across, down} * metresInSquare; };
        for (const Vec2 at : {corner(2, 2), corner(8, 2), corner(8, 7), corner(2, 7), corner(2, 2)})
            click(onStage(at + Vec2{0.15F, -0.15F}));
        press(Qt::Key_Escape);
        QCOMPARE(scenario().stage->obstacles.size(), 4);
        QVERIFY(isWithin(boundsOf(scenario().stage->obstacles[0].outline).centre(), corner(5, 2), 0.02F));
        for (const auto& [tool, at] :
             {std::pair("Door", corner(8, 4)), {"Window", corner(5, 7)}, {"Room", corner(4, 4)}}) {
            build(tool);
            click(onStage(at));
            settle();
        }
        const Stage stage = *scenario().stage;
        QVERIFY(stage.doors.size() == 1 && std::ranges::count(stage.obstacles, true, &Obstacle::isWindow) == 1);
        VERIFY_BETWEEN(areaOf(stage.places.at(0).outline), 64, 70);
        build("Passage");
        drag(onStage(corner(3, 3)), onStage(corner(15, 5)));
        QVERIFY(isWithin(scenario().stage->passages.at(0).to, corner(15, 5), 0.2F));
        click("Done");
        settle();
        document().change([](Scenario& world) { world.backdrop->showsTracing = false; });
        QVERIFY(windowShows(onStage(corner(5, 2)), red));
    }
};

const Suite<OwnMapTest, QApplication> suite;

} // namespace ownMapTest

#include "OwnMapTest.moc"
#include "support/Checks.h"
