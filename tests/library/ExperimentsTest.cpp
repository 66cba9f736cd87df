#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace experimentsTest {

using namespace hearsay;
using namespace hearsay::test;

using Ids = std::set<std::string>;

const Json theft = {{"kind", "theft"}, {"about", {"x", "y"}}};

/// Twenty who come on stage by degrees, of whom p0 has 19 ties, p1 has 3, and p2 and p3 have 2. Two more are away.
Json star()
{
    Json scenario = {{"format", "hearsay-scenario"},
                     {"version", 3},
                     {"packs", Json::array()},
                     {"stage", {{"width", 200}, {"height", 200}}},
                     {"society", {{"muddle", 0}, {"trust", {{"enemy", 7}}}}},
                     {"rules", {"claim theft(A, B) \"{A} robbed {B}\" interest 80"}}};
    for (const char* id : {"p2", "p3"})
        scenario["relationships"].push_back({{"from", "p1"}, {"to", id}, {"kind", "friend"}});
    for (int i = 0; i < 20; ++i) {
        const std::string id = 'p' + std::to_string(i);
        scenario["people"].push_back(
            {{"id", id}, {"age", i == 19 ? 9 : 30}, {"stress", i}, {"start", {10 * i + 1, 1}}, {"stays", true}});
        if (i > 0)
            scenario["relationships"].push_back({{"from", "p0"}, {"to", id}, {"kind", "friend"}});
    }
    for (const char* id : {"x", "y"})
        scenario["people"].push_back({{"id", id}, {"absent", true}});
    return scenario;
}

Player opened(int seed = 1, const char* moves = "host")
{
    return {star().dump(), {{"seed", seed}, {"moves", moves}, {"record", true}}};
}

Json picked(const Player& player, const std::string& pick)
{
    return player.ask(R"({"pick": )" + pick + '}');
}

Ids whoFit(const Player& player, const std::string& conditions)
{
    return picked(player, Json{{"when", conditions}}.dump()).get<Ids>();
}

void tell(const Player& player, const std::string& from, const std::string& to)
{
    player.send(Json{{"tell", {{"from", from}, {"to", to}, {"claim", theft}}}}.dump());
}

std::string refusalOf(const Player& player, const std::string& input)
try {
    player.send(input);
    return {};
} catch (const std::exception& error) {
    return error.what();
}

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void aPickRanksAndFiltersEvenThoseYetToCome()
    {
        for (const char* moves : {"host", "hearsay"}) {
            const Player player = opened(1, moves);
            const std::string before = player.hash();
            COMPARE_JSON(picked(player, R"({"by": "ties of A", "count": 2})"), Json::array({"p0", "p1"}));
            COMPARE_JSON(picked(player, R"js({"when": "ties of A = 2", "by": "0 - stress(A)"})js"),
                         Json::array({"p2", "p3"}));
            COMPARE_JSON(picked(player, R"js({"when": "friend(A, @p1)", "by": "stress(A)", "share": 0.5})js"),
                         Json::array({"p3", "p2"}));
            QCOMPARE(picked(player, "{}").size(), 20U);
            QCOMPARE(whoFit(player, "absent(A)"), (Ids{"x", "y"}));
            QCOMPARE(player.hash(), before);
        }
    }

    void chanceIsEvenAndALargerPickHoldsASmaller()
    {
        std::map<std::string, int> times;
        for (int seed = 0; seed < 100; ++seed) {
            const Player player = opened(seed);
            const Ids few = picked(player, R"({"count": 3})"), half = picked(player, R"({"share": 0.5})");
            QVERIFY(few.size() == 3 && half.size() == 10 && std::ranges::includes(half, few));
            for (const std::string& id : half)
                ++times[id];
        }
        QCOMPARE(times.size(), 20U);
        QVERIFY(std::ranges::all_of(std::views::values(times), [](int each) { return each > 30 && each < 70; }));
    }

    void twoInputsAtOneTimeDrawApart()
    {
        const Player player = opened();
        player.send(R"({"set": {"who": {"count": 10}, "hot": 100}})");
        player.send(R"({"set": {"who": {"count": 10}, "cold": 100}})");
        QCOMPARE(whoFit(player, "hot(A) > 0").size(), 10U);
        QVERIFY(whoFit(player, "hot(A) > 0") != whoFit(player, "cold(A) > 0"));
    }

    void anInputIsTakenForEachAndRecordedPlainly()
    {
        const Player player = opened(), plain = opened();
        player.send(R"({"tie": {"from": "p0", "to": {"by": "ties of A", "count": 1}, "strength": -9}})");
        player.send(R"js({"do": {"type": "wave", "actor": ["p4", "p5"], "witnesses": {"when": "stress(A) > 18"}}})js");
        player.send(R"js({"remove": {"who": {"when": "stress(A) > 17"}}})js");
        plain.send(R"({"tie": {"from": "p0", "to": "p1", "strength": -9}})");
        plain.send(R"({"do": {"type": "wave", "actor": "p4", "witnesses": ["p19"]}})");
        plain.send(R"({"do": {"type": "wave", "actor": "p5", "witnesses": ["p19"]}})");
        plain.send(R"({"remove": {"who": ["p18", "p19"]}})");
        COMPARE_JSON(player.ask(R"({"recording": true})"), plain.ask(R"({"recording": true})"));
        QCOMPARE(player.ask(R"({"people": true})").size(), 20U);
    }

    void aPickNeverBringsAChildIntoARomance()
    {
        const Player player = opened();
        player.send(R"({"tie": {"from": "p5", "to": {}, "kind": "affair"}})");
        const Ids lovers = whoFit(player, "affair(A, @p5)");
        QVERIFY(lovers.size() == 18 && !lovers.contains("p19"));
        QCOMPARE(player.ask(R"({"ties": "p19"})").size(), 1U);
    }

    void aSlipIsRefusedAndChangesNothing()
    {
        Player player = opened();
        const std::string before = player.hash();
        for (const auto& [input, cause] : {std::pair(R"({"die": {"who": {"cout": 1}}})", R"(Did you mean "count")"),
                                           {R"({"die": {"who": {"count": 1, "share": 0.5}}})", "not both"},
                                           {R"({"die": {"who": {"share": 10}}})", "share"},
                                           {R"js({"die": {"who": {"when": "stress(B) > 3"}}})js", "must speak of A"},
                                           {R"js({"die": {"who": {"by": "strength(A, B)"}}})js", "one sum about A"},
                                           {R"({"die": {"who": ["p1", "nemo"]}})", "nobody has the id"},
                                           {R"({"set": {"who": {"count": 0}, "gossip": 101}})", "gossip"},
                                           {R"({"change": {"society.stifle": 2}})", "stifle"},
                                           {R"({"change": {"society.stifel": 1}})", R"(Did you mean "stifle")"},
                                           {R"({"change": {"society.trust.frend": 1}})", R"(Did you mean "friend")"},
                                           {R"({"change": {"society.contacts": "ties"}})", "cannot change"},
                                           {R"({"change": {"stifle": 1}})", "society.stifle"}})
            VERIFY_CONTAINS(refusalOf(player, input), cause);
        player.send(R"({"die": {"who": {"count": 0}}})");
        QVERIFY(player.wait(0, "warning").empty());
        player.send(R"js({"die": {"who": {"when": "stress(A) > 99"}}})js");
        const std::string warnings = Json(player.wait(0, "warning")).dump();
        VERIFY_CONTAINS(warnings, "picked nobody");
        QCOMPARE(player.hash(), before);
    }

    void aSettingChangesFromThenOnAndNoOtherDoes()
    {
        const Player player = opened();
        const auto effectOn = [](const Player& run, const std::string& stranger) {
            tell(run, "p9", stranger);
            return run.ask(Json{{"beliefs", stranger}}.dump())[0]["confidence"].get<int>();
        };
        QCOMPARE(effectOn(player, "p10"), 18);
        player.send(R"({"change": {"society": {"trust.stranger": 60}}})");
        QCOMPARE(effectOn(player, "p11"), 60);
        QCOMPARE(effectOn(Player::restored(player.save()), "p12"), 60);
        COMPARE_JSON(player.ask(R"({"recording": true})")["inputs"][1]["edit"][0]["value"]["trust"],
                     Json({{"enemy", 7}, {"stranger", 60}}));
        player.send(R"({"change": {"society.trust.stranger": null}})");
        QCOMPARE(effectOn(player, "p12"), 18);
    }

    void adoptionsTraceEachChainAndOutlastForgetting()
    {
        Player player = opened();
        player.send(R"({"change": {"society.trust.stranger": 60}})");
        player.send(Json{{"believe", {{"holder", "p9"}, {"claim", theft}}}}.dump());
        player.wait(1);
        for (const auto& [from, to] : {std::pair("p9", "p8"), {"p8", "p7"}, {"p9", "p7"}, {"p15", "p14"}})
            tell(player, from, to);
        const Json wanted = Json::parse(R"([{"claim": {"kind": "theft", "about": ["x", "y"]},
            "holder": ["p9", "p8", "p14", "p7"], "t": [0, 1, 1, 1], "how": ["imagined", "heard", "heard", "heard"],
            "from": [null, "p9", "p15", "p8"], "depth": [0, 1, 1, 2], "root": ["p9", "p9", "p15", "p9"]}])");
        COMPARE_JSON(player.ask(R"({"adoptions": true})"), wanted);
        COMPARE_JSON(Player::restored(player.save()).ask(R"({"adoptions": true})"), wanted);
        player.send(Json{{"believe", {{"holder", "p8"}, {"claim", theft}, {"confidence", 0}}}}.dump());
        COMPARE_JSON(player.ask(R"({"adoptions": true})"), wanted);
    }
};

const Suite<ExperimentsTest> suite;

} // namespace experimentsTest

#include "ExperimentsTest.moc"
