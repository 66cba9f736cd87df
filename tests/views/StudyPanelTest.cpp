#include "simulation/RunHistory.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "views/Driver.h"

namespace studyPanelTest {

using namespace hearsay;
using namespace hearsay::test;

class StudyPanelTest : public Driver {
    Q_OBJECT

    void choose(const QString& label, const QString& option)
    {
        QQuickItem& choice = item("choice:" + label);
        const auto index = static_cast<int>(choice.property("model").toStringList().indexOf(option));
        QVERIFY(index >= 0);
        choice.setProperty("currentIndex", index);
        QMetaObject::invokeMethod(&choice, "activated", Q_ARG(int, index));
        settle();
    }

    void openStudyOfWaving()
    {
        open(uneasyCouple()
                 .rules("rule waves\nwhen friend(A, B)\nchance 30%\ndelay 2s..9s\ntell \"{A} waves.\"")
                 .scenario);
        press(Qt::CTRL | Qt::Key_4);
        fill("field:Seeds", "11..22");
        fill("field:Minutes", "0.25");
    }

private slots:
    void aStudyIsSavedAsTheCommandWouldWriteIt()
    {
        openStudyOfWaving();
        choose("Vary", "people.*.stress");
        click("Run the study");
        answerWithFile(path("runs.csv"));
        click("Save the table…");
        QTRY_VERIFY(QFile::exists(path("runs.csv")));
        answerWithFile(path("study.html"));
        click("Save the report…");
        QTRY_VERIFY(QFile::exists(path("study.html")));

        saveScenario(scenario(), path("sketch.hearsay").toStdString()); // With its graph, as the window holds it.
        QDir::setCurrent(path(""));
        hearsayWith({"study", "sketch.hearsay", "--seeds", "11..22", "--seconds", "15", "--vary",
                     "people.*.stress=10,50,90", "--out", "expected.csv", "--report", "expected.html"});
        QCOMPARE(readText("runs.csv"), readText("expected.csv"));
        QCOMPARE(readText("study.html"), readText("expected.html"));

        const Scenario written = scenario();
        click("bar:jealous-suspicion");
        QTRY_VERIFY(selection().isStory());
        QCOMPARE(playback().stories()[selection().story() - 1].rule, "jealous-suspicion");
        QCOMPARE(scenario().find("ann")->stress, 90.0F);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(scenario() == written);
    }

    void aFindOpensThatSeedAtThatMoment()
    {
        openStudyOfWaving();
        click(onStage({25, 15})); // A pinned lure must not get into the run that is opened.
        choose("Rule", "waves");
        choose("With", "Cleo");
        click("Find");
        std::ignore = item("Save the table…");
        click("Cleo waves.", "study");
        QTRY_VERIFY(selection().isStory());
        VERIFY_BETWEEN(scenario().seed, 11U, 22U);
        const Story& story = playback().stories()[selection().story() - 1];
        QCOMPARE(story.text, "Cleo waves.");
        QTRY_COMPARE(playback().time(), story.t);
        QVERIFY(!playback().isPlaying());

        Simulation alone(setupOf(scenario()));
        play(alone, story.t);
        QCOMPARE(storiesOf(alone).back(), story.text);
        const auto positions = std::make_shared<std::uint64_t>();
        playback().ask(
            this,
            [](const RunHistory& history) {
                Simulation run = history.run();
                run.take(PointerMove{}); // From this moment on, the pinned lure holds again.
                return stateHashOf(run);
            },
            [=](const std::uint64_t& print) { *positions = print; });
        QTRY_COMPARE(*positions, stateHashOf(alone));
    }

    void aFindInAChangedScenarioAsksFirst()
    {
        openStudyOfWaving();
        click("Run the study");
        std::ignore = item("Save the table…");
        document().change([](Scenario& edited) { edited.society.sight = 1; });
        click("bar:waves");
        QCOMPARE(scenario().society.sight, 1.0F);
        workspace().notice()->accept();
        QTRY_VERIFY(selection().isStory());
        QCOMPARE(scenario().society.sight, 12.0F);
    }

    void aMeasureIsPlottedOnlyIfThereIsOne()
    {
        open(uneasyCouple().scenario);
        windTo(3);
        click("timelineMenu");
        QVERIFY(!item("Measures").isEnabled());
        Sketch tense = uneasyCouple().rules(
            "rule calms\nwhen stress(A) > 0\ndelay 10s\nthen stress(A) = 0\nmeasure calm\nwhen stress(A) < 1");
        for (Person& person : tense.scenario.people.editAll())
            person.stress = 10;
        open(tense.scenario);
        windTo(20);
        click("timelineMenu");
        click("Measures");
        QTRY_COMPARE(item("measures").property("summary").toString(), QString("calm %1").arg(scenario().people.size()));
        windTo(2);
        QTRY_COMPARE(item("measures").property("summary").toString(), "calm 0");
    }

    void aGameIsReplayedAndWhatItToldIsKept()
    {
        QString text = QString::fromStdString(readText(PROJECT_ROOT "/tests/formats/samples/version-3.recording"));
        text.replace(R"("stars": [])", R"("stars": [1])");
        text.replace(
            R"("stories": [)",
            R"("stories": [{"tick": 90, "rule": "lost", "text": "As it was.", "verdict": "fact", "roles": []})");
        QFile file(path("game.recording"));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(text.toUtf8()) > 0 && file.flush());
        open(file.fileName());
        windTo(8.9);
        QTRY_COMPARE(playback().pastRuns().size(), 1U);
        QCOMPARE(playback().pastRuns().front().told.stories[0].text, "★ As it was.");
        QVERIFY(playback().stars().empty() && !scenario().isHosted);
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "not those recorded");
        QVERIFY(isWithin(shownFrame().figures[0].at, {4.4F, 4.6F}, 0.05F));
    }

    void aLongStudyCanBeStoppedAndTheWindowPlaysOn()
    {
        openStudyOfWaving();
        fill("field:Seeds", "1..9000000");
        click("Run the study");
        std::ignore = item("bar:waves");
        windTo(30);
        click("Stop", "study");
        std::ignore = item("Save the report…");
        QVERIFY(!shows("Save the table…"));
        QVERIFY(Job::pool().waitForDone());
        QTRY_COMPARE(Job::pool().activeThreadCount(), 0);

        click("Resume");
        click("Stop", "study");
        std::ignore = item("Resume");

        fill("field:Seeds", "9..1");
        click("Run the study");
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "is not a seed");
    }
};

const Suite<StudyPanelTest, QApplication> suite;

} // namespace studyPanelTest

#include "StudyPanelTest.moc"
