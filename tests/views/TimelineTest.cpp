#include "support/Suite.h"
#include "timeline/PersonTracks.h"
#include "timeline/RunComparison.h"
#include "timeline/StoryList.h"
#include "views/Driver.h"

namespace timelineTest {

using namespace hearsay;
using namespace hearsay::test;

class TimelineTest : public Driver {
    Q_OBJECT

    StoryList& stories() { return *window()->findChild<StoryList*>("stories"); }
    QPoint onAxis(Seconds time)
    {
        return item("tracks").mapToScene({item<PersonTracks>("tracks").xOf(time), 16}).toPoint();
    }

    std::vector<Vec2> places()
    {
        std::vector<Vec2> all;
        std::ranges::transform(playback().frame()->figures, std::back_inserter(all), &Figure::at);
        return all;
    }

    void chooseTopStory()
    {
        settle();
        click(item("log").mapToScene({200, 12}).toPoint());
    }

private slots:
    void raisingAnnsStressBringsHerSuspicionAndItsWhy()
    {
        open(uneasyCouple().scenario);
        click(nodeOf("ann"));
        drag(pointIn("slider:Stress", 0.04), pointIn("slider:Stress", 0.9));
        VERIFY_BETWEEN(*scenario().people[0].stress, 80, 100);
        click("Next story");
        QTRY_COMPARE(stories().count(), 1);
        selection().clear();
        chooseTopStory();
        QCOMPARE(selection().person(), "ann");
        QVERIFY(selection().highlights("cleo"));
        QTRY_COMPARE(stories().reasons()->count(), 2);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(scenario().people[0].stress, 0);
        QVERIFY(!document().canUndo());
    }

    void theRunPausesStepsAndRestartsWithItsLure()
    {
        open(uneasyCouple().scenario);
        click("playPause");
        settle();
        const Tick pausedAt = playback().frame()->tick;
        click("Step");
        QTRY_COMPARE(playback().frame()->tick, pausedAt + 1);
        windTo(20);
        click(onStage({5, 5}));
        QTest::mouseMove(window(), nodeOf("ann"));
        windTo(30);
        press(Qt::Key_Escape);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QTRY_VERIFY(playback().frame() && playback().frame()->tick == 0);
        windTo(25);
        QVERIFY(playback().frame()->lure);
        click("Restart");
        QTRY_VERIFY(playback().frame() && playback().frame()->tick == 0);
        windTo(25);
        QVERIFY(!playback().frame()->lure);
        QCOMPARE(playback().pastRuns().size(), 2U);
    }

    void draggingThePlayheadRewindsExactlyAndOnlyAClickTakesOver()
    {
        open("");
        windTo(100);
        const std::vector<Vec2> atTheEnd = places();
        const std::size_t told = playback().stories().size();
        drag(onAxis(100), onAxis(35));
        QTRY_VERIFY_WITH_TIMEOUT(!playback().isWinding() && playback().time() >= 34 && playback().time() <= 36, 60'000);
        settle();
        QVERIFY(places() != atTheEnd);

        QTest::mouseMove(window(), onStage({12, 18}));
        QTest::mouseMove(window(), onStage({12, 17}));
        QTest::qWait(400);
        QTest::mouseMove(window(), nodeOf("ann"));
        windTo(99);
        while (playback().time() < 100) {
            playback().step();
            settle();
        }
        QCOMPARE(places(), atTheEnd);
        QCOMPARE(playback().stories().size(), told);

        windTo(35);
        click(onStage({12, 17}));
        QTRY_COMPARE(playback().end(), 35);
        QVERIFY(playback().stories().size() < told);
    }

    void aStoryIsWatchedAgainAndUndoneByWhatIf()
    {
        Sketch sketch = uneasyCouple().rules("rule calm\nwhen stress(@ann) < 10\ndelay 50s\ntell \"Calm.\"\n"
                                             "rule noon\nwhen partner(@ann, B)\ndelay 45s\ntell \"Noon.\"");
        sketch.scenario.people.edit(0).stress = 0;
        open(sketch.scenario);
        windTo(100);
        chooseTopStory();
        click("Watch it again");
        QTRY_VERIFY(playback().time() < 50 && playback().isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(!playback().isPlaying(), 60'000);
        VERIFY_BETWEEN(playback().time(), 53.5, 54.5);

        click("What if…");
        QTRY_COMPARE(qRound(playback().time()), 30);
        click(pointIn("slider:Stress", 0.9));
        click("catchUp");
        RunComparison& comparison = *window()->findChild<RunComparison*>("comparison");
        QTRY_COMPARE(comparison.property("summary").toString(), "1 kept, 1 lost, 1 new");
        click("Only differences");
        QTRY_COMPARE(comparison.count(), 2);
    }

    void storiesAreFilteredByVerdictRulePersonTextAndStar()
    {
        open("");
        windTo(300);
        const auto countOf = [&](const auto& isWanted) {
            return std::ranges::count_if(playback().stories().entries(), isWanted);
        };
        const auto expect = [&](std::ptrdiff_t count) {
            VERIFY_BETWEEN(count, 1, std::ssize(playback().stories()) - 1);
            QCOMPARE(stories().count(), count);
            workspace().filter()->clear();
        };
        click("Unfounded");
        expect(countOf([](const Story& story) { return story.verdict == Verdict::Unfounded; }));
        click(nodeOf("bram"));
        click("These people");
        expect(countOf([&](const Story& story) {
            return std::ranges::count(story.people, playback().frame()->personCalled("bram")) > 0;
        }));
        fill("search", "BRAM");
        expect(countOf([](const Story& story) { return story.text.find("Bram") != std::string::npos; }));
        click("rule");
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        // Which rule that is depends on whether the pointer has yet been noticed over the list.
        const QString shown = item("rule").property("currentText").toString();
        expect(countOf([&](const Story& story) { return toQt(story.rule) == shown; }));
        chooseTopStory();
        press(Qt::Key_Down);
        QCOMPARE(selection().story(), playback().stories().size() - 1);
        press(Qt::CTRL | Qt::Key_B);
        click("★");
        expect(1);
    }

    void whatIfIsATrialToKeepOrDiscard()
    {
        open(Sketch()
                 .with({"ann"})
                 .with({"bo"})
                 .with({"cy"})
                 .tie("ann", "friend", "bo")
                 .tie("bo", "friend", "cy")
                 .scenario);
        const auto tryRemoving = [&](const char* from, const char* to) {
            workspace().askWhatIf();
            selection().choosePair(from, to);
            workspace().cast()->remove();
        };
        tryRemoving("ann", "bo");
        QCOMPARE(scenario().relationships.size(), 1U);
        click("Discard them");
        QVERIFY(scenario().relationships.size() == 2 && !document().isModified() && !shows("Discard them"));

        tryRemoving("bo", "cy");
        click("Keep them");
        QVERIFY(scenario().relationships.size() == 1 && !shows("Discard them"));

        tryRemoving("ann", "bo");
        answerWithButton("Discard Them");
        press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!document().isModified());
        QCOMPARE(scenario().relationships.size(), 1U);
    }
};

const Suite<TimelineTest, QApplication> suite;

} // namespace timelineTest

#include "TimelineTest.moc"
