#include "formats/scenarios/ScenarioFile.h"
#include "graph/GraphFile.h"
#include "scenario/editing/OwnWords.h"
#include "support/RandomEdits.h"
#include "support/Sketch.h"
#include "support/Suite.h"
#include "views/Driver.h"

#include <QClipboard>

namespace graphTest {

using namespace hearsay;
using namespace hearsay::test;

/// Authoring a cast in the graph and the inspector.
class GraphTest : public Driver {
    Q_OBJECT

    GraphView& graph() { return item<GraphView>("graph"); }
    const GraphPicture& picture() { return graph().picture(); }

    void chooseInMenu(const QString& name)
    {
        click("graphMenu");
        click(name);
    }

    std::multiset<ShownTie::Status> statuses()
    {
        std::multiset<ShownTie::Status> all;
        for (const GraphPicture::Edge& edge : picture().edges)
            all.insert(edge.tie.status);
        return all;
    }

private slots:
    void noTieRunsThroughAThirdPerson()
    {
        open("");
        windTo(120);
        graph().addPerson();
        graph().answer("Una, Vera");
        settle();
        const GraphPlan& plan = graph().plan();
        for (const GraphPlan::Strand& strand : plan.strands) {
            for (std::size_t i = 0; strand.edge && i < plan.spots.size() * (strand.line.size() - 1); ++i) {
                const std::size_t third = i % plan.spots.size();
                const Segment piece{strand.line[i / plan.spots.size()], strand.line[i / plan.spots.size() + 1]};
                const GraphPicture::Edge& edge = picture().edges[*strand.edge];
                QVERIFY2(third == edge.from || third == edge.to
                             || !isWithin(piece.nearestTo(plan.spots[third]), plan.spots[third], plan.radius),
                         picture().nodes[third].id.c_str());
            }
        }
        QVERIFY(plan.strands.size() > 20 && plan.names.size() == plan.spots.size());
    }

    void aRunAlongTiesIsShownOnTheGraph()
    {
        Sketch sketch;
        sketch.with({.id = "ann", .traits = {{"gossip", 100}}})
            .with({.id = "bo"})
            .with({.id = "cy"})
            .with({.id = "di"});
        sketch.tie("ann", "friend", "bo", 100).scenario.society = {.contacts = Contacts::Ties};
        sketch.scenario.beliefs.push_back({.holder = "ann", .claim = {"theft", {"cy", "di"}}, .confidence = 100});
        Simulation run = sketch.begin();
        while (timesHappened(run, "tell") == 0 && run.now() < ticksIn(300))
            run.step();
        open(sketch.scenario);
        windTo(secondsAt(run.now()) + 1);
        QTRY_COMPARE(picture().talks.size(), 1U);
        QTRY_VERIFY(picture().tellings && picture().tellings->size() == 1);
        QVERIFY(!shows("scene") && shows("graphRumourKey") && graph().width() > 0.7 * window()->width());

        document().change([](Scenario& scenario) { scenario.society.contacts = Contacts::Space; });
        QTRY_VERIFY(shows("scene") && !shownFrame().scenario->isOnTies());
        QVERIFY(!shows("graphRumourKey"));
    }

    void eachEditOfTheGraphIsOneUndoStep()
    {
        Preferences().setShowsDetails(false);
        open(uneasyCouple().scenario);
        std::vector<Scenario> states{scenario()};
        const auto noteStep = [&] {
            QVERIFY(scenario() != states.back());
            states.push_back(scenario());
        };
        QTest::mouseDClick(window(), Qt::LeftButton, {}, inGraph({80, 80}));
        type("Dov <b>Marsh (cook)\n");
        noteStep();
        QCOMPARE(scenario().find("dov")->fullName() + scenario().find("dov")->role, "Dov <b>Marshcook");
        drag(nodeOf("dov"), inGraph({300, 80}));
        noteStep();
        drag(nodeOf("dov"), nodeOf("cleo"));
        type("Dov haunts Cleo\n");
        noteStep();
        QTRY_COMPARE(item("title", "card").property("text").toString(), "Dov haunts Cleo");
        click("choice:Plays like", "card");
        type("C");
        noteStep();
        QVERIFY(!isUnexplained("haunts", scenario()));
        drag(pointIn("slider:Cleo feels", 0.5, "card"), pointIn("slider:Cleo feels", 0.1, "card"));
        noteStep();
        QVERIFY(strengthIn(scenario(), "cleo", "dov") < -60);
        click("Secret", "card");
        noteStep();
        click("field:Notes", "card");
        type("Since the fire.\nShe knows.");
        noteStep();
        QCOMPARE(scenario().relationships.back().notes, "Since the fire.\nShe knows.");
        press(Qt::Key_Escape);
        QTest::mouseMove(window(), nodeOf("ann") + QPoint(2, 2));
        QTest::mouseMove(window(), nodeOf("ann") + QPoint(1, 1));
        drag(inGraph(graph().handleOf("ann")), inGraph({80, 500}));
        type("Edda\n");
        noteStep();
        type("owes\n");
        noteStep();
        QVERIFY(joins(scenario().relationships.back(), "ann", "edda"));
        press(Qt::Key_Escape);
        click(nodeOf("bram"));
        press(Qt::Key_Delete);
        noteStep();
        QTRY_COMPARE(shownFrame().figures[1].doing.action, Action::Offstage);
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(scenario() == states.back());
        }
        QVERIFY(!document().isModified());
    }

    void factionsAreFramesThatPeopleAreDraggedIntoAndOutOf()
    {
        Preferences().setShowsDetails(false);
        open(uneasyCouple().scenario);
        for (const char* typed : {"The Watch\nDov, Edda, Finn\n", "the Guild\nbram\n"}) {
            click("addFaction");
            type(typed);
        }
        QCOMPARE(scenario().people.size(), 6U);
        QCOMPARE(scenario().find("bram")->groups, Ids{"guild"});
        const auto inFrame = [&](std::size_t frame) {
            return inGraph(toQt(graph().plan().frames[frame].box.high - Vec2{12, 12}));
        };
        drag(nodeOf("ann"), inFrame(0));
        QCOMPARE(scenario().find("ann")->groups, Ids{"watch"});
        QTest::mouseMove(window(), nodeOf("dov") + QPoint(2, 2));
        QTest::mouseMove(window(), nodeOf("dov"));
        click(inGraph(toQt(graph().plan().crownOf(*picture().indexOf("dov"), 1).centre())));
        QCOMPARE(scenario().groups[0].leader, "dov");
        drag(inGraph(graph().handleOfFrame(0)), inFrame(1));
        QCOMPARE(scenario().groups[0].rivals, Ids{"guild"});
        const Vec2 apart = *scenario().find("dov")->graph - *scenario().find("edda")->graph;
        const Vec2 was = *scenario().find("dov")->graph;
        drag(inFrame(0), inFrame(0) + QPoint(8, 8));
        QVERIFY(scenario().find("dov")->graph != was
                && *scenario().find("dov")->graph - *scenario().find("edda")->graph == apart);
        drag(nodeOf("dov"), inFrame(1));
        QVERIFY(scenario().find("dov")->groups == Ids{"guild"} && scenario().groups[0].leader.empty());
        click(inFrame(0));
        fill("field:Colour", "teal", "card");
        QCOMPARE(picture().find("ann")->colour, 0x008080U);
        click("Delete", "card");
        QVERIFY(scenario().groups.size() == 1 && scenario().find("ann")->groups.empty());
    }

    void aSecretsCardShowsWhoFindsOutAndLightsUp()
    {
        Preferences().setShowsDetails(false);
        open(Sketch().standing("ann", {5, 5}).standing("bo", {15, 5}).standing("cy", {25, 5}).scenario);
        windTo(1);
        click("addSecret");
        type("The ferry was sunk\n");
        QVERIFY(scenario().secrets.empty() && graph().isAsking());
        type("ann sank the ferry\n");
        drag(nodeOf("bo"), inGraph(toQt(graph().plan().cards.at(0).box.centre())));
        QCOMPARE(scenario().secrets.at(0).knownTo, Ids{"bo"});
        document().change([](Scenario& world) {
            world.rules = {"rule blabs", "when ?It is a secret of @ann", "delay 3s", "then @cy concludes ?It",
                           "tell \"It is out.\""};
        });
        workspace().sendHeldEdit();
        windTo(8);
        QTRY_COMPARE(picture().cards.at(0).foundOut, std::vector{*picture().indexOf("cy")});
        QVERIFY(picture().cards[0].isLit);
        click(inGraph(toQt(graph().plan().cards[0].box.centre())));
        QTRY_COMPARE(item("Stories", "card").property("text").toString(), "Has caused 1 story");
        click("Stories", "card");
        click("It is out.", "card");
        QCOMPARE(selection().story(), 1U);
        windTo(2);
        selection().clear();
        QTRY_VERIFY(picture().cards[0].foundOut.empty() && !picture().cards[0].isLit);
    }

    void aNoteIsFoundAndChangesNoRunNorShowsToAPlayer()
    {
        Preferences().setShowsDetails(false);
        open(uneasyCouple().scenario);
        windTo(5);
        windTo(2);
        click("addNote");
        std::ignore = item("field:Note");
        type("Act two:\nthe heron returns");
        press(Qt::Key_Escape);
        selection().clear();
        QCOMPARE(scenario().stickyNotes.at(0).text, "Act two:\nthe heron returns");
        press(Qt::CTRL | Qt::Key_K);
        type("heron\n");
        QTRY_VERIFY(selection().item() == (GraphItem{GraphItem::Sort::Note, 0}));
        QCOMPARE(playback().end(), 5);
        VERIFY_CONTAINS(graphFile(graph().sheet(), ".svg"), "the heron returns");
        QVERIFY(graphFile(graph().sheet(), ".pdf").starts_with("%PDF"));
        workspace().play()->playAs("ann", true);
        settle();
        QVERIFY(graph().sheet().picture.cards.empty());
    }

    void aStrayLetterChangesNothingAndAListTakesWholeWords()
    {
        open(uneasyCouple().scenario);
        windTo(1);
        click(nodeOf("ann"));
        const Scenario before = scenario();
        type("abcdefghijklmnopqrstuvwxyz.,");
        settle();
        QVERIFY(scenario() == before && playback().time() == 1 && playback().speed() == 1 && workspace().showsNow());
        click("choice:Pronouns");
        type("She");
        QCOMPARE(scenario().find("ann")->pronouns, Pronouns::She);
    }

    void randomEditsAreAllUndoneToTheSameBytes()
    {
        const Scenario village = example("village");
        QVERIFY(holdsForRandom(30, [&](Random random) {
            Document document;
            document.reset(village, {});
            for (int i = 0; i < 60; ++i) {
                if (random.chance(0.2F))
                    random.chance(0.6F) ? document.undo() : document.redo();
                else
                    document.change([&](Scenario& scenario) { editAtRandom(scenario, random); },
                                    random.chance(0.5F) ? "drag" : "");
            }
            while (document.canRedo())
                document.redo();
            const std::string edited = scenarioText(document.scenario());
            while (document.canUndo())
                document.undo();
            const bool isAsItWas = scenarioText(document.scenario()) == scenarioText(village) && !document.isModified();
            while (document.canRedo())
                document.redo();
            return isAsItWas && scenarioText(document.scenario()) == edited;
        }));
    }

    void anUndoInMidDragDoesNoHarm()
    {
        open(uneasyCouple().scenario);
        const Scenario before = scenario();
        QTest::mouseDClick(window(), Qt::LeftButton, {}, inGraph({60, 60}));
        type("Dov\n");
        drag(nodeOf("dov"), nodeOf("cleo"), [&] { press(Qt::CTRL | Qt::Key_Z); });
        QVERIFY(scenario() == before);
        click(nodeOf("ann"));
        drag(pointIn("slider:Stress", 0.04), pointIn("slider:Stress", 0.9), [&] { press(Qt::CTRL | Qt::Key_Z); });
        VERIFY_BETWEEN(*scenario().people[0].stress, 80, 100);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(scenario() == before);
    }

    void manyAreSelectedEditedCopiedAndPasted()
    {
        open(uneasyCouple().scenario);
        drag(inGraph({4, 4}), inGraph({item("graph").width() - 4, item("graph").height() - 4}));
        QCOMPARE(selection().headcount(), 3);
        click(pointIn("slider:Temper", 0.99));
        QVERIFY(std::ranges::all_of(scenario().people,
                                    [](const Person& person) { return person.traits.at("temper") == 100; }));
        click(nodeOf("cleo"), Qt::ShiftModifier);
        press(Qt::CTRL | Qt::Key_C);
        press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(selection().people(), (Ids{"ann2", "bram2"}));
        QVERIFY(joins(scenario().relationships.back(), "ann2", "bram2"));
        press(Qt::CTRL | Qt::Key_D);
        QGuiApplication::clipboard()->setText("Dov Marsh\nEdda\n");
        press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(scenario().people.size(), 9U);
        QTRY_COMPARE(shownFrame().figures.size(), 9U);
    }

    void tidyLeavesPinnedPeopleAndTheRunAlone()
    {
        open(example("village"));
        windTo(30);
        windTo(10);
        drag(nodeOf("ann"), inGraph({30, 30}));
        drag(nodeOf("bram"), inGraph({90, 30}));
        click(nodeOf("ann"));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        const Scenario before = scenario();
        chooseInMenu("Tidy");
        QTRY_VERIFY(scenario().find("bram")->graph != before.find("bram")->graph);
        QCOMPARE(scenario().find("ann")->graph, before.find("ann")->graph);
        settle();
        QCOMPARE(playback().end(), 30);
    }

    void kindsAreFilteredAndTheCentralLoomLarge()
    {
        open(uneasyCouple().scenario);
        chooseInMenu("Only some ties");
        click("partner");
        QTRY_COMPARE(picture().edges.size(), 1U);
        chooseInMenu("goBetweens");
        QTRY_VERIFY(picture().find("bram")->size > 2 * picture().find("ann")->size);
    }

    void annIsGivenABeliefAndSeesTheGraphHerWay()
    {
        using enum ShownTie::Status;
        open(uneasyCouple().standing("dov", {50, 5}).secret("cleo", "affair", "dov").scenario);
        click(nodeOf("ann"));
        chooseInMenu("asSeen");
        QTRY_COMPARE(statuses(), (std::multiset{Plain, Plain, Unknown}));
        drag(nodeOf("bram"), nodeOf("dov"));
        click("Add it", "card");
        QVERIFY(scenario().beliefs.empty()); // Under Now, it happens in the run.
        QTRY_COMPARE(statuses(), (std::multiset{Plain, Plain, False, Unknown}));
    }

    void whatAStoryChangedIsEditedOnlyInTheRunUntilItIsKept()
    {
        open(uneasyCouple()
                 .rules(
                     "rule r\nwhen partner(@ann, B)\nthen temper(B) = 33\nunlink partner(@ann, B)\nlink rival(@ann, B)")
                 .scenario);
        windTo(2);
        QCOMPARE(statuses(), (std::multiset{ShownTie::Status::Plain, ShownTie::Status::New, ShownTie::Status::Ended}));
        QVERIFY(picture().edges.front().tie.kind == "rival");
        click(nodeOf("bram"));
        QTRY_COMPARE(item("slider:Temper").property("value").toInt(), 33);
        click(pointIn("slider:Temper", 0.99));
        settle();
        QVERIFY(!document().isModified());
        press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(item("slider:Temper").property("value").toInt(), 33);
        click("Keep:Temper");
        QCOMPARE(scenario().find("bram")->traits.at("temper"), 33);
        selection().choosePair("ann", "bram");
        click("Keep in my world");
        click("Keep it ended");
        chooseInMenu("asWritten");
        QCOMPARE(statuses(), (std::multiset{ShownTie::Status::Plain, ShownTie::Status::Plain}));
        QCOMPARE(picture().edges.back().tie.kind, "rival");
    }

    void theInspectorReachesTheRestOfTheFormat()
    {
        open(uneasyCouple().scenario);
        fill("field:Name", "Three <i>of them");
        click("For researchers and programmers");
        fill("field:Extras", "1,200");
        fill("field:Sight", "7,5");
        fill("field:Earshot", "far");
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "Earshot takes a number from 0 to 10000");
        fill("field:Extras", "200000");
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "over the limit of 200,000 beings");
        click("Dismiss");
        QCOMPARE(std::tuple(scenario().title, scenario().crowd.extras, scenario().society.sight),
                 std::tuple("Three <i>of them", 1200U, 7.5F));
        fill("field:Extras", "0");
        click("Backstory: events");
        click("Add a past event");
        fill("choice:By", "cleo");
        fill("choice:To", "Bram");
        fill("choice:Seen by", "ANN");
        click("Add it");
        QCOMPARE(scenario().history, (SharedList<PastEvent>{{"theft", "cleo", "bram", {}, {}, {"ann"}}}));

        press(Qt::CTRL | Qt::Key_K);
        type("cle\n");
        QTRY_COMPARE(selection().person(), "cleo");
        click("Home and traits");
        fill("field:New trait", "Greed");
        click("Body");
        fill("field:Size", "2");
        click("Names");
        fill("field:Id", "ann");
        VERIFY_CONTAINS(workspace().notice()->text().toStdString(), "already the id");
        fill("field:Id", "thief");
        QCOMPARE(scenario().history.front().actor, "thief");
        QCOMPARE(std::pair(scenario().find("thief")->traits.at("greed"), *scenario().find("thief")->body.size),
                 std::pair(50.0F, 2.0F));
    }

    void theGraphIsWorkedByKeysAlone()
    {
        open(Sketch().scenario);
        for (const char* name : {"Ann\n", "Bram\n"}) {
            press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
            std::ignore = item("answer");
            type(name);
        }
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down})
            press(Qt::SHIFT | key);
        press(Qt::CTRL | Qt::Key_L);
        std::ignore = item("answer");
        type("owes\n");
        QVERIFY(scenario().relationships.size() == 1 && joins(scenario().relationships[0], "ann", "bram"));
    }
};

const Suite<GraphTest, QApplication> suite;

} // namespace graphTest

#include "GraphTest.moc"
