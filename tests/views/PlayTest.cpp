#include "builtin/BuiltIn.h"
#include "formats/files/Files.h"
#include "inspector/PlayOptions.h"
#include "running/Notebook.h"
#include "simulation/RunHistory.h"
#include "support/Checks.h"
#include "support/Sketch.h"
#include "support/Suite.h"
#include "views/Driver.h"
#include "window/FileActions.h"

namespace playTest {

using namespace hearsay;
using namespace hearsay::test;

/// Bo poisons Vic in the cellar as it begins, and says that he was in the hall. Cy was there, and knows better.
Sketch poisoning()
{
    Sketch sketch(40, 20);
    sketch.standing("tec", {4, 4}).standing("cy", {5, 4}).standing("bo", {35, 15}).standing("vic", {36, 15});
    sketch.scenario.stage.edit().places = {{.id = "hall", .name = "the hall", .at = {4, 4}, .radius = 3},
                                           {.id = "cellar", .name = "the cellar", .at = {35, 15}, .radius = 3}};
    sketch.scenario.things = {{.id = "vial", .name = "the vial", .at = Vec2{35, 14}}};
    sketch.scenario.people.edit(1).traits["honesty"] = 100;
    return sketch.rules(R"(claim kill(A, B) "{A} killed {B}" interest 100 lasting misdeed one culprit
claim cheat(A, B) "{A} cheated {B}" interest 50 lasting
claim stay(A, B, place P) "when {B} died, {A} was at {P}" interest 11 lasting denied "{A} was not at {P}"
rule deed
when stress(@bo) >= 0
     not dead(@vic)
delay 1s
then do cheat(@vic, @bo) [harm]
     @bo takes @vial slyly
     do stay(@bo, @vic, @cellar) secretly
     do kill(@bo, @vic) slyly
     @vic dies
     @tec concludes die(@vic)
tell "Bo pours."
rule lies
on ask(A, @bo, @vic)
then @bo tells A stay(@bo, @vic, @hall) [answer]
rule gives-in
on accuse(A, @bo)
then do admit(@bo, A) about kill(@bo, @vic))");
}

Simulation playedAsTheDetective(const Sketch& sketch)
{
    Simulation run = sketch.begin();
    run.take(Message{Verb::Play, {"tec"}});
    play(run, 3);
    return run;
}

void send(Simulation& run, const Message& message)
{
    run.take(message);
    play(run, 2);
}

QStringList evidenceAgainst(const Simulation& run, const std::string& id, const std::string& player = "tec")
{
    QStringList all;
    for (const PlayOptions::Charge& charge : PlayOptions::of(run, player, id, {}).charges) {
        for (const PlayOptions::Saying& clue : charge.evidence)
            all << clue.words;
    }
    return all;
}

Texts notesOf(Notebook& notebook, const Simulation& run)
{
    Texts texts;
    for (const Note& note : notebook.keep(run, run.society().player()).entries())
        texts.push_back(note.text);
    return texts;
}

class PlayTest : public Driver {
    Q_OBJECT

    bool hasNoted(const QString& words)
    {
        const RowModel& notes = *workspace().play()->notes();
        return std::ranges::any_of(std::views::iota(0, notes.count()),
                                   [&](int row) { return notes.rowAt(row).title.contains(words); });
    }

    /// What the player could work out by asking round, looked up instead.
    std::string culprit()
    {
        std::string id;
        playback().ask(
            this,
            [](const RunHistory& history) {
                const Society& society = history.run().society();
                return society
                    .cast()[society.chronicle()[society.deeds().find({society.lexicon().find("kill")})->latest]
                                .event->actor]
                    .id;
            },
            [&](const std::string& found) { id = found; });
        settle();
        return id;
    }

    /// Pauses once they are face to face, so that neither walks off while the test clicks.
    void goAndTalkTo(const std::string& id)
    {
        playback().setPlaying(false); // Or the list may shift under the click.
        selection().clear();
        click(toQt(scenario().find(id)->everydayName()) + "  ·  " + toQt(scenario().find(id)->role), "inspector");
        QCOMPARE(selection().person(), id);
        playback().setSpeed(4);
        const auto figureOf = [&](const std::string& each) {
            return shownFrame().figures[shownFrame().personCalled(each).index()];
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            figureOf(id).doing.action == Action::Talk && isWithin(figureOf(id).at, figureOf("reed").at, 2), 120'000);
        playback().setPlaying(false);
        playback().setSpeed(1);
    }

private slots:
    void theDetectiveAsksAccusesAndGetsAConfession()
    {
        open(toQt(builtIn::examplePath("mystery")));
        QTRY_VERIFY_WITH_TIMEOUT(hasNoted("lies dead") && !playback().isWinding(), 60'000);
        playback().setPlaying(false);
        QVERIFY(shows("notebook") && !shows("storylines") && !shows("plotCards") && playback().stories().size() == 0);
        QVERIFY(std::ranges::none_of(shownFrame().cast->ties, &CastView::Tie::isSecret));
        QVERIFY(std::ranges::count(shownFrame().figures, Action::Offstage,
                                   [](const Figure& figure) { return figure.doing.action; })
                > 3);

        const std::string guilty = culprit();
        const QString name = toQt(scenario().find(guilty)->everydayName());
        goAndTalkTo(guilty);
        click("Sir Edmund", "inspector");
        QTRY_VERIFY_WITH_TIMEOUT(hasNoted(name + " says that when Sir Edmund died"), 60'000);
        QTRY_VERIFY(shows("Sir Edmund ✓"));
        QVERIFY(!shows("The case is solved"));

        playback().setSpeed(8);
        for (const Person& witness : Scenario(scenario()).people) {
            if (witness.id == guilty || witness.id == "reed" || witness.id == "edmund")
                continue;
            workspace().play()->act(Verb::Ask, {witness.id, guilty});
            const Seconds asked = shownFrame().time();
            QTRY_VERIFY_WITH_TIMEOUT(shownFrame().time() > asked + 4, 60'000);
        }
        goAndTalkTo(guilty);
        QStringList evidence;
        playback().ask(
            this, [guilty](const RunHistory& history) { return evidenceAgainst(history.run(), guilty, "reed"); },
            [&](const QStringList& found) { evidence = found; });
        QTRY_VERIFY(!evidence.isEmpty());
        click("Accuse", "inspector");
        click(evidence.front(), "inspector");

        playback().setSpeed(8);
        QTRY_VERIFY_WITH_TIMEOUT(hasNoted("the case is closed"), 40'000);
        playback().setPlaying(false);
        QTRY_VERIFY(shows("The case is solved") && shows(name + " killed Sir Edmund."));
        QVERIFY(!document().isModified());

        click("See all that happened");
        QTRY_VERIFY(shows("storylines") && playback().stories().size() > 8);
    }

    void topicsOpenAsTheyAreHeardOfAndAFruitlessSearchIsNoted()
    {
        Sketch sketch = poisoning();
        sketch.scenario.player = "tec";
        sketch.scenario.beliefs = {{.holder = "cy",
                                    .claim = {"take", {"bo", "vial"}},
                                    .confidence = 100,
                                    .how = How::Seen,
                                    .place = "cellar"}};
        open(sketch.scenario);
        QTRY_VERIFY(workspace().play()->isBlind() && shownFrame().time() > 2);
        selection().choosePerson("cy");
        QTRY_VERIFY(shows("the hall"));
        QVERIFY(!shows("the vial") && !shows("the cellar"));
        workspace().play()->act(Verb::Ask, {"cy", "bo"});
        QTRY_VERIFY_WITH_TIMEOUT(shows("the vial") && shows("the cellar") && shows("Bo ✓"), 30'000);

        click("the vial", "inspector");
        QTRY_VERIFY_WITH_TIMEOUT(shows("the vial ✓"), 30'000);
        QCOMPARE(window()->activeFocusItem()->objectName(), "the vial ✓");

        click("‹ Look round");
        click("Search the hall");
        playback().setSpeed(8);
        QTRY_VERIFY_WITH_TIMEOUT(hasNoted("You search the hall, and find nothing hidden there."), 60'000);
        QTRY_VERIFY(shows("Search the hall ✓"));
    }

    void whoeverThePlayerWalksUpToStaysInSight()
    {
        QVERIFY(holdsForRandom(4, [](Random random) {
            Scenario house = example("mystery");
            house.seed = random.below(1000);
            Simulation run(setupOf(house));
            run.take(Message{Verb::Play, {"reed"}});
            const Cast& cast = run.society().cast();
            while (!cast.isOnStage(cast.find("reed")) && run.society().now() < 1200)
                play(run, 1);
            const auto isTalkingTo = [&](const char* id) {
                const auto& talk = run.agendaOf(cast.find("reed")).talk;
                return talk && talk->with == cast.find(id);
            };
            return std::ranges::all_of(std::array{"cecily", "osgood", "maud"}, [&](const char* id) {
                run.take(Message{Verb::Seek, {"reed", id}});
                for (int tries = 0; tries < 400 && !isTalkingTo(id); ++tries)
                    play(run, 0.1);
                const bool hasMet = isTalkingTo(id);
                play(run, 3);
                return hasMet && PlayOptions::of(run, "reed", id, {}).other.isInSight;
            });
        }));
    }

    void anAnswerComesALineAtATimeAndNoLineIsLost()
    {
        Sketch sketch = poisoning();
        for (const char* whom : {"tec", "cy", "vic"})
            sketch.scenario.beliefs.push_back(
                {.holder = "cy", .claim = {"cheat", {"bo", whom}}, .confidence = 100, .how = How::Seen});
        const Message question{Verb::Ask, {"tec", "cy", "bo"}};
        Simulation run = playedAsTheDetective(sketch);
        Notebook notebook;
        send(run, question);
        const std::size_t atFirst = notesOf(notebook, run).size();
        for (const std::size_t more : {1U, 2U, 2U}) {
            play(run, betweenLinesOfAnswer);
            QCOMPARE(notesOf(notebook, run).size(), atFirst + more);
        }

        QVERIFY(holdsForRandom(6, [&](Random random) {
            Simulation hurried = playedAsTheDetective(sketch);
            Notebook asItGoes;
            for (int asked = 0; asked < 4; ++asked) {
                hurried.take(question);
                play(hurried, random.between(1.2F, 7), [&] { std::ignore = notesOf(asItGoes, hurried); });
            }
            play(hurried, 10);
            Notebook afterRewinding;
            const Texts notes = notesOf(asItGoes, hurried);
            return notes == notesOf(afterRewinding, hurried)
                   && std::ranges::count(notes, "Cy says that Bo cheated Vic.") == 4;
        }));
    }

    void theNotebookHasTheDeedAndNotTheStoryBehindIt()
    {
        Sketch sketch = poisoning();
        sketch.scenario.rules.emplace_back(R"(rule spite
on greet(A, @cy)
then do insult(@cy, A)
tell "Cy, secretly a spy, snaps.")");
        Simulation run = playedAsTheDetective(sketch);
        send(run, {.about = {"tec", "cy"}, .type = "greet"});
        Notebook notebook;
        const Texts notes = notesOf(notebook, run);
        const auto has = [&](const char* word) {
            return std::ranges::any_of(notes,
                                       [&](const std::string& note) { return note.find(word) != std::string::npos; });
        };
        QCOMPARE(run.stories()[run.stories().size() - 1].text, "Cy, secretly a spy, snaps.");
        QVERIFY(has("insult") && !has("spy"));
    }

    void aMotiveOrAnOpinionIsNoEvidenceButABrokenAlibiIs()
    {
        Simulation run = playedAsTheDetective(poisoning());
        const auto hear = [&](const WrittenClaim& claim) {
            send(run, {.verb = Verb::Tell, .about = {"cy", "tec"}, .claim = claim});
        };
        hear({"cheat", {"vic", "bo"}});
        hear({"kill", {"bo", "vic"}});
        send(run, {Verb::Ask, {"tec", "bo", "vic"}});
        QCOMPARE(evidenceAgainst(run, "bo"), QStringList());
        hear({"stay", {"bo", "vic", "hall"}, true});
        QCOMPARE(evidenceAgainst(run, "bo"), QStringList("Bo was not at the hall, whatever Bo says"));
        QCOMPARE(evidenceAgainst(run, "cy"), QStringList());
        QVERIFY(!PlayOptions::of(run, "tec", "", {}).solution);

        send(run, {.about = {"tec", "bo"}, .type = "accuse", .claim = WrittenClaim{"kill", {"bo", "vic"}}});
        const Solution solution = PlayOptions::of(run, "tec", "", {}).solution.value();
        const auto wordsOf = [](const std::vector<Solution::Line>& lines) {
            QStringList words;
            for (const Solution::Line& line : lines)
                words << line.words << line.more;
            return words.join('|').toStdString();
        };
        VERIFY_CONTAINS(wordsOf(solution.who), "Bo killed Vic");
        VERIFY_CONTAINS(wordsOf(solution.why), "Vic cheated Bo");
        VERIFY_CONTAINS(wordsOf(solution.how), "Bo took the vial");
        VERIFY_CONTAINS(wordsOf(solution.how), "Bo pours.");
        QCOMPARE(wordsOf(solution.clues), "Bo was not at the hall, whatever Bo says|Heard from Cy");
        QCOMPARE(wordsOf(solution.lies),
                 "Bo said that when Vic died, Bo was at the hall|In truth, when Vic died, Bo was at the cellar");
    }

    void thePlayerAloneFollowsThePointerAndLiesAndGives()
    {
        Sketch sketch =
            Sketch(30, 20)
                .with({.id = "ann", .start = Vec2{4, 10}})
                .standing("bo", {24, 10})
                .standing("cy", {2, 2})
                .tie("bo", "friend", "ann", 100)
                .rules("claim theft(A, B) \"{A} robbed {B}\" interest 80\nrule hears\non A learns theft(B, C)\nwhen "
                       "stress(C) >= 0\ntell \"{A} has heard.\"\nrule gift\non give(A, B, T)\ntell \"{B} gets {T}.\"");
        sketch.scenario.things = {{.id = "key", .name = "the key", .at = Vec2{12, 16}}};
        sketch.scenario.beliefs = {
            {.holder = "ann", .claim = {"theft", {"cy", "ann"}}, .confidence = 80, .how = How::Seen, .settled = true}};
        open(sketch.scenario);
        playback().setPlaying(false); // So that no tick passes between taking her over and her first errand.
        selection().choosePerson("ann");
        click("Play as Ann");
        playback().setSpeed(8);
        click(onStage({12, 16}));
        QTRY_VERIFY_WITH_TIMEOUT(shownFrame().things[0].holder, 60'000);
        selection().choosePerson("bo");
        click(onStage({20, 4}));
        QTRY_VERIFY_WITH_TIMEOUT(isWithin(shownFrame().figures[0].at, {20, 4}, 3), 60'000);
        click(onStage({24, 9.2F}));
        click("Give the key");
        click("Tell what you believe");
        click("Cy robbed Ann", "inspector");
        QTRY_COMPARE_WITH_TIMEOUT(playback().stories().size(), 2U, 30'000);
        QCOMPARE(playback().stories()[0].text + ' ' + playback().stories()[1].text, "Bo gets the key. Bo has heard.");
        QVERIFY(!document().isModified() && scenario().beliefs.size() == 1);
    }

    void roomsShareWallsAndTakeDoorsThingsAndASchedule()
    {
        open(Sketch(30, 20).with({"ann"}).scenario);
        const auto stage = [&] { return *scenario().stage; };
        for (const auto& [from, to, name] : {std::tuple(Vec2{4.1F, 3.9F}, Vec2{12.1F, 12.1F}, "the Study\n"),
                                             {{12.4F, 4.3F}, {22, 11.7F}, "the hall\n"}}) {
            build("Room");
            drag(onStage(from), onStage(to));
            type(name);
        }
        QTRY_COMPARE(stage().places.back().id, "hall");
        QVERIFY((stage().places[1].outline == Box{{12, 4}, {22, 12}}.outline()));
        QCOMPARE(stage().obstacles.size(), 5U);
        build("Door");
        click(onStage({17, 17}));
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "needs a wall");
        click(onStage({12.2F, 8}));
        QCOMPARE(stage().doors.size(), 1U);
        QVERIFY(stage().obstacles.size() == 6 && stage().doors[0].from.x == 12);
        press(Qt::Key_Delete);
        QVERIFY(stage().doors.empty() && stage().obstacles.size() == 5);
        build("Thing");
        click(onStage({6, 6}));
        type("the vial\n");
        QTRY_COMPARE(scenario().things[0].id, "vial");

        selection().clear();
        click("Clock and schedule");
        click("There is a clock");
        fill("field:Starts at", "7 pm");
        click("Add to the schedule");
        fill("field:Who", "Ann");
        QVERIFY((scenario().schedule == std::vector<Appointment>{{{"ann"}, {19 * 60, 20 * 60}, "study"}}));
        QTRY_VERIFY(playback().clock().startsWith("19:"));
    }

    void aMysteryOpensAfreshAndIsNotGivenAwayByAKeyOrAnExport()
    {
        open("");
        playback().setSpeed(32);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        window()->property("files").value<FileActions*>()->openExample("mystery");
        QCOMPARE(playback().speed(), 1);
        QCOMPARE(item("scene").property("tool").toInt(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(hasNoted("lies dead") && !playback().isWinding(), 60'000);
        windTo(shownFrame().time() + 1); // She is told of the death a moment after she comes.

        selection().choosePerson(culprit());
        for (const QKeyCombination keys :
             {Qt::CTRL | Qt::SHIFT | Qt::Key_H, Qt::CTRL | Qt::SHIFT | Qt::Key_I, Qt::CTRL | Qt::Key_P,
              Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_2, Qt::CTRL | Qt::Key_4}) {
            press(keys);
            VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "give the solution away");
            QVERIFY(workspace().play()->isBlind() && workspace().play()->player() == "reed" && shows("graph"));
            click("Dismiss");
        }

        press(Qt::CTRL | Qt::Key_E);
        answerWithFile(path("notes.html"));
        click("Save…");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("notes.html")), 30'000);
        const std::string page = readText(path("notes.html").toStdString());
        VERIFY_CONTAINS(page, "Edmund is dead");
        QVERIFY(page.find(" killed ") == std::string::npos && page.find("affair") == std::string::npos);
    }
};

const Suite<PlayTest, QApplication> suite;

} // namespace playTest

#include "PlayTest.moc"
