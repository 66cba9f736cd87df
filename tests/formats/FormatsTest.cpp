#include "formats/catalogue/CastFormats.h"
#include "formats/maps/GridMap.h"
#include "formats/runs/PointerTrack.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/syntax/Table.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace formatsTest {

using namespace hearsay;
using namespace hearsay::test;

const std::string frozenSample = PROJECT_ROOT "/tests/formats/samples/version-1.hearsay";

auto parsed(const auto& parse, const std::string& text)
{
    Diagnostics diagnostics;
    return parse(text, "f", diagnostics);
}

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWholeAndSavesWithOnlyItsVersionChanged()
    {
        Diagnostics diagnostics;
        const Scenario scenario = loadScenario(frozenSample, diagnostics);
        QCOMPARE(scenarioText(scenario), asCurrentVersion(readText(frozenSample)));
        QCOMPARE(diagnostics.warnings().size(), 2U);
        Simulation run(setupOf(scenario));
        play(run, 1);
        QCOMPARE(storiesOf(run), Texts{"007 owes Zoë Hart."});
    }

    void versionTwoOpensWholeAndSavesToTheSameBytes()
    {
        const std::string path = PROJECT_ROOT "/tests/formats/samples/version-2.hearsay";
        Diagnostics diagnostics;
        const Scenario scenario = loadScenario(path, diagnostics);
        QCOMPARE(scenarioText(scenario), asCurrentVersion(readText(path)));
        QCOMPARE(diagnostics.warnings().size(), 2U);
        Simulation run(setupOf(scenario));
        play(run, 1);
        QCOMPARE(storiesOf(run), Texts{"007 owes Captain Zoë Hart."});
    }

    void aWorldOpensWholeAndSavesToTheSameBytes()
    {
        const std::string path = PROJECT_ROOT "/tests/formats/samples/version-2-world.hearsay";
        Diagnostics diagnostics;
        const Scenario scenario = loadScenario(path, diagnostics);
        QCOMPARE(scenarioText(scenario), asCurrentVersion(readText(path)));
        QVERIFY(diagnostics.warnings().empty());
        QVERIFY(scenario.stage->places[0].isRoom() && scenario.things.size() == 2 && scenario.clock->start == 18 * 60
                && scenario.schedule.size() == 1);
    }

    void versionOneKeepsItsOwnWordsAndGetsAgesUnlessTheyWereRescaled()
    {
        const auto withAges = [](const std::string& first, const std::string& second) {
            return parsed(parseScenario,
                          R"({"format": "hearsay-scenario", "version": 1, "people": [{"id": "a", "traits": {"age": )"
                              + first + R"(}}, {"id": "b", "traits": {"age": )" + second
                              + R"(}}], "relationships": [{"from": "a", "to": "b", "kind": "parent"}]})");
        };
        QCOMPARE(withAges("9", "40").people[0].age, 9.0F);
        QVERIFY(!withAges("0", "100").people[0].age);
        const Scenario saved = parsed(parseScenario, scenarioText(withAges("9", "40")));
        QVERIFY(!saved.isOneWay("parent") && !saved.countsAs("parent", "family"));
    }

    void anUnknownKeyGetsTheNearestKnownOne()
    {
        Diagnostics diagnostics;
        std::ignore = parseScenario(
            R"({"format": "hearsay-scenario", "version": 1, "people": [{"id": "a", "stres": 1}]})", "f", diagnostics);
        QCOMPARE(
            textOf(diagnostics.warnings()),
            R"(f: people[0].stres: warning: "stres" is not a known key, and has no effect. Did you mean "stress"?)");
    }

    void badScenarios_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        const QString pair = R"("people": [{"id": "ann"}, {"id": "bram"}], "relationships": )";
        QTest::newRow("syntax") << "\n\n\"seed\": 1,," << "f:3: this is not valid JSON";
        QTest::newRow("type") << R"("people": [{"id": "a", "stress": "high"}])"
                              << R"(f: people[0].stress: expected a number, not the text "high")";
        QTest::newRow("range") << R"("people": [{"id": "a", "traits": {"wit": 101}}])"
                               << "people[0].traits.wit: 101 is out of range";
        QTest::newRow("choice") << R"("crowd": {"steering": "tipsey"})" << R"(Did you mean "tipsy"?)";
        QTest::newRow("twins") << R"("people": [{"id": "a"}, {"id": "a"}])" << "is already the id of people[0]";
        QTest::newRow("extra") << R"("people": [{"id": "extra-2"}])" << "kept for an extra";
        QTest::newRow("stranger") << pair + R"([{"from": "ann", "to": "brma", "kind": "k"}])"
                                  << R"(relationships[0].to: nobody has the id "brma". Did you mean "bram"?)";
        QTest::newRow("strengths")
            << pair
                   + R"([{"from": "ann", "to": "bram", "kind": "j", "strength": 5}, {"from": "bram", "to": "ann", "kind": "k", "strength": 6}])"
            << "relationships[1].strength: from \"bram\" to \"ann\" it is 6 here but 5 in relationships[0]";
        QTest::newRow("crowd") << R"("crowd": {"extras": 200001})" << "limit of 200,000 beings";
        QTest::newRow("stage") << R"("stage": {"width": 1001})" << "limit of 1,000 m a side";
        QTest::newRow("depth") << "\"x\": " + QString(99, '[') + QString(99, ']') << "limit of 64 levels";
    }

    void badScenarios()
    {
        QFETCH(QString, fields);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorFrom([&] {
                            parsed(parseScenario,
                                   R"({"format": "hearsay-scenario", "version": 1, )" + fields.toStdString() + '}');
                        }),
                        message.toStdString());
    }

    void aDamagedScenarioIsRefusedOrRuns()
    {
        const std::string whole = readText(frozenSample);
        int survivors = 0;
        QVERIFY(holdsForRandom(400, [&](Random random) {
            std::string text = whole;
            const std::size_t at = random.below(text.size());
            text[at] = random.oneOf(std::string_view("0189-e\"[]{}, az"));
            const std::string error = errorFrom([&] {
                Simulation run(setupOf(parsed(parseScenario, text)));
                play(run, 1);
                ++survivors;
            });
            return error.empty() || error.starts_with("f:") || error.starts_with("sketch:");
        }));
        VERIFY_BETWEEN(survivors, 20, 380);
    }

    void aBadTrackNamesTheLineAndTheCause()
    {
        VERIFY_CONTAINS(errorFrom([] { parsed(parsePointerTrack, "t,x,y\n5,1,1\n4,1,1"); }), "f:3: the time goes back");
        VERIFY_CONTAINS(errorFrom([] { parsed(parsePointerTrack, "t,x,y\n5,1,"); }), "f:2: only one of");
    }

    void anEmptyRowOfATrackTakesThePointerAway()
    {
        const std::vector<TimedInput> track = parsed(parsePointerTrack, "Y;X;T\n2,5;1;0\n;;3");
        QCOMPARE(std::get<PointerMove>(track[0].input).to, (Vec2{1, 2.5F}));
        QCOMPARE(std::get<PointerMove>(track[1].input).to, std::nullopt);
        QCOMPARE(track[1].t, 3);
    }

    void aNameNeverBecomesAFormula()
    {
        QCOMPARE(csvCell("=1+1"), "'=1+1");
        QCOMPARE(csvCell("-7"), "-7");
        QCOMPARE(csvCell("a, \"b\""), R"("a, ""b""")");
    }

    void aMapsBoxesCoverExactlyItsBlockedCells()
    {
        QVERIFY(holdsForRandom(30, [](Random random) {
            std::string cells;
            for (int i = 0; i < 12 * 9; ++i)
                cells.append(1, random.oneOf(std::string_view("..@@T"))).append(i % 12 == 11 ? "\n" : "");
            const Stage stage = *parsed(parseGridMap, "type octile\nheight 9\nwidth 12\nmap\n" + cells).stage;
            bool isExact = true;
            const Grid grid({11.5F, 8.5F}, 1);
            grid.forCellsIn({{}, stage.extent()}, [&](int column, int row) {
                const auto covers = [&](const Obstacle& obstacle) {
                    return encloses(obstacle.outline, grid.centreOf(column, row));
                };
                isExact =
                    isExact
                    && std::ranges::count_if(stage.obstacles, covers) == (cells[13 * row + column] == '.' ? 0 : 1);
            });
            return isExact;
        }));
        VERIFY_CONTAINS(errorFrom([] { parsed(parseGridMap, "height 90000\nwidth 9\nmap\n"); }),
                        "f:1: 90000 is over the limit");
    }
};

const Suite<FormatsTest> suite;

} // namespace formatsTest

#include "FormatsTest.moc"
