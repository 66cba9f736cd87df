#include "formats/scenarios/ScenarioFile.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"
#include "views/Driver.h"

#include <QClipboard>

namespace graphTest {

using namespace hearsay;
using namespace hearsay::test;

/// Authoring a cast in the graph and the inspector.
class GraphTest : public Driver {
    Q_OBJECT

    const GraphPicture& picture() { return item("graph").property("content").value<GraphContent*>()->picture(); }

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
        GraphView& graph = item<GraphView>("graph");
        graph.addPerson();
        graph.finishNaming("Una, Vera");
        settle();
        const GraphPicture& picture = graph.property("content").value<GraphContent*>()->picture();
        const Outline spots = picture.spotsIn(graph.camera());
        for (const GraphPicture::Edge& edge : picture.edges) {
            const GraphPicture::Course course = picture.courseOf(edge, graph.camera(), spots);
            for (std::size_t i = 0; i < 50 * spots.size(); ++i) {
                const std::size_t third = i / 50;
                QVERIFY2(third == edge.from || third == edge.to
                             || !isWithin(toVec2(course.pointAt(static_cast<qreal>(i % 50) / 49)), spots[third],
                                          static_cast<float>(GraphPicture::usualRadius(graph.camera()))),
                         picture.nodes[third].id.c_str());
            }
        }
        QVERIFY(boundsOf(spots).size().x > 0.75 * graph.width() && boundsOf(spots).size().y > 0.7 * graph.height());
        QVERIFY(!picture.regions.empty());
    }

    void eachEditOfTheGraphIsOneUndoStep()
    {
        open(uneasyCouple().scenario);
        std::vector<Scenario> states{scenario()};
        const auto noteStep = [&] {
            QVERIFY(scenario() != states.back());
            states.push_back(scenario());
        };
        QTest::mouseDClick(window(), Qt::LeftButton, {}, inGraph({60, 60}));
        type("Dov <b>Marsh\n");
        noteStep();
        QCOMPARE(scenario().find("dov")->fullName(), "Dov <b>Marsh");
        drag(nodeOf("dov"), inGraph({300, 60}));
        noteStep();
        drag(nodeOf("dov"), nodeOf("cleo"));
        noteStep();
        QTRY_COMPARE(playback().frame()->cast->ties.size(), 3U);
        fill("choice:Kind", "rival", "tieCard");
        noteStep();
        QTRY_COMPARE(playback().frame()->cast->ties.back().kind, "rival");
        drag(pointIn("slider:Cleo feels", 0.5, "tieCard"), pointIn("slider:Cleo feels", 0.1, "tieCard"));
        noteStep();
        QTRY_VERIFY(playback().frame()->cast->ties.back().strength < -60);
        click("Secret", "tieCard");
        noteStep();
        press(Qt::Key_Escape);
        QTest::mouseMove(window(), nodeOf("ann") + QPoint(2, 2));
        QTest::mouseMove(window(), nodeOf("ann") + QPoint(1, 1));
        drag(inGraph(item<GraphView>("graph").handleOf("ann")), inGraph({60, 400}));
        type("Edda\n");
        noteStep();
        QVERIFY(joins(scenario().relationships.back(), "ann", "edda"));
        press(Qt::Key_Escape);
        click(nodeOf("bram"));
        press(Qt::Key_Delete);
        noteStep();
        QTRY_COMPARE(playback().frame()->figures[1].doing.action, Action::Offstage);
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(scenario() == states.back());
        }
        QVERIFY(!document().isModified());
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
        QTRY_COMPARE(playback().frame()->figures.size(), 9U);
    }

    void tidyLeavesPinnedPeopleAndTheRunAlone()
    {
        open(example("village"));
        windTo(30);
        windTo(10);
        drag(nodeOf("ann"), inGraph({30, 30}));
        drag(nodeOf("bram"), inGraph({90, 30}));
        click(nodeOf("ann"));
        press(Qt::Key_P);
        const Scenario before = scenario();
        click("Tidy");
        QTRY_VERIFY(scenario().find("bram")->graph != before.find("bram")->graph);
        QCOMPARE(scenario().find("ann")->graph, before.find("ann")->graph);
        settle();
        QCOMPARE(playback().end(), 30);
    }

    void kindsAreFilteredAndTheCentralLoomLarge()
    {
        open(uneasyCouple().scenario);
        click("partner");
        QCOMPARE(picture().edges.size(), 1U);
        click("Centrality");
        QTRY_VERIFY(picture().find("bram")->size > 2 * picture().find("ann")->size);
    }

    void annIsGivenABeliefAndSeesTheGraphHerWay()
    {
        using enum ShownTie::Status;
        open(uneasyCouple().standing("dov", {50, 5}).secret("cleo", "affair", "dov").scenario);
        click(nodeOf("ann"));
        click("asSeen");
        QTRY_COMPARE(statuses(), (std::multiset{Plain, Plain, Unknown}));
        drag(nodeOf("bram"), nodeOf("dov"));
        click("Add it", "tieCard");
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
        click("Keep in scenario");
        click("Keep it ended");
        click("Start");
        QCOMPARE(statuses(), (std::multiset{ShownTie::Status::Plain, ShownTie::Status::Plain}));
        QCOMPARE(picture().edges.back().tie.kind, "rival");
    }

    void theInspectorReachesTheRestOfTheFormat()
    {
        open(uneasyCouple().scenario);
        fill("field:Name", "Three <i>of them");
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
            std::ignore = item("naming");
            type(name);
        }
        press(Qt::SHIFT | Qt::Key_Left);
        press(Qt::CTRL | Qt::Key_L);
        QVERIFY(scenario().relationships.size() == 1 && joins(scenario().relationships[0], "ann", "bram"));
    }
};

const Suite<GraphTest, QApplication> suite;

} // namespace graphTest

#include "GraphTest.moc"
