#include "formats/catalogue/CastFormats.h"
#include "formats/files/Files.h"
#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Suite.h"

#include <algorithm>

namespace worldsTest {

using namespace hearsay;
using namespace hearsay::test;

Simulation played(Scenario scenario, std::uint64_t seed, Seconds length)
{
    scenario.seed = seed;
    Simulation run(setupOf(std::move(scenario)));
    play(run, length);
    return run;
}

std::string allTold(const Simulation& run)
{
    std::string all;
    for (const std::string& text : storiesOf(run))
        all += text + '\n';
    return all;
}

/// Five friends, with the built-in packs and nothing made up.
Sketch circle()
{
    Sketch sketch(30, 20);
    const Texts ids{"ann", "bo", "cy", "di", "ed"};
    for (std::size_t i = 0; i < ids.size(); ++i) {
        sketch.with({.id = ids[i], .age = 30});
        for (std::size_t k = 0; i >= 2 && k < i; ++k)
            sketch.scenario.relationships.push_back({ids[i], ids[k], "friend", 20, 20});
    }
    sketch.scenario.packs = Scenario().packs;
    sketch.scenario.society.tuning.invent = 0;
    return sketch;
}

class WorldsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindHasTwoPlotsThatSayItInTheAuthorsWords()
    {
        for (const std::string kind : {"serves", "owes", "protects", "teaches", "informs", "controls", "threatens",
                                       "fears", "admires", "distrusts"}) {
            Sketch sketch = circle().tie("ann", "own", "bo", 0);
            sketch.scenario.kinds["own"] = {.is = kind, .wording = "{A} quibs {B}"};
            std::set<std::string> plots;
            for (const std::uint64_t seed : {1, 2, 3}) {
                const Simulation run = played(sketch.scenario, seed, 900);
                for (const Story& story : run.stories().entries()) {
                    if (story.text.starts_with("Ann quibs Bo"))
                        plots.insert(story.plot);
                }
            }
            QVERIFY2(plots.size() >= 2, kind.c_str());
        }
    }

    void aSecretIsKnownOnlyToThoseNamedAndHasALife()
    {
        Sketch sketch = circle();
        sketch.scenario.secrets.push_back({"ferry", "{A} sank the ferry", {"ann"}, {"bo"}});
        sketch.scenario.secrets.push_back({"well", "{A} fouled the well", {"cy"}, {"di"}, {}, true});
        const Player player(scenarioText(sketch.scenario), Json::object());
        const auto knowers = [&](const char* kind, const char* about) {
            std::string found;
            for (const Json& each : player.ask(Json{{"who_knows", {{"kind", kind}, {"about", {about}}}}}.dump()))
                found += each["holder"].get<std::string>() + ' ';
            return QString::fromStdString(found);
        };
        QCOMPARE(knowers("ferry", "ann"), "ann bo ");
        QCOMPARE(knowers("well", "cy"), "di ");
        const std::string told = allTold(played(sketch.scenario, 1, 600));
        VERIFY_CONTAINS(told, "Ann sank the ferry");
        VERIFY_CONTAINS(told, "Cy fouled the well. It is not so");
    }

    void aSheetGivesSecretsGroupsAndFittingFeelings()
    {
        const ImportOf import(std::vector<std::pair<std::string, std::string>>{
            {"people.csv", "Name,Age,Pronouns,Faction,Secret\nAnn,40,she,Crown,Poisoned the king.\n"
                           "Bo,30,he,Guild,He is a forger\nCy,30,,Guild,\n"},
            {"ties.csv", "Source,Target,Kind\nBo,Ann,plots against\nCy,Bo,apprentice to\n"}});
        const Scenario& world = import.scenario;
        QCOMPARE(world.secrets.size(), 2U);
        QCOMPARE(world.secrets[0].text + '|' + world.secrets[1].text, "{A} poisoned the king|{A} is a forger");
        QCOMPARE(world.groups.size(), 2U);
        QVERIFY(world.relationships[0].strength.value() < 0);
        QVERIFY(world.kinds.at("apprentice to").is == "teaches" && world.kinds.at("apprentice to").reversed);
        QCOMPARE(world.society.tuning.invent, 30);
    }

    void whatIsFixedStaysEvenAgainstARule()
    {
        for (const bool isFixed : {false, true}) {
            Sketch sketch = Sketch().with({.id = "ann"}).with({.id = "bo", .fixed = isFixed}).with({.id = "cy"});
            sketch.scenario.relationships.push_back({.from = "ann", .to = "cy", .kind = "owes", .fixed = isFixed});
            sketch.rules("rule a\nwhen owes(A, B)\nthen unlink owes(A, B)\ntell \"Paid.\"\n"
                         "rule b\nwhen stress(@bo) >= 0\nthen @bo dies\ntell \"Dead.\"");
            QCOMPARE(sketch.play(2).stories().size(), isFixed ? 0U : 2U);
        }
    }

    void withNothingInventedStrangersHaveNoStoriesAndThePaceSpacesTheRest()
    {
        Sketch strangers = circle();
        strangers.scenario.relationships = {};
        QCOMPARE(allTold(played(strangers.scenario, 1, 900)), "");
        Scenario court = example("court");
        court.society.tuning.pace = 0;
        const std::size_t quiet = played(court, 1, 900).stories().size();
        court.society.tuning.pace = 100;
        QVERIFY(quiet > 0 && played(court, 1, 900).stories().size() > 2 * quiet);
    }

    void aLineCanBeRewordedAndAPlotSwitchedOff()
    {
        Scenario court = example("court");
        const Story first = played(court, 1, 60).stories()[0];
        court.rewordings[first.line] = "Something stirs over {money}.";
        court.words["money"] = "salt";
        QCOMPARE(played(court, 1, 60).stories()[0].text, "Something stirs over salt.");
        court.rulesOff.push_back(first.plot);
        const Simulation run = played(court, 1, 900);
        QVERIFY(run.stories().size() > 10);
        QCOMPARE(std::ranges::count(run.stories().entries(), first.plot, &Story::plot), 0);
    }

    void everySettingPlaysEveryPackWithNoBlankLeft()
    {
        for (const std::string_view setting : settingNames) {
            Scenario ship = example("starship");
            ship.setting = setting;
            ship.society.tuning.invent = 100;
            const std::string told = allTold(played(ship, setting.size(), 1800));
            QVERIFY(told.size() > 5000);
            for (const char* flaw : {"{", "  ", " .", " ,"})
                QCOMPARE(QString::fromStdString(told.substr(std::min(told.find(flaw), told.size()), 80)), "");
        }
    }

    void aGameChangesWhoBelongsAndReadsStandings()
    {
        Sketch sketch = Sketch().with({.id = "ann", .groups = {"guild"}}).with({.id = "bo"});
        sketch.scenario.groups = {{.id = "guild", .leader = "ann", .rivals = {"watch"}}, {.id = "watch"}};
        sketch.rules("rule a\nwhen member(A, G)\nA leads G\nstanding of A with G > 70\ntell \"{A} has {G} in hand.\"");
        Player player(scenarioText(sketch.scenario), Json::object());
        const Json standing = player.ask(R"({"standing": "ann"})");
        QVERIFY(standing["guild"] > 0 && standing["watch"] < 0);
        player.send(R"({"member": {"who": "bo", "group": "watch"}})");
        player.send(R"({"member": {"who": "bo", "group": "watch", "leads": true, "standing": 90}})");
        player.send(R"({"member": {"who": "ann", "group": "guild", "holds": false}})");
        const std::vector<Json> told = player.wait(2);
        COMPARE_JSON(told.back()["text"], "Bo has the watch in hand.");
        COMPARE_JSON(Player::restored(player.save()).ask(R"({"groups": true})"), Json::parse(R"([
            {"id": "guild", "name": "guild", "leader": null, "members": [], "rivals": ["watch"], "allies": []},
            {"id": "watch", "name": "watch", "leader": "bo", "members": ["bo"], "rivals": ["guild"], "allies": []}])"));
    }

    void theFrozenSampleOpensWholeAndGoesOn()
    {
        const std::string path = PROJECT_ROOT "/tests/formats/samples/version-3-world.hearsay";
        Diagnostics diagnostics;
        const Scenario scenario = loadScenario(path, diagnostics);
        QCOMPARE(scenarioText(scenario), readText(path));
        QVERIFY(diagnostics.warnings().empty());
        QCOMPARE(allTold(played(scenario, scenario.seed, 10)),
                 "Bo wants salt, or it comes out that Ann sank the ferry.\n");
    }
};

const Suite<WorldsTest> suite;

} // namespace worldsTest

#include "WorldsTest.moc"
