#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace repeatedDeedsTest {

using namespace hearsay;
using namespace hearsay::test;

const Json theft{{"kind", "theft"}, {"about", {"vik", "ann"}}};

/// Nobody is in earshot of anybody. Kit trusts Mara and Wyn.
Sketch street(const std::string& options = {}, const std::string& rules = {})
{
    Sketch sketch;
    sketch.standing("vik", {2, 2}).standing("ann", {58, 2}).standing("mara", {2, 28}).standing("wyn", {30, 15});
    sketch.standing("kit", {58, 28}).tie("kit", "friend", "mara", 100).tie("kit", "friend", "wyn", 100);
    return sketch.rules("claim theft(A, B) \"{A} robbed {B}\" interest 50 " + options
                        + "\nrule hears\non @kit learns theft(A, B)\ntell \"News.\"\n" + rules);
}

Player gameOf(const Sketch& sketch)
{
    return Player(scenarioText(sketch.scenario), {{"moves", "host"}});
}

void steal(Player& game, const std::string& witness, std::optional<int> size = {})
{
    Json deed{{"type", "theft"}, {"actor", "vik"}, {"target", "ann"}, {"slyly", true}, {"witnesses", {witness}}};
    if (size)
        deed["size"] = *size;
    game.send(Json{{"do", deed}}.dump());
}

/// How many stories follow.
std::size_t tellKit(Player& game, const std::string& teller)
{
    game.send(Json{{"tell", {{"from", teller}, {"to", "kit"}, {"claim", theft}}}}.dump());
    return game.wait(1).size();
}

float confidenceOf(const Player& game, const std::string& holder)
{
    for (const Json& knower : game.ask(Json{{"who_knows", theft}}.dump())) {
        if (knower["holder"] == holder)
            return knower["confidence"];
    }
    return 0;
}

class RepeatedDeedsTest : public QObject {
    Q_OBJECT

private slots:
    void eachTheftIsNewsOnceInWhateverOrderItIsHeard()
    {
        Player game = gameOf(street());
        steal(game, "wyn");
        steal(game, "mara");
        QCOMPARE(tellKit(game, "mara"), 1U);
        QCOMPARE(tellKit(game, "mara"), 0U);
        game = Player::restored(game.save());
        QCOMPARE(tellKit(game, "wyn"), 1U);
        QCOMPARE(tellKit(game, "wyn"), 0U);
        steal(game, "mara");
        QCOMPARE(tellKit(game, "mara"), 1U);
    }

    void aLieIsNoNewTheft()
    {
        Player game = gameOf(street());
        steal(game, "mara");
        steal(game, "mara");
        QCOMPARE(tellKit(game, "mara"), 1U);
        QCOMPARE(tellKit(game, "wyn"), 0U);
    }

    void aBeliefKnowsWhichTimesItHasHeardOf()
    {
        QVERIFY(holdsForRandom(50, [](Random random) {
            Belief belief;
            std::set<std::uint32_t> heard{2};
            belief.note({2});
            for (int telling = 0; telling < 60; ++telling) {
                const auto nth = static_cast<std::uint32_t>(1 + random.below(70));
                const bool isRecent = nth + 32 >= *heard.rbegin();
                if (belief.isNews({nth}) != (heard.insert(nth).second && isRecent))
                    return false;
                belief.note({nth});
            }
            return true;
        }));
    }

    void aGossipPassesOnEachTheft()
    {
        Sketch sketch = street("lasting");
        sketch.scenario.society.gossip = true;
        Player game = gameOf(sketch);
        game.send(R"({"set": {"who": "mara", "gossip": 100}})");
        game.place({2, 2, 58, 2, 57, 28, 30, 15, 58, 28});
        for (int time = 0; time < 3; ++time) {
            steal(game, "mara");
            QCOMPARE(game.wait(200).size(), 1U);
        }
    }

    void aSizeIsPassedOnAndRulesReadIt()
    {
        Player game = gameOf(street("", "rule big\non @kit learns theft(A, B)\nwhen size of theft(A, B) to @kit > 70\n"
                                        "then do fine(@kit, A) size 100 - size of theft(A, B) to @kit"));
        steal(game, "mara");
        tellKit(game, "mara");
        steal(game, "mara", 90);
        game.send(Json{{"tell", {{"from", "mara"}, {"to", "kit"}, {"claim", theft}}}}.dump());
        const std::vector<Json> events = game.wait(1, "event");
        QCOMPARE(events.size(), 3U);
        COMPARE_JSON(events.front()["size"], 90);
        COMPARE_JSON(events.back()["size"], 10);
        COMPARE_JSON(game.ask(R"({"beliefs": "kit"})")[0]["size"], 90);
        QVERIFY(hearsay_input(game.run(), R"({"do": {"type": "theft", "actor": "vik", "size": 101}})") != 0);
    }

    void aBigTheftIsRememberedLonger()
    {
        const auto confidenceAfter = [](std::optional<int> size) {
            Player game = gameOf(street());
            steal(game, "mara", size);
            game.wait(400);
            return confidenceOf(game, "mara");
        };
        QCOMPARE(confidenceAfter(50), confidenceAfter({}));
        QVERIFY(confidenceAfter(10) + 10 < confidenceAfter({}) && confidenceAfter({}) + 10 < confidenceAfter(100));
    }

    void aClaimIsRememberedAsLongAsItsLineSays()
    {
        Player game = gameOf(street("remembered 2h"));
        steal(game, "mara");
        game.send(R"({"skip": {"seconds": 7180}})");
        QCOMPARE(confidenceOf(game, "mara"), 100);
        game.wait(40);
        QCOMPARE(confidenceOf(game, "mara"), 0);
        QCOMPARE(confidenceOf(game, "vik"), 100);
        VERIFY_CONTAINS(errorFrom([] { std::ignore = street("remembered 0s").begin(); }), "more than no time");
    }

    void aFullMindKeepsWhatItIsToRemember()
    {
        Sketch sketch = street("remembered 2h");
        sketch.scenario.society.tuning.memory.capacity = 2;
        Player game = gameOf(sketch.rules("claim oath(A) \"{A} swore\" lasting"));
        steal(game, "mara");
        for (const char* who : {"ann", "kit", "vik"})
            game.send(Json{{"do", {{"type", "oath"}, {"actor", who}, {"witnesses", {"mara"}}}}}.dump());
        QCOMPARE(confidenceOf(game, "mara"), 100);
        QCOMPARE(game.ask(R"({"beliefs": "mara"})").size(), 3);
    }

    void aGameCanAddAThing()
    {
        Player game = gameOf(street());
        game.send(R"({"add": {"things": [{"id": "ring", "name": "the ring", "owner": "ann"}]}})");
        game.send(R"({"give": {"from": "ann", "to": "kit", "thing": "ring"}})");
        COMPARE_JSON(Player::restored(game.save()).ask(R"({"things": true})")[0]["holder"], "kit");
        QVERIFY(hearsay_input(game.run(), R"({"add": {"things": [{"id": "ring"}]}})") != 0);
    }
};

const Suite<RepeatedDeedsTest> suite;

} // namespace repeatedDeedsTest

#include "RepeatedDeedsTest.moc"
