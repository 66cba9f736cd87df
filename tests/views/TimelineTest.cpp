#include "storylines/StorylineChart.h"
#include "support/Suite.h"
#include "timeline/ChosenPlot.h"
#include "timeline/PlotCards.h"
#include "timeline/RunComparison.h"
#include "timeline/StoryList.h"
#include "views/Driver.h"

#include <QSignalSpy>

namespace timelineTest {

using namespace hearsay;
using namespace hearsay::test;

class TimelineTest : public Driver {
    Q_OBJECT

    StoryList& stories() { return *window()->findChild<StoryList*>("stories"); }
    ChosenPlot& chosenPlot() { return *window()->findChild<ChosenPlot*>("chosenPlot"); }
    const std::vector<PlotCards::Card>& cards() { return window()->findChild<PlotCards*>("cards")->cards(); }
    StorylineChart& chart() { return item<StorylineChart>("storylines"); }
    QPoint onAxis(Seconds time) { return chart().mapToScene({chart().layout().xOf(time), 10}).toPoint(); }

    QPoint knotOf(std::size_t story)
    {
        const StorylineLayout& layout = chart().layout();
        const auto find = [&] {
            return std::ranges::find(layout.knots, story,
                                     [&](const auto& knot) { return layout.chart.meetings[knot.meeting].story; });
        };
        if (!QTest::qWaitFor([&] { return find() != layout.knots.end(); }, 20'000))
            qFatal("the chart does not show story %zu", story);
        return chart().mapToScene(find()->box.center()).toPoint();
    }

    /// The oath is told at once, the leak at 30 s, and one of two endings at 60 s. A story of no plot comes at 45 s.
    static Scenario aMutiny()
    {
        return Sketch()
            .standing("ann", {5, 5})
            .standing("bo", {15, 5})
            .standing("cy", {25, 5})
            .tie("ann", "friend", "bo")
            .rules("rule the-oath\nwhen friend(@ann, B)\ntitle \"The mutiny\"\ntell \"{B} swears to {@ann}.\"\n"
                   "rule the-leak\nafter the-oath\nwhen stress(@cy) >= 0\nwait 30s\ntell \"{B} tells {@cy}.\"\n"
                   "rule it-wins\nafter the-leak\nwait 30s\none of end\nending\ntell \"{B} is captain.\"\n"
                   "rule it-fails\nafter the-leak\nwait 30s\none of end\nending\ntell \"{B} is in irons.\"\n"
                   "rule a-nap\nwhen stress(@cy) >= 0\ndelay 45s\ntell \"{@cy} sleeps.\"")
            .scenario;
    }

    std::vector<Vec2> places()
    {
        std::vector<Vec2> all;
        std::ranges::transform(shownFrame().figures, std::back_inserter(all), &Figure::at);
        return all;
    }

    void chooseTopStory()
    {
        if (!shows("log"))
            click("allStories");
        settle();
        click(item("log").mapToScene({200, 12}).toPoint());
    }

private slots:
    void timeIsSkippedUntilMorningAndCanBeRewound()
    {
        Scenario mutiny = aMutiny();
        mutiny.clock = Clock{.start = 23 * 60};
        open(mutiny);
        windTo(5);
        playback().skipToMorning();
        QTRY_COMPARE(playback().clock(), "day 2, 06:00");
        QCOMPARE(playback().stories().size(), 4U);
        playback().skipHours(1);
        QTRY_COMPARE(playback().clock(), "day 2, 07:00");

        windTo(20);
        QCOMPARE(playback().end(), 480);
        playback().setPlaying(true);
        QTRY_VERIFY(playback().time() >= 480);
    }

    void aCardFollowsItsPlotToTheEndAndBackAgain()
    {
        open(aMutiny());
        const auto standing = [&] {
            QStringList all;
            for (const PlotCards::Card& card : cards())
                all << QString("%1: %2 %3+%4").arg(card.caption, card.title).arg(card.told).arg(card.toCome);
            return all.join("; ");
        };
        windTo(50);
        QTRY_COMPARE(standing(), "Your plot: The mutiny 2+1; Your story: A nap 1+0");
        QCOMPARE(cards()[0].latest, "Bo tells Cy.");
        QCOMPARE(cards()[0].faces, QStringList({"bo", "ann", "cy"}));
        windTo(100);
        QTRY_COMPARE(standing(), "Your plot, ended: The mutiny 3+0; Your story: A nap 1+0");
        windTo(20);
        QTRY_COMPARE(standing(), "Your plot: The mutiny 1+2");
    }

    void theAuthorsPlotComesBeforeThoseThatEmerge()
    {
        Scenario court = example("court");
        court.rules = {"rule mine",           "when stress(@" + court.people[0].id + ") >= 0",
                       "tell \"It begins.\"", "rule mine-ends",
                       "after mine",          "wait 10m",
                       "tell \"It ends.\""};
        open(court);
        windTo(70);
        QTRY_VERIFY(cards().size() > 1 && cards()[1].caption == "Emerging");
        QVERIFY(cards()[0].rule == "mine" && cards()[0].isAuthors && cards()[1].toCome > 0);
    }

    void aStoryInTheChartOrOnACardLeadsToItsPlotItsWhyAndItsMenu()
    {
        open(aMutiny());
        windTo(50);
        const QSignalSpy menus(&workspace(), &Workspace::storyMenuRequested);
        const QSignalSpy plots(&workspace(), &Workspace::ruleRequested);
        const auto askForMenu = [&](QPoint point, int story) {
            const qsizetype before = menus.size();
            QTest::mouseClick(window(), Qt::RightButton, {}, point);
            QTRY_COMPARE(menus.size(), before + 1);
            QCOMPARE(menus.back()[0], story);
            settle();
            press(Qt::Key_Escape);
            selection().clear();
            settle();
        };
        askForMenu(knotOf(3), 3);
        askForMenu(pointIn("card:The mutiny"), 2);

        click(knotOf(1));
        QCOMPARE(selection().story(), 1U);
        QCOMPARE(item("plotTitle").property("text"), "The mutiny");
        QCOMPARE(chosenPlot().storyIds(), "1,2");
        QTRY_VERIFY(shows("why") && chosenPlot().reasons()->count() > 0);
        windTo(70);
        QCOMPARE(chosenPlot().storyIds(), "1,2,4");
        askForMenu(item("plotStories").mapToScene({200, 12}).toPoint(), 1);

        click("card:The mutiny");
        QCOMPARE(selection().story(), 4U);
        click("backToPlots");
        QTest::mouseMove(window(), pointIn("card:The mutiny"));
        click("openPlot");
        QCOMPARE(plots.back()[0], "the-oath");
    }

    void theKeyboardReachesEveryStory()
    {
        open(aMutiny());
        windTo(50);
        item("plotCards").forceActiveFocus();
        press(Qt::Key_Right);
        press(Qt::Key_Left);
        press(Qt::Key_Return);
        QCOMPARE(selection().story(), 2U);
        press(Qt::Key_Up);
        QCOMPARE(selection().story(), 1U);

        chart().forceActiveFocus();
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        QCOMPARE(selection().story(), 3U);
        press(Qt::SHIFT | Qt::Key_Left);
        QTRY_COMPARE(playback().time(), 40);
        const QSignalSpy menus(&workspace(), &Workspace::storyMenuRequested);
        press(Qt::Key_Menu);
        QCOMPARE(menus.size(), 1);
        QCOMPARE(menus[0][0], 3);
    }

    void theChartIsLaidOutForStoriesAndPagesButNotForFrames()
    {
        open(aMutiny());
        windTo(5);
        std::ignore = knotOf(1);
        QTest::qWait(300);
        const QSignalSpy layouts(&chart(), &StorylineChart::laidOut);
        const qreal before = chart().playhead();
        for (int frame = 0; frame < 40; ++frame)
            playback().step();
        QTRY_VERIFY(chart().playhead() > before + 2);
        QCOMPARE(layouts.size(), 0);

        windTo(400);
        QTRY_VERIFY(chart().layout().chart.from > 200 && chart().showsPlayhead());
        workspace().chooseStory(2);
        QVERIFY(chart().layout().chart.from < 30 && !chart().showsPlayhead());
        click("wholeRun");
        QVERIFY(chart().layout().knots.size() == 4 && chart().showsPlayhead());
    }

    void anotherRunHasOtherLuckAndCanBeUndone()
    {
        open(aMutiny());
        windTo(50);
        const std::uint64_t seed = scenario().seed;
        click("Another run");
        QVERIFY(scenario().seed != seed && playback().isPlaying());
        QCOMPARE(playback().pastRuns().size(), 1U);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(scenario().seed, seed);
    }

    void raisingAnnsStressBringsHerSuspicionAndItsWhy()
    {
        open(uneasyCouple().scenario);
        click(nodeOf("ann"));
        drag(pointIn("slider:Stress", 0.04), pointIn("slider:Stress", 0.9));
        VERIFY_BETWEEN(*scenario().people[0].stress, 80, 100);
        click("Next story");
        QTRY_COMPARE(playback().stories().size(), 1U);
        selection().clear();
        chooseTopStory();
        QCOMPARE(selection().person(), "ann");
        QVERIFY(selection().highlights("cleo"));
        QTRY_COMPARE(chosenPlot().reasons()->count(), 2);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(scenario().people[0].stress, 0);
        QVERIFY(!document().canUndo());
    }

    void theRunPausesStepsAndRestartsWithItsLure()
    {
        open(uneasyCouple().scenario);
        click("playPause");
        settle();
        const Tick pausedAt = shownFrame().tick;
        click("timelineMenu");
        click("Step");
        QTRY_COMPARE(shownFrame().tick, pausedAt + 1);
        windTo(20);
        click(onStage({5, 5}));
        QTest::mouseMove(window(), nodeOf("ann"));
        windTo(30);
        press(Qt::Key_Escape);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QTRY_VERIFY(shownFrame().tick == 0);
        windTo(25);
        QVERIFY(shownFrame().lure);
        click("Restart");
        QTRY_VERIFY(shownFrame().tick == 0);
        windTo(25);
        QVERIFY(!shownFrame().lure);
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
        click("allStories");
        click("Filters");
        click("Made up");
        expect(countOf([](const Story& story) { return story.verdict == Verdict::Unfounded; }));
        click(nodeOf("bram"));
        click("These people");
        expect(countOf([&](const Story& story) {
            return std::ranges::count(story.people, shownFrame().personCalled("bram")) > 0;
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
        click("Starred");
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
