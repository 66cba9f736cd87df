#include "running/FrameMaker.h"
#include "running/HighlightFinder.h"
#include "scene/figures/FigurePreview.h"
#include "support/Suite.h"
#include "theme/Faces.h"
#include "views/Driver.h"

#include <QScopeGuard>
#include <webp/demux.h>

namespace directorTest {

using namespace hearsay;
using namespace hearsay::test;

/// The scene of a run, frame by frame, with no window and no clock.
class Screening {
public:
    Screening(Scenario scenario, Vec2 viewport) : history(setupOf(std::move(scenario)), {}, 0)
    {
        m_rest.viewport = viewport;
        m_rest.fit({{}, history.run().crowd().terrain().stage().extent()}, 0, 100);
        camera = m_rest;
    }

    void advance(bool isDirected)
    {
        constexpr Tick ticks = 3;
        for (Tick i = 0; i < ticks; ++i)
            history.step();
        Frame frame = m_frames.capture(history.run(), false);
        if (isDirected) {
            m_highlights.update(history, false);
            frame.highlights = m_highlights.among({});
        }
        animator.receive(std::make_shared<const Frame>(std::move(frame)));
        animator.advance(secondsAt(ticks), 1);
        director.watch(animator, 1, secondsAt(ticks));
        director.steer(camera, m_rest, animator, secondsAt(ticks));
        labels = m_composer.compose(animator, camera, {.director = &director}).labels;
    }

    RunHistory history;
    Animator animator;
    Director director;
    Camera camera;
    std::vector<Label> labels;

private:
    Camera m_rest;
    FrameMaker m_frames;
    HighlightFinder m_highlights;
    Composer m_composer;
};

/// At ten seconds, far from the middle, Ann kisses Bram and Cleo sees it.
Scenario aKiss()
{
    return Sketch(60, 40)
        .standing("ann", {50, 30})
        .standing("bram", {51.5F, 30})
        .standing("cleo", {46, 32})
        .rules("rule waits\nwhen stress(@ann) >= 0\nagain never\nthen do wait(@ann)\n"
               "rule kisses\non wait(A)\ndelay 10s\nthen do greet(A, @bram) [kiss]\nsay A \"At last.\"\ntell \"{A} "
               "kisses Bram.\"")
        .scenario;
}

std::string faultOfLabels(const Screening& screening)
{
    const QRect view(QPoint(), toQt(screening.camera.viewport).toPoint());
    for (const Label& label : screening.labels) {
        const auto isUnder = [&](const Label& other) { return &other != &label && other.body.intersects(label.body); };
        const auto isNamedWrongly = [&](const Animator::Standing& each) {
            const Camera& camera = screening.camera;
            return QRectF(camera.toView(each.body.low), camera.toView(each.body.high)).intersects(label.body)
                   && (!each.person
                       || toQt(screening.animator.frame()->cast->members[each.person.index()].forename) != label.text);
        };
        if (!view.contains(label.body) || std::ranges::any_of(screening.labels, isUnder)
            || (label.kind == Label::Kind::Name && std::ranges::any_of(screening.animator.standing(), isNamedWrongly)))
            return label.text.toStdString() + " at " + std::to_string(screening.animator.time());
    }
    return {};
}

class DirectorTest : public Driver {
    Q_OBJECT

    SceneView& scene() { return item<SceneView>("scene"); }

private slots:
    void thoseWhoStandAboutAreDrawnApart()
    {
        Sketch crowd;
        for (int i = 0; i < 24; ++i)
            crowd.with({.id = std::to_string(i)});
        Screening screening(crowd.scenario, {600, 500});
        screening.history.take(PointerMove{Vec2{30, 15}});
        for (int i = 0; i < 500; ++i)
            screening.advance(false);
        int hidden = 0, packed = 0;
        const std::vector<Figure>& figures = screening.animator.frame()->figures;
        for (std::size_t a = 0; a < figures.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                packed += isWithin(figures[a].at, figures[b].at, 0.8F) ? 1 : 0;
                hidden += isWithin(screening.animator.positionOf(a), screening.animator.positionOf(b), 0.8F) ? 1 : 0;
            }
        }
        QVERIFY2(packed > 5 && hidden == 0, qPrintable(QString("%1, %2").arg(packed).arg(hidden)));
    }

    void aCaptionGoesWhenItIsNoLongerSoAndAnOldStoryIsNotTakenUp()
    {
        Sketch green;
        green.scenario.stage.edit().places.push_back({"mill", "the mill", {5, 5}});
        green.standing("ann", {6, 5})
            .rules("rule sighs\nwhen stress(A) >= 0\nagain never\ntell \"{A} sighs at {place}.\"");
        Screening screening(green.scenario, {600, 500});
        while (screening.history.run().stories().size() == 0)
            screening.advance(true);
        screening.advance(true);
        QVERIFY(screening.director.caption() != nullptr);
        screening.history.take(Nudge(Placement{"ann", {40, 20}}));
        screening.advance(true);
        QVERIFY(screening.director.shot() != nullptr && screening.director.caption() == nullptr);

        Screening late(green.scenario, {600, 500});
        while (late.history.run().stories().size() == 0 || late.animator.time() < late.history.run().stories()[0].t + 2)
            late.advance(false);
        late.advance(true);
        QVERIFY(late.director.shot() == nullptr);
    }

    void theCameraCutsThroughAPassage()
    {
        Sketch floors;
        floors.wall({{29, 0}, {31, 30}}).with({.id = "ann", .start = Vec2{5, 5}});
        floors.scenario.stage.edit().passages.push_back({{8, 5}, {50, 25}});
        floors.scenario.stage.edit().places.push_back({"loft", "the loft", {54, 25}});
        floors.rules("rule climbs\nwhen stress(A) >= 0\nagain never\nthen A goes to loft\ntell \"{A} climbs.\"");
        Screening screening(floors.scenario, {600, 500});
        for (int i = 0; i < 100 && (i == 0 || screening.animator.positionOf(std::size_t{0}).x < 12); ++i)
            screening.advance(true);
        QVERIFY(screening.animator.positionOf(std::size_t{0}).x > 48);
        QVERIFY(screening.director.shot() != nullptr && isWithin(screening.camera.centre, {50, 25}, 4));
    }

    void theCameraArrivesBeforeTheKissAndTheWitnessTurns()
    {
        Screening screening(aKiss(), {800, 500});
        while (screening.history.run().stories().size() == 0 && screening.animator.time() < 20) {
            const Camera before = screening.camera;
            screening.advance(true);
            QVERIFY(distance(before.centre, screening.camera.centre) < 3);
        }
        VERIFY_BETWEEN(screening.animator.time(), 9.5, 11.5);
        QVERIFY(screening.camera.scale > 60 && screening.camera.region().contains({50, 30}));
        for (int i = 0; i < 10; ++i)
            screening.advance(true);
        const ActorPlacement& placement = screening.animator.placement();
        QVERIFY(placement.roleOf(PersonId(0))->cue.clip == Clip::Kiss && placement.roleOf(PersonId(1))->isPaired);
        QCOMPARE(placement.roleOf(PersonId(2))->side, 1);
        for (const char* text : {"At last.", "Ann kisses Bram."})
            QCOMPARE(std::ranges::count(screening.labels, text, &Label::text), 1);
    }

    void labelsKeepClearAndTheRunIsNotChanged()
    {
        Screening directed(example("village"), {640, 420});
        Screening plain(example("village"), {900, 600});
        std::set<QString> lines;
        while (directed.animator.time() < 45) {
            for (Screening* screening : {&directed, &plain}) {
                screening->advance(screening == &directed);
                QCOMPARE(faultOfLabels(*screening), "");
                for (const Label& label : screening->labels)
                    lines.insert(label.isBubble() ? label.text : "");
            }
        }
        QVERIFY(lines.size() > 5 && directed.camera.scale != plain.camera.scale);
        QCOMPARE(stateHashOf(directed.history.run()), stateHashOf(plain.history.run()));
    }

    void nobodySpeaksOfThemselfByName()
    {
        Scenario scenario = aKiss();
        scenario.rules.insert(scenario.rules.end(), {"rule tells", "on greet(A, B)", "then A tells B crush(A, B)",
                                                     "B tells A crush(@cleo, A)"});
        Screening screening(scenario, {800, 500});
        std::set<QString> lines;
        while (screening.animator.time() < 20) {
            screening.advance(true);
            for (const Label& label : screening.labels)
                lines.insert(label.text);
        }
        const QString all = QStringList(lines.begin(), lines.end()).join('\n');
        QVERIFY2(all.contains("I am sweet on you") && !all.contains("sweet on Ann") && !all.contains("sweet on Bram"),
                 qPrintable(all));
    }

    void twoWhoTalkTakeTurns()
    {
        Sketch sketch;
        sketch.standing("ann", {5, 5}).standing("bo", {6, 5}).tie("ann", "friend", "bo", 90);
        Simulation run = sketch.rules("rule tells\non meet(@ann, @bo)\nthen @ann tells @bo friend(@ann, @bo)").begin();
        CueMaker maker;
        std::set<PersonId> speakers;
        bool isInTurn = true;
        play(run, 120, [&] {
            maker.update(run, {}, 1);
            int speaking = 0;
            for (const Bubble& bubble : maker.bubbles()) {
                if (bubble.since <= run.society().now() && run.society().now() < bubble.until) {
                    speakers.insert(bubble.person);
                    ++speaking;
                }
            }
            isInTurn = isInTurn && speaking <= 1;
        });
        QVERIFY(isInTurn && speakers.size() == 2);
    }

    void aPointerThatHasNotMovedLuresNobody()
    {
        const QPoint before = QCursor::pos();
        const auto restore = qScopeGuard([&] { QCursor::setPos(before); });
        QCursor::setPos(300, 300);
        open(aKiss());
        QVERIFY(scene().contains(scene().mapFromGlobal(QCursor::pos())));
        QTRY_VERIFY(playback().time() > 1);
        QVERIFY(!shownFrame().lure);
        QCursor::setPos(310, 300);
        QTRY_VERIFY(shownFrame().lure);

        const auto closeADialog = [&] {
            press(Qt::CTRL | Qt::Key_E);
            QCursor::setPos(QCursor::pos() + QPoint(0, 20));
            QTRY_VERIFY(!shownFrame().lure);
            press(Qt::Key_Escape);
        };
        for (const auto& leaveItLying : std::array<std::function<void()>, 3>{
                 [&] { workspace().restart(); }, [&] { workspace().open(aKiss(), {}); }, closeADialog}) {
            leaveItLying();
            QCursor::setPos(QCursor::pos() + QPoint(1, 1));
            const Seconds from = shownFrame().time();
            QTRY_VERIFY(playback().time() > from + 0.7);
            QVERIFY(!shownFrame().lure);
            QCursor::setPos(QCursor::pos() + QPoint(10, 0));
            QTRY_VERIFY(shownFrame().lure);
        }
    }

    void itGivesWayToALureAndIsRemembered()
    {
        open(aKiss());
        QTest::mouseMove(window(), nodeOf("ann"));
        windTo(8);
        const float whole = scene().camera().scale;
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QVERIFY(Preferences().directs());
        QTRY_VERIFY_WITH_TIMEOUT(scene().camera().scale > 3 * whole, 30'000);
        click(scene().mapToScene(scene().boundingRect().center()).toPoint());
        QTRY_VERIFY(scene().director().shot() == nullptr && scene().director().dimming() == 0);
        QTRY_COMPARE_WITH_TIMEOUT(scene().camera().scale, whole, 30'000);
    }

    void aTaleIsWatchedWithTheDullPartsCutAndSavedAsAFilm()
    {
        Scenario twice = aKiss();
        twice.rules.insert(twice.rules.end(), {"rule slaps", "on greet(A, B)", "delay 100s", "then do slap(B, A)",
                                               "tell \"{B} slaps {A}.\""});
        open(twice);
        windTo(130);
        std::set<int> shown;
        const auto watching = connect(&playback(), &Playback::frameArrived, this, [&] {
            if (shownFrame().isOfReel && !playback().isWinding())
                shown.insert(static_cast<int>(playback().time()));
        });
        workspace().watchTale("1,2");
        QTRY_VERIFY_WITH_TIMEOUT(shown.contains(111) && !playback().isPlaying(), 90'000);
        disconnect(watching);
        QVERIFY(shown.contains(11) && !shown.contains(60));
        QVERIFY(scene().camera().region().size().x < 14);

        answerWithFile(path("kiss.webp"));
        workspace().exportTale("A kiss", "1");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("kiss.webp")), 180'000);
        QFile file(path("kiss.webp"));
        QVERIFY(file.open(QFile::ReadOnly));
        const QByteArray bytes = file.readAll();
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()),
                            static_cast<std::size_t>(bytes.size())};
        const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> film(WebPDemux(&data), WebPDemuxDelete);
        QCOMPARE(WebPDemuxGetI(film.get(), WEBP_FF_CANVAS_WIDTH), 720U);
        VERIFY_BETWEEN(WebPDemuxGetI(film.get(), WEBP_FF_FRAME_COUNT), 45U, 150U);
    }

    void looksAreEditedWithAPreviewAndShowEverywhere()
    {
        open(aKiss());
        selection().choosePerson("ann");
        click("Looks");
        fill("field:Skin", "#01fe02");
        QTRY_COMPARE(scenario().people[0].looks.size(), 1U);
        windTo(12);
        scene().setFollows(true);
        const auto showsSkin = [&](const QString& name) {
            const QImage part =
                window()->grabWindow().copy(item(name).mapRectToScene(item(name).boundingRect()).toRect());
            for (int i = 0; i < part.width() * part.height(); ++i) {
                const QColor colour = part.pixelColor(i % part.width(), i / part.width());
                if (colour.green() > 235 && colour.red() + colour.blue() < 50)
                    return true;
            }
            return false;
        };
        std::ignore = pointIn("preview");
        for (const char* name : {"preview", "scene", "graph", "plotCards"})
            QTRY_VERIFY2(showsSkin(name), name);
        press(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(!showsSkin("graph"));
    }
};

const Suite<DirectorTest, QApplication> suite;

} // namespace directorTest

#include "DirectorTest.moc"
