#include "scene/ScenePicture.h"
#include "scene/figures/Atlas.h"
#include "scene/figures/Clips.h"
#include "support/Suite.h"
#include "views/Driver.h"

#include <QPainter>

namespace sceneTest {

using namespace hearsay;
using namespace hearsay::test;

class SceneTest : public Driver {
    Q_OBJECT

    Vec2 placeOf(std::size_t being) { return shownFrame().figures[being].at; }

private slots:
    void theVillagePlaysAndFollowsThePointer()
    {
        open("");
        playback().setSpeed(16);
        QTest::mouseMove(window(), onStage({12, 18}));
        QTest::mouseMove(window(), onStage({12, 17}));
        const auto gathered = [&] {
            return std::ranges::count_if(shownFrame().figures,
                                         [](const Figure& figure) { return isWithin(figure.at, {12, 17}, 6); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(gathered() >= 28 && item("plotCards").property("count").toInt() > 0, 60'000);

        // The beings really are drawn: somebody blue or purple stands where there is only grass and sand.
        const auto bluePixels = [&] {
            const QImage crowd = window()->grabWindow().copy(QRect(onStage({11.5F, 12}), onStage({16, 19})));
            int count = 0;
            for (int i = 0; i < crowd.width() * crowd.height(); ++i) {
                const QColor colour = crowd.pixelColor(i % crowd.width(), i / crowd.width());
                count += colour.blue() > colour.green() + 40;
            }
            return count;
        };
        QTRY_VERIFY_WITH_TIMEOUT(bluePixels() > 50, 30'000); // Speech bubbles may cover them for a while.
    }

    void aPausedWindowDrawsNothing()
    {
        Preferences().setDirects(true);
        open("");
        windTo(20);
        std::atomic<int> frames = 0;
        const QObject listener;
        connect(window(), &QQuickWindow::frameSwapped, &listener, [&] { ++frames; });
        const auto framesInAWhile = [&] {
            frames = 0;
            QTest::qWait(600);
            return frames.load();
        };
        playback().setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(frames > 10, 30'000);
        playback().setPlaying(false);
        QVERIFY(QTest::qWaitFor([&] { return framesInAWhile() == 0; }, 30'000));
    }

    void theSceneIsPaintedWhileEveryJobIsBusy()
    {
        open("");
        std::vector<Job> jobs(static_cast<std::size_t>(QThread::idealThreadCount()));
        std::atomic<bool> hasWaitedInVain = false;
        const auto work = [&](const std::stop_token& stop) {
            for (const QDeadlineTimer patience(20'000); !stop.stop_requested() && !hasWaitedInVain; QThread::msleep(5))
                hasWaitedInVain = hasWaitedInVain || patience.hasExpired();
            return true;
        };
        for (Job& job : jobs)
            job.start(work, [](bool) {});
        item<SceneView>("scene").setFollows(true); // The ground has to be painted again.
        settle();
        jobs.clear();
        QVERIFY(Job::pool().waitForDone());
        QVERIFY(!hasWaitedInVain);
    }

    void beingsFromAfarAreSpecksOfTheirOwnColour()
    {
        Atlas atlas;
        const Sprite& speck = atlas.miniaturesOf(plainLooks(0x3060ff)).speck;
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.scale(5, 5);
        atlas.paint(painter, std::array{Stamp::upright(speck, {4, 4})});
        QCOMPARE(image.pixelColor(20, 22), atlas.image().pixelColor(speck.source.topLeft().toPoint()));
        QVERIFY(image.pixelColor(20, 22).blue() > 200);
        QCOMPARE(image.pixelColor(20, 26), QColor(Qt::black));
    }

    void whoeverFindsTheAtlasFullIsDrawnPlainInAnyColour()
    {
        Atlas atlas;
        for (std::uint32_t colour = 1; !atlas.isFull(); ++colour)
            atlas.outfitOf(plainLooks(colour));
        for (std::uint32_t colour = 0xff0000; colour < 0xff0020; ++colour)
            QVERIFY(atlas.image().rect().contains(atlas.outfitOf(plainLooks(colour)).head->source.toRect()));
        for (const std::uint32_t colour : skinColours)
            QCOMPARE(atlas.outfitOf(plainLooks(colour)).hand, &atlas.drawing("knob", colour));
    }

    void aNewcomerIsDressedAloneAndNobodyOfASmallCastIsLeftPlain()
    {
        Composer composer;
        const auto dress = [&](std::uint32_t firstColour, std::uint32_t count) {
            std::vector<Looks> cast;
            for (std::uint32_t i = 0; i < count; ++i)
                cast.push_back(plainLooks(firstColour + i, true));
            Frame frame;
            frame.looks = std::make_shared<const std::vector<Looks>>(cast);
            composer.dress(frame);
            return std::ranges::all_of(cast, [&](const Looks& looks) {
                return composer.atlas().outfitOf(looks).arm == &composer.atlas().drawing("limb", looks[Dye::Clothes]);
            });
        };
        std::uint32_t colour = 1;
        for (; composer.atlas().image().height() <= 2048; colour += 20)
            QVERIFY(dress(colour, 20));
        QVERIFY(dress(colour - 20, 21));
        QCOMPARE(composer.revision().first, 0);
        for (; composer.revision().first == 0; colour += 50)
            QVERIFY(dress(colour, 50));
    }

    void crossingTheSceneDoesNotLureButAPinHolds()
    {
        LurePointer pointer;
        pointer.hover(Vec2{1, 1});
        QVERIFY(!pointer.lure());
        QTRY_VERIFY(pointer.lure());

        open(uneasyCouple().scenario);
        click(onStage({5, 5}));
        QTest::mouseMove(window(), nodeOf("ann"));
        QTRY_VERIFY(shownFrame().lure && isWithin(*shownFrame().lure, {5, 5}, 0.1F));
        press(Qt::Key_Escape);
        QTRY_VERIFY(!shownFrame().lure);
    }

    void sceneryIsDrawnReshapedMovedAndDeletedWhileItRuns()
    {
        open(Sketch().scenario);
        const auto built = [&] { return shownFrame().terrain->stage(); };
        const auto isAt = [&](const Box& box) {
            const Box found = built().obstacles.empty() ? Box() : boundsOf(built().obstacles.back().outline);
            return isWithin(found.low, box.low, 0.2F) && isWithin(found.high, box.high, 0.2F);
        };
        build("House");
        drag(onStage({10, 10}), onStage({20, 16}));
        QTRY_VERIFY(isAt({{10, 10}, {20, 16}}));
        build("Pick and move");
        drag(onStage({20, 16}), onStage({24, 20}));
        QTRY_VERIFY(isAt({{10, 10}, {24, 20}}));
        drag(onStage({15, 14}), onStage({25, 14}));
        QTRY_VERIFY(isAt({{20, 10}, {34, 20}}));
        drag(onStage({27, 10}), onStage({27, 5}));
        QTRY_COMPARE(built().obstacles.back().outline.size(), 5U);
        drag(onStage({25, 14}), onStage({45, 14}), [&] { press(Qt::CTRL | Qt::Key_Z); });
        QTRY_VERIFY(isAt({{20, 10}, {34, 20}}));
        press(Qt::Key_Delete);

        for (const char* tool : {"Fence", "Water", "Place"}) {
            build(tool);
            drag(onStage({40, 10}), onStage({44, 13}));
        }
        type("the Old Mill\n");
        QTRY_COMPARE(built().places.size() == 1 ? built().places[0].id : "", "oldmill");
        VERIFY_BETWEEN(built().places[0].radius, 4.8, 5.2);
        QVERIFY(built().obstacles.size() == 1 && !built().obstacles[0].blocksSight && built().water.size() == 1);
    }

    void aPersonIsPutElsewhereLuredAloneAndFollowed()
    {
        open(Sketch(120, 60)
                 .with({.id = "ann", .start = Vec2{10, 10}})
                 .with({.id = "bram", .start = Vec2{10, 50}})
                 .scenario);
        windTo(1);
        build("Pick and move");
        const Vec2 was = placeOf(0);
        drag(onStage(was - Vec2{0, 0.8F}), onStage({30, 9.2F}));
        QTRY_VERIFY(isWithin(placeOf(0), {30, 10}, 0.5F));
        QVERIFY(!document().isModified());
        press(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(isWithin(placeOf(0), was, 0.1F));

        press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        click(onStage({110, 30}));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        windTo(70);
        QVERIFY(placeOf(0).x > 100 && placeOf(1).x < 60);
        const Box inView = item<SceneView>("scene").camera().region();
        QVERIFY(inView.contains(placeOf(0)) && inView.size().x < 40);
    }

    void aPlantedFootDoesNotSlide()
    {
        for (const float effort : {0.0F, 0.5F, 1.0F, 2.0F}) {
            const Joint early = gaitPose(effort, 0.05F).feet[0];
            const Joint late = gaitPose(effort, 0.25F).feet[0];
            QCOMPARE(early.up + late.up, 0);
            QCOMPARE(early.ahead - late.ahead, 0.2F * strideLength(effort));
        }
    }
};

const Suite<SceneTest, QApplication> suite;

} // namespace sceneTest

#include "SceneTest.moc"
