#include "formats/scenarios/ScenarioFile.h"
#include "library/Player.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace dialogueTest {

using namespace hearsay;
using namespace hearsay::test;

const std::string greeting = R"({"for": "greeting", "about": ["mara", "you"]})";

Sketch shop()
{
    Sketch sketch;
    sketch.with({.id = "mara", .age = 40, .role = "grocer", .notes = "A NOTE", .start = Vec2{5, 5}, .stays = true});
    sketch.standing("you", {6, 5}).standing("ann", {50, 25}).standing("kit", {5, 7}).tie("mara", "sibling", "ann", 70);
    return sketch.rules(R"(claim theft(A, B) "{A} robbed {B}" misdeed
lines greeting(A, B)
  "Welcome."
  "Good day, {B}."
  "Thief!" if A believes theft(B, _)
  "You robbed {C}, my own sister." if A believes theft(B, C) and sibling(A, C))");
}

Player open(const Sketch& sketch, Json options = Json::object())
{
    options["moves"] = "host";
    Player player(scenarioText(sketch.scenario), options);
    player.send(R"({"play": {"who": "you"}})");
    player.wait(1);
    return player;
}

void steal(const Player& player, const std::string& victim)
{
    player.send(Json{
        {"do", {{"type", "theft"}, {"actor", "you"}, {"target", victim}, {"slyly", true}, {"witnesses", {"mara"}}}}}
                    .dump());
}

std::string greet(Player& player)
{
    const std::string asked = player.ask(R"({"line": )" + greeting + '}')["text"];
    player.send(R"({"say": )" + greeting + '}');
    const std::vector<Json> talks = player.wait(0, "talk");
    return talks.size() == 1 && talks.front()["turns"][0]["text"] == asked ? asked : "not what was said";
}

std::string faultIn(const std::function<void()>& action)
try {
    action();
    return {};
} catch (const std::exception& error) {
    return error.what();
}

class DialogueTest : public QObject {
    Q_OBJECT

private slots:
    void theMostParticularLinesAreSaidInTurn()
    {
        Player player = open(shop());
        QCOMPARE((Texts{greet(player), greet(player), greet(player)}),
                 (Texts{"Welcome.", "Good day, You.", "Welcome."}));
        steal(player, "kit");
        QCOMPARE((Texts{greet(player), greet(player)}), (Texts{"Thief!", "Thief!"}));
        steal(player, "ann");
        QCOMPARE(greet(player), "You robbed Ann, my own sister.");
        player.send(R"({"say": )" + greeting + '}');
        const Json talk = player.wait(0, "talk").at(0), line = talk["turns"][0];
        COMPARE_JSON(Json::array({line["who"], line["to"], talk["hearers"]}),
                     Json::parse(R"(["mara", "you", ["kit"]])"));
    }

    void whoseTurnItIsGoesIntoASaveAndARecording()
    {
        Player player = open(shop(), {{"record", true}});
        std::ignore = greet(player);
        VERIFY_CONTAINS(player.ask(R"({"recording": true})").dump(),
                        R"("say":{"about":["mara","you"],"for":"greeting"})");
        Player restored = Player::restored(player.save());
        QCOMPARE(greet(restored), "Good day, You.");
    }

    void holdsGivesEachWayToFillTheVariables()
    {
        Player player = open(shop());
        steal(player, "ann");
        steal(player, "kit");
        const auto holds = [&](const std::string& text) { return player.ask(Json{{"holds", text}}.dump()); };
        const std::string before = player.hash();
        COMPARE_JSON(holds("@mara believes theft(@you, V)"), Json::parse(R"([{"V": "ann"}, {"V": "kit"}])"));
        COMPARE_JSON(holds("@mara believes theft(@you, V) and sibling(@mara, V)"), Json::parse(R"([{"V": "ann"}])"));
        COMPARE_JSON(holds("near(@mara, A)\nnot played(A)"), Json::parse(R"([{"A": "kit"}])"));
        COMPARE_JSON(holds("age(@mara) = 40"), Json::parse("[{}]"));
        COMPARE_JSON(holds("@ann believes theft(_, _)"), Json::array());
        COMPARE_JSON(holds("not @mara believes levitation(@you)"), Json::parse("[{}]"));
        QCOMPARE(holds("@mara believes ?News and ?News names @ann")[0]["?News"]["kind"].dump(), "\"theft\"");
        QCOMPARE(player.hash(), before);
    }

    void aFaultyConditionOrCueSaysWhyAndChangesNothing()
    {
        const Player player = open(shop());
        const std::string before = player.hash();
        for (const auto& [condition, cause] :
             std::initializer_list<std::array<const char*, 2>>{{"", "needs a condition"},
                                                               {"@mara believes", "expected"},
                                                               {"@marra believes theft(_, _)", "Did you mean \"mara\""},
                                                               {"@mara believes thetf(_, _)", "Did you mean \"theft\""},
                                                               {"at(@mara, nowhere)", "nowhere"},
                                                               {"@mara saw @you", "keep track"},
                                                               {"?News is secret", "claim variable"},
                                                               {"adult(A) \"x\"", "expected"}}) {
            const std::string fault =
                faultIn([&, text = condition] { std::ignore = player.ask(Json{{"holds", text}}.dump()); });
            VERIFY_CONTAINS(fault, cause);
        }
        for (const auto& [cue, cause] : std::initializer_list<std::array<const char*, 2>>{
                 {R"({"for": "greting", "about": ["mara", "you"]})", "Did you mean \"greeting\""},
                 {R"({"for": "greeting", "about": ["mara"]})", "an id for A and B"},
                 {R"({"for": "greeting", "about": ["mara", "zed"]})", "zed"},
                 {R"({"about": []})", "for"}}) {
            const std::string body = cue + std::string("}");
            VERIFY_CONTAINS(faultIn([&] { std::ignore = player.ask("{\"line\": " + body); }), cause);
            VERIFY_CONTAINS(faultIn([&] { player.send("{\"say\": " + body); }), cause);
        }
        QCOMPARE(player.hash(), before);
    }

    void aFaultySetIsRefusedWithItsCause()
    {
        for (const auto& [text, cause] :
             std::initializer_list<std::array<const char*, 2>>{{"lines bye(A)", "needs a line"},
                                                               {"lines bye(A, A)\n\"x\"", "comes twice"},
                                                               {"lines bye(@mara)\n\"x\"", "a variable"},
                                                               {"lines bye(A)\n\"{B}\"", "B stands for nobody"},
                                                               {"lines greeting(A)\n\"x\"", "already a set"},
                                                               {"lines bye(A)\nwhen adult(A)", "expected"}})
            VERIFY_CONTAINS(faultIn([&, rules = text] { std::ignore = open(shop().rules(rules)); }), cause);
    }

    void aViewHoldsWhatTheyKnowAndNothingElse()
    {
        Sketch other = shop();
        other.scenario.relationships.push_back(
            {.from = "kit", .to = "mara", .kind = "crush", .strength = 80, .strengthBack = 0, .secret = true});
        other.scenario.secrets.push_back({"debts", "{A} is ruined", {"ann"}, {"kit"}});
        const Player one = open(shop()), two = open(other);
        for (const Player* each : {&one, &two})
            steal(*each, "ann");
        const Json view = one.ask(R"({"view": "mara"})");
        COMPARE_JSON(two.ask(R"({"view": "mara"})"), view);
        for (const char* part : {"You are Mara, grocer, aged 40.",
                                 "- You and Ann are siblings. You feel fondness for Ann.", "robbed Ann (you saw it)."})
            VERIFY_CONTAINS(view["text"].get<std::string>(), part);
        QVERIFY(view.dump().find("A NOTE") == std::string::npos && view["saw"].size() == 1 && view["hides"].empty());
        VERIFY_CONTAINS(two.ask(R"({"view": "ann"})")["text"].get<std::string>(),
                        "What you would hide:\n- You are ruined.");
        QVERIFY(two.ask(R"({"view": "ann"})").dump().find("robbed") == std::string::npos);
    }

    void talksComeOnlyWhenWantedAndThePlayerIsGivenNoWords()
    {
        Player player = open(shop());
        steal(player, "ann");
        const auto tell = [&](const std::string& to) {
            player.send(R"({"tell": {"from": "mara", "to": ")" + to
                        + R"(", "claim": {"kind": "theft", "about": ["you", "ann"]}}})");
            return player.wait(0, "talk");
        };
        QVERIFY(tell("kit").empty());
        player.send(R"({"talks": true})");
        const Json talk = tell("kit").at(0);
        COMPARE_JSON(Json::array({talk["people"], talk["hearers"], talk["turns"][1]["who"]}),
                     Json::parse(R"([["mara", "kit"], ["you"], "kit"])"));
        QCOMPARE(tell("you").at(0)["turns"].size(), 1);
    }

    void aTranslationCanChooseByWhoSpeaks()
    {
        Player player = open(shop(), {{"translation", R"(msgctxt "claim/theft"
msgid "{A} robbed {B}"
msgstr "{A;*|ich|du} {A;hat|habe|hast} {B;*|mich|dich} bestohlen")"}});
        const auto said = [&](const std::string& from, const std::string& to) {
            player.send(
                Json{{"tell", {{"from", from}, {"to", to}, {"claim", {{"kind", "theft"}, {"about", {"kit", "mara"}}}}}}}
                    .dump());
            return player.wait(0, "event").at(0)["said"]["text"].get<std::string>();
        };
        QCOMPARE((Texts{said("kit", "mara"), said("mara", "kit"), said("ann", "you")}),
                 (Texts{"Ich habe dich bestohlen.", "Du hast mich bestohlen.", "Kit hat Mara bestohlen."}));
    }
};

const Suite<DialogueTest> suite;

} // namespace dialogueTest

#include "DialogueTest.moc"
