#include "saves/Saves.h"
#include "builtin/BuiltIn.h"
#include "formats/files/Files.h"
#include "library/Player.h"
#include "numbering/StateHash.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <boost/algorithm/string/replace.hpp>

namespace savesTest {

using namespace hearsay;
using namespace hearsay::test;

const std::string samples = PROJECT_ROOT "/tests/formats/samples/";

Json market()
{
    return Json::parse(readText(PROJECT_ROOT "/tests/library/market.hearsay"));
}

std::string failureOf(const std::string& save, const std::string& patch = {})
{
    try {
        std::ignore = Player::restored(save, patch);
    } catch (const std::runtime_error& failure) {
        return failure.what();
    }
    return {};
}

class SavesTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveGoesOnExactly()
    {
        QVERIFY(holdsForRandom(8, [](Random random) {
            const std::string scenario =
                readText(builtIn::examplePath(random.oneOf(std::array{"village", "office", "manor", "mystery"})));
            const bool isHosted = random.chance(0.5F);
            Player first(scenario, {{"seed", random.below(1000)}, {"moves", isHosted ? "host" : "hearsay"}});
            if (isHosted) {
                first.walk(static_cast<int>(random.below(120)));
            } else {
                first.wait(random.between(0, 200));
                first.send(R"({"lure": {"at": [12, 9]}})");
            }
            first.wait(random.between(0, 3));
            const std::string save = first.save();
            Player second = Player::restored(save);
            bool isSame = second.save() == save;
            for (int frame = 0; frame < 400; ++frame) {
                if (const std::vector<float> xy = first.stride(0.25F); isHosted) {
                    first.place(xy);
                    second.place(xy);
                }
                const std::string key = frame % 2 == 0 ? "story" : "event";
                isSame = isSame && first.wait(0.25, key) == second.wait(0.25, key);
            }
            return isSame && first.save() == second.save();
        }));
    }

    void aWitnessKnowsBetterEvenWhenTheDeedHasSlippedTheirMind()
    {
        Player first(market().dump(), {{"moves", "host"}});
        first.send(R"({"do": {"type": "theft", "actor": "vik", "target": "ann", "witnesses": ["bo"]}})");
        first.wait(3600);
        Player second = Player::restored(first.save());
        for (const Player* player : {&first, &second}) {
            COMPARE_JSON(player->ask(R"({"beliefs": "bo"})"), Json::array());
            player->send(
                R"({"tell": {"from": "vik", "to": "bo", "claim": {"kind": "theft", "about": ["vik", "ann"], "not": true}}})");
            COMPARE_JSON(player->ask(R"({"beliefs": "bo"})"), Json::array());
        }
    }

    void itHoldsNoLog()
    {
        Json scenario = market();
        scenario["rules"] = {"rule nags", "when stress(@ann) >= 0", "again after 1s", "then do nag(@ann, @bo)",
                             "tell \"Again.\""};
        Player player(scenario.dump(), {{"moves", "host"}});
        player.wait(60);
        const std::size_t early = player.save().size();
        QVERIFY(player.wait(1200).size() > 1000);
        VERIFY_BETWEEN(player.save().size(), early * 9 / 10, early * 11 / 10);
    }

    void aPatchKeepsWhatItCanAndSaysWhatItDrops()
    {
        Player player(market().dump(), {{"moves", "host"}, {"seed", 5}});
        player.send(R"({"do": {"type": "theft", "actor": "vik", "target": "ann"}})");
        player.send(R"({"set": {"who": "ann", "temper": 77}})");
        COMPARE_JSON(player.wait(5).size(), 1U);

        Json patch = market();
        patch["people"][2] = {{"id", "zed"}, {"start", {20, 9}}};
        std::swap(patch["people"][0], patch["people"][2]);
        patch["stage"]["places"].erase(0);
        patch.erase("things");
        patch["rules"][3] = "tell \"Hello.\"";
        patch["rules"][8] = "rule sighs";
        Player patched = Player::restored(player.save(), patch.dump());
        COMPARE_JSON(Json(patched.wait(0, "dropped")),
                     Json::parse(R"([{"what": "person", "id": "bo"}, {"what": "thing", "id": "cup"},
            {"what": "place", "id": "well"}, {"what": "rule", "id": "hums"}])"));
        COMPARE_JSON(patched.positions(), std::vector<float>({20, 9, 12, 5, 10, 5}));
        COMPARE_JSON(patched.ask(R"({"person": "ann"})")["traits"]["temper"], 77);
        COMPARE_JSON(patched.ask(R"({"beliefs": "ann"})")[0]["claim"]["kind"], "theft");
        // The mended greeting is not told again, and the fretting that was due still comes.
        const std::vector<Json> told = patched.wait(30);
        COMPARE_JSON(told.size(), 1U);
        QVERIFY(told[0]["rule"] == "frets" && told[0]["id"] == 2 && told[0]["t"] > 20);
        COMPARE_JSON(patched.ask(R"({"why": 2})")[0]["detail"], "before the save");
        QVERIFY(Player::restored(patched.save()).hash() == patched.hash());

        patch["rules"].push_back("rule");
        VERIFY_CONTAINS(failureOf(player.save(), patch.dump()), "scenario");
    }

    void anUnchangedScenarioIsNoPatch()
    {
        const std::string village = readText(builtIn::examplePath("village"));
        Player player(village, {{"seed", 9}});
        player.wait(30);
        COMPARE_JSON(Player::restored(player.save(), village).hash(), player.hash());
    }

    void aDamagedSaveIsRefused()
    {
        const std::string save = Player(market().dump(), {}).save();
        QVERIFY(holdsForRandom(200, [&](Random random) {
            std::string damaged = save;
            char& byte = damaged[random.below(save.size())];
            byte = static_cast<char>(byte ^ static_cast<char>(1 + random.below(255)));
            return failureOf(damaged).starts_with("save: ")
                   && failureOf(save.substr(0, random.below(save.size()))).starts_with("save: ");
        }));
    }

    void aSaveWhoseCastIsNotItsScenariosIsRefused()
    {
        std::string save = readBytes(samples + "version-1-hosted.save");
        boost::replace_all(save, "\004edda", "\004edna");
        save.resize(save.size() - 4);
        QCOMPARE(failureOf(sealed(save)), "save: it is damaged: somebody of its scenario is not in its cast");
    }

    /// Before the packs of the day bear on it, so only a migration or a change to the numbers can move one.
    void eachFrozenSampleRestoresItsWholeState()
    {
        std::string found;
        for (const std::string name : {"1-crowd", "1-hosted", "1-small", "1-own-words", "2"}) {
            Diagnostics diagnostics;
            std::ignore =
                restore(readBytes(samples + "version-" + name + ".save"), {}, diagnostics,
                        [&](const Run& run) { found += QString::number(stateHashOf(run), 16).toStdString() + ' '; });
        }
        QVERIFY2(found == "5d590020f9aa110a 819e24005a159e3f 9a087e4d529c8815 96ad478cba3d9648 ebc25811c14bcef3 ",
                 found.c_str());
    }

    void aSaveOfTheFirstVersionKnowsWhoWasTold()
    {
        Diagnostics diagnostics;
        const Restored restored = restore(readBytes(samples + "version-1-crowd.save"), {}, diagnostics);
        const Society& society = restored.run->society();
        int confirmed = 0;
        for (std::size_t i = 0; i < society.cast().size(); ++i) {
            for (const Belief& belief : society.minds().of(PersonId(i))) {
                confirmed += static_cast<int>(std::ranges::count_if(belief.toldTo, [&](PersonId listener) {
                    const Belief* heard = society.minds().find(listener, belief.claim);
                    return heard != nullptr && std::ranges::count(heard->evidence, PersonId(i), &Evidence::from) > 0;
                }));
            }
        }
        QVERIFY(confirmed > 0);
    }

    void aSaveWithWordsThatAreNowBuiltInGoesOnAsItWould()
    {
        Player player = Player::restored(readBytes(samples + "version-1-own-words.save"));
        COMPARE_JSON(player.ask(R"({"person": "ann"})")["traits"]["age_"], 3);
        Texts told;
        for (const Json& story : player.wait(20))
            told.push_back(story["text"]);
        QCOMPARE(told, (Texts{"Dr Ann Reed thinks that Ann spoiled Bram.",
                              "Dr Ann Reed thinks that Bram spoiled Cleo Marsh.", "Bram thanks Dr Reed."}));
    }

    void aCaseThatWasSavedBeforeThePackWasAPlotCanBeSolved()
    {
        Player player = Player::restored(readBytes(PROJECT_ROOT "/tests/mystery/stored/inquiry.save"));
        const auto knowersOf = [&](const Json& claim) { return player.ask(Json{{"who_knows", claim}}.dump()).size(); };
        QVERIFY(knowersOf({{"kind", "kill"}, {"about", Json::array({"iris", "edmund"})}}) > 0);
        QCOMPARE(knowersOf({{"kind", "plot"}, {"about", Json::array({"iris", "edmund"})}}), 0U);
        QVERIFY(player.ask(R"({"beliefs": "iris"})").dump().find("feign") == std::string::npos);
        player.send(R"({"play": {"who": "reed"}})");
        player.wait(2);
        player.send(R"({"do": {"type": "accuse", "actor": "reed", "target": "iris",
                               "claim": {"kind": "kill", "about": ["iris", "edmund"]}}})");
        const std::vector<Json> told = player.wait(25);
        QVERIFY(std::ranges::any_of(told, [](const Json& story) { return story["rule"] == "the-case-is-closed"; }));
    }

    void theFrozenSamplesOpenAndGoOn()
    {
        for (const std::string name : {"version-1-hosted.save", "version-1-crowd.save"}) {
            Player player = Player::restored(readBytes(samples + name));
            COMPARE_JSON(player.ask(R"({"time": true})")["t"], 240);
            COMPARE_JSON(player.ask(R"({"person": "ann"})")["traits"]["luck"], 42);
            const Json knowers = player.ask(R"({"who_knows": {"kind": "theft", "about": ["gil", "ann"]}})");
            QVERIFY(std::ranges::any_of(knowers, [](const Json& each) { return each["holder"] == "edda"; }));
            const std::vector<Json> told = name.ends_with("crowd.save") ? player.wait(180) : player.walk(180);
            QVERIFY(told.size() > 3 && told[0]["id"] > 10);
        }
    }
};

const Suite<SavesTest, QCoreApplication> suite;

} // namespace savesTest

#include "SavesTest.moc"
