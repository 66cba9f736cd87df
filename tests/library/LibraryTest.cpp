#include "builtin/BuiltIn.h"
#include "formats/files/Files.h"
#include "formats/recordings/Recording.h"
#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace libraryTest {

using namespace hearsay;
using namespace hearsay::test;

const Json hosted{{"moves", "host"}};
const std::string theft = R"({"do": {"type": "theft", "actor": "vik", "target": "ann"}})";

std::string textOfExample(std::string_view name)
{
    return readText(builtIn::examplePath(name));
}

/// Wyn can see Vik. Bo is as near, but behind a wall. Ann is far away.
Json yard()
{
    return Json::parse(readText(PROJECT_ROOT "/tests/library/yard.hearsay"));
}

std::string failureOf(const std::function<void()>& call)
{
    try {
        call();
    } catch (const std::runtime_error& failure) {
        return failure.what();
    }
    return "it did not fail";
}

std::string textsOf(const std::vector<Json>& lines, const std::string& key = "text")
{
    std::string texts;
    for (const Json& line : lines)
        texts += (texts.empty() ? "" : " | ") + line.at(key).get<std::string>();
    return texts;
}

std::vector<Json> of(const std::string& who, std::vector<Json> outputs)
{
    std::erase_if(outputs, [&](const Json& each) { return each["who"] != who; });
    return outputs;
}

class LibraryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] std::string written(const QString& name, const std::string& text) const
    {
        const std::string path = m_folder.filePath(name).toStdString();
        std::ofstream(path, std::ios::binary) << text;
        return path;
    }

    [[nodiscard]] std::string wordingsOf(const std::string& scenario) const
    {
        const std::string path = m_folder.filePath("all.pot").toStdString();
        hearsayWith({"wordings", scenario, path});
        return readText(path);
    }

private slots:
    void withTheCrowdItTellsWhatTheProgramTells()
    {
        Player player(textOfExample("village"), {{"seed", 7}});
        std::string told;
        for (Json& story : player.wait(120)) {
            story.erase("acts");
            for (std::size_t i = 0; story.contains("said") && i < story["said"].size(); ++i)
                story["said"][i].erase("hearers");
            told += story.dump();
        }
        const std::string path = written("told.jsonl", "");
        hearsayWith({"run", builtIn::examplePath("village"), "--seconds", "120", "--seed", "7", "--stories", path});
        std::string printed;
        for (std::ifstream lines(path); lines.peek() == '{'; lines.ignore()) {
            Json story;
            lines >> story;
            printed += story.dump();
        }
        QVERIFY(!told.empty());
        COMPARE_JSON(told, printed);
        COMPARE_JSON(player.ask(R"({"actions": true})").size(), player.positions().size() / 2);
    }

    void aLureDrawsWhomItNames()
    {
        Player player(yard().dump(), {});
        player.send(R"({"lure": {"at": [50, 5], "only": ["vik"]}})");
        player.wait(30);
        VERIFY_BETWEEN(player.positions()[0], 47, 53);
        VERIFY_CONTAINS(failureOf([&] { player.place(player.positions()); }), R"("moves": "host")");
    }

    void theLengthOfAStepChangesNothing()
    {
        Player whole(textOfExample("office"), hosted);
        whole.wait(20);
        for (const int frames : {60, 144, 7}) {
            Player player(textOfExample("office"), hosted);
            for (int frame = 0; frame < 20 * frames; ++frame)
                player.wait(1.0 / frames);
            COMPARE_JSON(player.hash(), whole.hash());
        }
    }

    void aWallHidesATheftUnlessTheGameSaysOtherwise()
    {
        Player player(yard().dump(), hosted);
        player.send(theft);
        const std::vector<Json> told = player.wait(1);
        COMPARE_JSON(textsOf(told), "Wyn saw Vik, with her own eyes.");
        COMPARE_JSON(told[0]["arguments"], Json({{"W", "Wyn"}, {"A", "Vik"}, {"W.their", "her"}}));
        COMPARE_JSON(told[0]["said"][0]["arguments"], Json({{"A", "Vik"}}));
        VERIFY_CONTAINS(textsOf(player.ask(R"({"why": 1})")), "Vik robbed Ann");

        Player sighted(yard().dump(), hosted);
        sighted.send(R"({"do": {"type": "theft", "actor": "vik", "target": "ann", "witnesses": ["bo"]}})");
        COMPARE_JSON(textsOf(sighted.wait(1)), "Bo saw Vik, with their own eyes.");
        COMPARE_JSON(textsOf(sighted.ask(R"({"who_knows": {"kind": "theft", "about": ["vik", "ann"]}})"), "holder"),
                     "vik | ann | bo");
    }

    void anErrandIsCarriedOutOrFailed()
    {
        Player player(yard().dump(), hosted);
        player.send(theft);
        const Json errand = of("wyn", player.wait(1, "errand")).at(0);
        COMPARE_JSON(errand["kind"], "seeks");
        COMPARE_JSON(errand["whom"], "ann");
        COMPARE_JSON(errand["to"], Json({55, 25}));

        Player failing = Player::restored(player.save());
        const Json again = of("wyn", failing.wait(0, "errand")).at(0);
        failing.send(Json({{"fail", {{"errand", again["id"]}}}}).dump());
        COMPARE_JSON(of("wyn", failing.wait(0, "free")).at(0)["errand"], again["id"]);

        player.place({30, 5, 55, 25, 54.2F, 25, 24, 5});
        COMPARE_JSON(textsOf(player.wait(1, "event"), "type"), "meet");
    }

    void strangersTalkOnlyIfTheyLinger()
    {
        const auto meetings = [](float speed) {
            Json scenario = yard();
            for (Json& person : scenario["people"])
                person["stays"] = true;
            Player player(scenario.dump(), hosted);
            std::size_t count = 0;
            for (int frame = 0; frame < 600; ++frame) {
                const float x = 40 + speed * static_cast<float>(std::abs(frame % 100 - 50)) / 10;
                player.place({x, 20, x, 21, 5, 5, 5, 25});
                count += player.wait(0.1, "event").size();
            }
            return count;
        };
        QVERIFY(meetings(0) > 0);
        COMPARE_JSON(meetings(1.5F), 0U);
    }

    void anAnswerCanBeForeseenWithoutAsking()
    {
        Player player(yard().dump(), hosted);
        player.send(theft);
        player.wait(1);
        const std::string before = player.hash();
        COMPARE_JSON(textsOf(player.ask(R"({"would_say": {"from": "wyn", "to": "bo", "about": "vik"}})")),
                     "Vik robbed Ann.");
        COMPARE_JSON(textsOf(player.ask(R"({"would_say": {"from": "bo", "to": "wyn", "about": "vik"}})")),
                     "I know nothing about that.");
        COMPARE_JSON(player.hash(), before);
        player.send(R"({"ask": {"from": "bo", "to": "wyn", "about": "vik"}})");
        COMPARE_JSON(player.wait(3, "event").back()["said"]["text"], "Vik robbed Ann.");
    }

    void aGameChangesTheCast()
    {
        Player player(yard().dump(), hosted);
        player.send(
            R"({"add": {"people": [{"id": "zed", "start": [31, 6]}], "relationships": [{"from": "zed", "to": "ann", "kind": "friend"}]}})");
        player.send(R"({"remove": {"who": "wyn"}})");
        player.send(R"({"set": {"who": "zed", "honesty": 12, "luck": 3}})");
        player.send(R"({"tie": {"from": "zed", "to": "ann", "strength": -40}})");
        player.send(R"({"believe": {"holder": "zed", "claim": {"kind": "theft", "about": ["bo", "ann"]}}})");
        COMPARE_JSON(textsOf(player.ask(R"({"people": true})"), "id"), "vik | ann | bo | zed");
        COMPARE_JSON(player.positions(), std::vector<float>({30, 5, 55, 25, 24, 5, 31, 6}));
        const Json traits = player.ask(R"({"person": "zed"})")["traits"];
        QVERIFY(traits["honesty"] == 12 && traits["luck"] == 3);
        const Json tie = player.ask(R"({"ties": "zed"})").at(0);
        QVERIFY(tie["to"] == "ann" && tie["strength"] == -40 && tie["ties"][0]["kind"] == "friend");
        COMPARE_JSON(textsOf(player.ask(R"({"beliefs": "zed"})")), "Bo robbed Ann");
        player.send(theft);
        VERIFY_CONTAINS(textsOf(player.wait(1)), "zed saw Vik");
        VERIFY_CONTAINS(failureOf([&] { player.send(R"({"set": {"who": "wyn", "stress": 1}})"); }),
                        "nobody has the id");
    }

    void aDeedWithAClaimLineIsExpectedOfAGame()
    {
        Json scenario = yard();
        VERIFY_CONTAINS(textsOf(Player(scenario.dump(), hosted).wait(0, "warning")), "nothing makes the event");
        scenario["rules"].push_back(R"(claim theft(A, B) "{A} robbed {B}")");
        COMPARE_JSON(textsOf(Player(scenario.dump(), hosted).wait(0, "warning")), "");
    }

    void noPackDecidesForThePlayer()
    {
        const auto deedsOfVik = [](bool isPlayed) {
            Player player(textOfExample("village"), {{"seed", 3}});
            player.send(isPlayed ? R"({"play": {"who": "vik"}})" : R"({"play": {}})");
            return std::ranges::count_if(player.wait(900, "event"), [](const Json& event) {
                return event["actor"] == "vik" && event["type"] != "meet" && !event["witnesses"].empty();
            });
        };
        QVERIFY(deedsOfVik(false) > 0);
        QCOMPARE(deedsOfVik(true), 0);
    }

    void aGuardedRuleLeavesThePlayerFree()
    {
        const auto shoutsOfVik = [](const std::string& lastLine) {
            Json scenario = Json::parse(textOfExample("village"));
            scenario["rules"] = {"rule shouts", "when adult(A)", "delay 10s..11s", "then do shout(A)", lastLine};
            Player player(scenario.dump(), {{"seed", 3}});
            player.send(R"({"play": {"who": "vik"}})");
            const auto events = player.wait(30, "event");
            const auto isShout = [](const Json& event) { return event["type"] == "shout"; };
            return std::pair(std::ranges::any_of(events, isShout), std::ranges::any_of(events, [&](const Json& event) {
                                 return isShout(event) && event["actor"] == "vik";
                             }));
        };
        QCOMPARE(shoutsOfVik(""), std::pair(true, true));
        QCOMPARE(shoutsOfVik("guarded # as built in"), std::pair(true, false));
    }

    void aGameCannotPairAChild()
    {
        Json scenario = yard();
        scenario["people"][3]["age"] = 9;
        const Player player(scenario.dump(), hosted);
        for (const std::string kind : {"crush", "partner", "affair"})
            VERIFY_CONTAINS(failureOf([&] {
                                player.send(Json({{"tie", {{"from", "vik"}, {"to", "bo"}, {"kind", kind}}}}).dump());
                            }),
                            "kept from romance");
    }

    void aBadCallFailsWithItsCauseAndChangesNothing()
    {
        const Player player(yard().dump(), hosted);
        const std::string before = player.save();
        for (const auto& [input, cause] : std::map<std::string, std::string>{
                 {"{", "input:1"},
                 {"[]", "object"},
                 {R"({"tel": {}})", R"(Did you mean "tell")"},
                 {R"({"do": {"type": "theft", "actor": "vic"}})", R"(Did you mean "vik")"},
                 {R"({"do": {"type": "new", "actor": "vik", "witnesses": ["x"]}})", R"("x")"},
                 {R"({"set": {"who": "vik", "charm": 5, "stress": 101}})", "100"},
                 {R"({"tie": {"from": "vik", "to": "ann", "kind": "new", "strength": "x"}})", "strength"},
                 {R"({"add": {"people": [{"id": "zed"}, {"id": "ann"}]}})", R"("ann")"},
                 {R"({"believe": {"holder": "vik", "claim": {"kind": "new", "about": ["x"]}}})", R"("x")"},
                 {R"({"fail": {"errand": 99}})", "no errand 99"},
                 {R"({"lure": {"at": [1, 1]}})", "only the crowd"},
                 {R"({"translate": "nonsense"})", "translation:1"},
                 {R"({"record": {}})", "not a Hearsay recording"}}) {
            const std::string& sent = input;
            VERIFY_CONTAINS(failureOf([&] { player.send(sent); }), cause);
        }
        VERIFY_CONTAINS(failureOf([&] { player.place({1, 1}); }), "4 people, not 1");
        VERIFY_CONTAINS(failureOf([&] { player.place({1, 1, 2, 2, 3, 3, 4, std::nanf("")}); }), R"("bo")");
        VERIFY_CONTAINS(failureOf([&] { std::ignore = player.ask(R"({"why": 1})"); }), "no such story");
        for (const double seconds : {-1.0, 1e9, std::nan("")})
            QVERIFY(hearsay_step(player.run(), seconds) != 0);
        QVERIFY(hearsay_step(nullptr, 1) != 0 && hearsay_input(player.run(), nullptr) != 0
                && hearsay_save(player.run(), nullptr) == nullptr);
        QVERIFY(player.save() == before);
        VERIFY_CONTAINS(failureOf([] { Player(yard().dump(), {{"moves", "game"}}); }), "host");
    }

    void aTranslationChangesOnlyTheWords()
    {
        std::string catalogue = wordingsOf(PROJECT_ROOT "/tests/library/yard.hearsay");
        const auto translate = [&](const std::string& source, const std::string& translation) {
            const std::string entry = "msgid \"" + source + "\"\nmsgstr \"";
            catalogue.insert(catalogue.find(entry) + entry.size(), translation);
        };
        translate("{W} saw {A}, with {W.their} own eyes.", "{W} sah, wie {A} {B} bestahl. {W:Er|Sie} schweigt.");
        translate("Stop, {A}!", "Halt, \"\r\n\"{A}!");
        translate("{A} robbed {B}", "{A} hat {B} bestohlen");
        translate("Ann", "Änne");
        Player english(yard().dump(), hosted);
        Player german(yard().dump(), {{"moves", "host"}, {"translation", catalogue}});
        english.send(theft);
        german.send(theft);
        english.wait(1);
        const Json story = german.wait(1).at(0);
        COMPARE_JSON(story["text"], "Wyn sah, wie Vik Änne bestahl. Sie schweigt.");
        COMPARE_JSON(story["said"][0]["text"], "Halt, Vik!");
        COMPARE_JSON(textsOf(german.ask(R"({"beliefs": "wyn"})")), "Vik hat Änne bestohlen");
        COMPARE_JSON(german.hash(), english.hash());

        translate("{A} is dead", "{X} ist tot");
        VERIFY_CONTAINS(failureOf([&] { german.send(Json({{"translate", catalogue}}).dump()); }), R"(the blank "X")");
        german.send(R"({"translate": ""})");
        COMPARE_JSON(textsOf(german.ask(R"({"beliefs": "wyn"})")), "Vik robbed Ann");
    }

    void everyLineThatIsToldIsInTheTemplate()
    {
        const std::string catalogue = wordingsOf(builtIn::examplePath("village"));
        Player player(textOfExample("village"), {});
        std::size_t lines = 0;
        for (const char* key : {"story", "event"}) {
            for (const Json& output : player.wait(240, key)) {
                const Json said = output.value("said", Json::array());
                std::vector<Json> all = said.is_array() ? said.get<std::vector<Json>>() : std::vector<Json>(1, said);
                if (output.contains("line"))
                    all.push_back(output);
                for (const Json& line : all)
                    QVERIFY2(catalogue.find("msgctxt " + line["line"].dump()) != std::string::npos,
                             line.dump().c_str());
                lines += all.size();
            }
        }
        QVERIFY(lines > 50);
    }

    void theWorkbenchReplaysAGameAcrossASave()
    {
        Player player(textOfExample("village"), {{"moves", "host"}, {"record", true}});
        std::vector<Json> told = player.walk(60);
        player.send(R"({"do": {"type": "theft", "actor": "gil", "target": "ann", "witnesses": ["edda"]}})");
        player.send(R"({"add": {"people": [{"id": "newcomer"}]}})");
        const Json earlier = player.ask(R"({"recording": true})");
        Player later = Player::restored(player.save());
        later.send(Json({{"record", earlier}}).dump());
        std::ranges::move(later.walk(60), std::back_inserter(told));

        Json recording = later.ask(R"({"recording": true})");
        Diagnostics diagnostics;
        const Recording read = parseRecording(recording.dump(), "game", diagnostics);
        Simulation run(setupOf(read.scenario));
        for (auto input = read.inputs.begin(); run.now() < read.length; run.step()) {
            for (; input != read.inputs.end() && isDue(input->t, secondsAt(run.now())); ++input)
                run.take(input->input);
        }
        QVERIFY(told.size() > 5);
        COMPARE_JSON(run.stories().size(), told.size());
        COMPARE_JSON(run.stories()[told.size() - 1].text, told.back()["text"].get<std::string>());
        QVERIFY(isWithin(run.crowd().positions()[3], {later.positions()[6], later.positions()[7]}, 0.02F));
        QVERIFY(std::ranges::any_of(run.crowd().beings().doing, isOnTheMove, &Doing::action));
        COMPARE_JSON(hearsayWith({"run", written("game.recording", recording.dump())}).errors, "");

        Player elsewhen = Player::restored(later.save());
        VERIFY_CONTAINS(failureOf([&] { elsewhen.send(Json({{"record", earlier}}).dump()); }), "does not end where");

        // As if another release had made it.
        recording["stories"][1].update({{"rule", "lost-rule"}, {"text", "As it was."}});
        recording["stars"] = {2};
        const std::string older = written("older.recording", recording.dump());
        VERIFY_CONTAINS(hearsayWith({"run", older}).errors, "from story 2 on");
        QVERIFY(hearsayWith({"run", older, "--as-recorded", "--starred"}).out.ends_with("★ As it was.\n"));
    }

    void hostedPeopleStartAndStrollInTheOpen()
    {
        const Scenario village = example("village");
        const auto isInWall = [&](float x, float y) {
            return std::ranges::any_of(village.stage->obstacles,
                                       [&](const Obstacle& each) { return encloses(each.outline, {x, y}); });
        };
        for (int seed = 1; seed <= 8; ++seed) {
            Player game(scenarioText(village), {{"moves", "host"}, {"seed", seed}});
            for (const Json& person : game.ask(R"({"people": true})"))
                QVERIFY(!isInWall(person["at"][0], person["at"][1]));
            for (const Json& errand : game.wait(20, "errand"))
                QVERIFY(errand["kind"] != "strolls" || !isInWall(errand["to"][0], errand["to"][1]));
        }
    }

    void aQuestionWithAnUnknownKindIsNeverSilentlyFalse()
    {
        Player game(scenarioText(example("village")), Json::object());
        game.wait(0);
        const auto ask = [&](const std::string& kind) {
            return game.ask(R"({"who_knows": {"kind": ")" + kind + R"(", "about": ["ann", "bram"]}})");
        };
        VERIFY_CONTAINS(failureOf([&] { ask("thef"); }), "Did you mean \"theft\"?");
        QVERIFY(ask("necromancy").empty() && ask("necromancy").empty());
        QCOMPARE(game.wait(0, "warning").size(), 1U);
    }
};

const Suite<LibraryTest, QCoreApplication> suite;

} // namespace libraryTest

#include "LibraryTest.moc"
