#include "builtin/BuiltIn.h"
#include "formats/files/Files.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/checking/LongTexts.h"
#include "scenario/checking/Validation.h"
#include "scenario/editing/CastEdits.h"
#include "scenario/editing/EditFaults.h"
#include "scenario/editing/Merge.h"
#include "scenario/editing/RuleEdits.h"
#include "scenario/editing/StageEdits.h"
#include "scenario/editing/TieEdits.h"
#include "story/syntax/Excerpts.h"
#include "support/Checks.h"
#include "support/Guarded.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

#include <QTest>

namespace editingTest {

using namespace hearsay;
using namespace hearsay::test;

/// Whether a run that no story has touched has just the ties and strengths that its scenario says.
bool mirrorsItsScenario(const Simulation& run)
{
    const Society fresh = Simulation(setupOf(run.scenario())).society();
    const auto tiesOf = [](const Society& society, const std::string& id) {
        std::set<std::tuple<std::string, float, std::string, bool, bool>> ties;
        for (const auto& [other, bond] : society.relationships().bondsOf(society.cast().find(id))) {
            for (const Tie& tie : bond->ties)
                ties.emplace(society.cast()[other].fullName + society.cast()[other].id, bond->strength,
                             society.lexicon().text(tie.kind), tie.isSecret, tie.isOutward);
        }
        return ties;
    };
    return std::ranges::all_of(run.scenario().people, [&](const Person& person) {
        return tiesOf(run.society(), person.id) == tiesOf(fresh, person.id);
    });
}

std::size_t beingsOnStage(const Simulation& run)
{
    const Beings& beings = run.crowd().beings();
    return beings.size() - static_cast<std::size_t>(std::ranges::count(beings.doing, Action::Offstage, &Doing::action));
}

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void editsKeepAScenarioValidAndReachTheRun()
    {
        Scenario village = example("village");
        village.packs = Texts();
        const RunSetup setup = setupOf(village);
        QVERIFY(holdsForRandom(25, [&](Random random) {
            Simulation run(setup);
            std::vector<Edit> history;
            for (int i = 0; i < 40; ++i, play(run, 0.3)) {
                Scenario edited = run.scenario();
                editAtRandom(edited, random);
                run.take(history.emplace_back(editBetween(run.scenario(), edited)));
                Diagnostics diagnostics;
                validate(edited, "edited", diagnostics);
                if (!diagnostics.errors().empty() || run.scenario() != edited)
                    return false;
            }
            const bool tookEdits = mirrorsItsScenario(run);
            for (const Edit& edit : std::views::reverse(history))
                run.take(inverseOf(edit));
            return tookEdits && mirrorsItsScenario(run) && scenarioText(run.scenario()) == scenarioText(village);
        }));
    }

    void afterAnyEditTheGuardIsAsANewRunWouldHaveIt()
    {
        Scenario village = example("village");
        village.packs = Texts();
        const RunSetup setup = setupOf(village);
        QVERIFY(holdsForRandom(10, [&](Random random) {
            Simulation run(setup);
            for (int i = 0; i < 40; ++i) {
                Scenario edited = run.scenario();
                const std::size_t somebody = random.below(edited.people.size());
                switch (random.below(6)) {
                case 0:
                    edited.people.edit(somebody).age =
                        random.oneOf(std::array<std::optional<float>, 3>{{{}, 9, usualAge}});
                    break;
                case 1: edited.people.edit(somebody).role = random.oneOf(Texts{"schoolgirl", "cook"}); break;
                case 2:
                    edited.people.push_back(
                        {.id = "new" + std::to_string(i), .role = random.oneOf(Texts{"schoolgirl", ""})});
                    break;
                default: editAtRandom(edited, random);
                }
                run.take(editBetween(run.scenario(), edited));
                if (!isGuardedAsWritten(run))
                    return false;
            }
            return true;
        }));
    }

    void theEditBetweenAnyTwoScenariosTurnsOneIntoTheOther()
    {
        const Scenario village = example("village");
        QVERIFY(holdsForRandom(100, [&](Random random) {
            Scenario other = village;
            for (std::size_t edits = random.below(30); edits > 0; --edits)
                editAtRandom(other, random);
            if (random.chance(0.5F)) {
                auto all = other.relationships.editAll();
                random.shuffle(all);
            }
            Scenario turned = village;
            applyEdit(editBetween(village, other), turned);
            const bool arrived = turned == other;
            applyEdit(inverseOf(editBetween(village, other)), turned);
            return arrived && turned == village;
        }));
    }

    void connectingManyAtOnceIsAsConnectingEachInTurn()
    {
        const Scenario village = example("village");
        QVERIFY(holdsForRandom(60, [&](Random random) {
            Ids people{"nobody"};
            for (int i = 0; i < 15; ++i)
                people.insert(people.begin(), random.oneOf(village.people).id);
            const std::string kind = random.oneOf(std::array{"friend", "crush", "rival"});
            Scenario atOnce = village;
            edits::connectAll(atOnce, people, kind);
            Scenario inTurn = village;
            for (const std::string& other : people)
                edits::connect(inTurn, people.front(), other, kind);
            return atOnce == inTurn && atOnce != village;
        }));
    }

    void aSmallEditIsRefusedJustWhenTheWholeWouldBeInvalid()
    {
        Scenario village = example("village");
        village.people.edit(0).drawnAs = "oldname";
        int refusals = 0;
        QVERIFY(holdsForRandom(300, [&](Random random) {
            Scenario edited = village;
            Person& person = edited.people.edit(random.below(edited.people.size()));
            Relationship tie = random.oneOf(village.relationships);
            switch (random.below(7)) {
            case 0: person.home = "nowhere"; break;
            case 1: person.home = random.chance(0.5F) ? "nowhere" : ""; break;
            case 2:
                edited.relationships.push_back(
                    {tie.to, tie.from, "rival", random.chance(0.5F) ? std::nullopt : std::optional(1.5F)});
                break;
            case 3:
                edited.relationships.push_back({tie.from, random.chance(0.5F) ? person.id : "nobody", "owes"});
                break;
            case 4:
                edited.people.push_back(
                    {.id = random.oneOf(Ids{"", "newcomer", "oldname", village.people[3].id, village.things.at(0).id}),
                     .home = random.chance(0.2F) ? "nowhere" : ""});
                break;
            default: editAtRandom(edited, random);
            }
            Diagnostics whole;
            validate(edited, {}, whole);
            refusals += whole.errors().empty() ? 0 : 1;
            return faultOf(editBetween(village, edited), village, edited).has_value() != whole.errors().empty();
        }));
        VERIFY_BETWEEN(refusals, 60, 200);
    }

    void aTextOverItsLimitIsNamedAndCountedInCharacters()
    {
        Scenario scenario;
        scenario.people = {{.id = "ann", .notes = std::string(5000, 'x')}, {"bram"}};
        for (int i = 0; i < 1000; ++i)
            scenario.people.edit(1).surname += "é";
        QVERIFY(!firstLongText(scenario));
        scenario.people.edit(1).surname += 'x';
        QCOMPARE(firstLongText(scenario, "cast")->text(),
                 "cast: people[1].surname: a text of 1,001 characters is over the limit of 1,000 characters");
        Diagnostics diagnostics;
        QVERIFY(parseScenario(scenarioText(scenario), "saved", diagnostics) == scenario);
        QCOMPARE(diagnostics.warnings().size(), 1U);
    }

    void aPastedListGivesTheSameNamesHoweverItIsWritten()
    {
        for (const char* list : {"Ann Reed\nBram\n", "Ann Reed, Bram", "Ann Reed;Bram", "- Ann Reed\r\n\r\n- Bram",
                                 "1. Ann Reed\r2) Bram", "Ann\tReed\nBram\t", "• Ann Reed\n• Bram"})
            QCOMPARE(namesIn(list), (Texts{"Ann Reed", "Bram"}));
        Scenario scenario;
        QCOMPARE(edits::addPeople(scenario, namesIn("Ann Reed, Ann Ash, Zoë"), {}), (Ids{"ann", "ann2", "zoë"}));
    }

    void aWallDrawnInMidRunHidesAndStopsUntilItIsRemoved()
    {
        Simulation run =
            Sketch().with({.id = "ann", .start = Vec2{10, 15}}).standing("bram", {30, 15}).play(1, Vec2{50, 15});
        edit(run, [](Scenario& scenario) {
            edits::addScenery(scenario, Scenery::Wall, outlineOfDrag(scenario, Scenery::Wall, {30, -1}, {30, 31}));
        });
        QVERIFY(std::abs(positionOf(run, "bram").x - 30) > 0.25F);
        play(run, 20);
        VERIFY_BETWEEN(positionOf(run, "ann").x, 24, 30);
        edit(run, [](Scenario& scenario) { edits::removeShape(scenario, {Shape::Kind::Obstacle, 0}); });
        play(run, 20);
        QVERIFY(isWithin(positionOf(run, "ann"), {50, 15}, 4));
    }

    void aStageWithNoOpenGroundIsAFaultAndNoCrash()
    {
        Simulation run = uneasyCouple().play(1);
        edit(run, [](Scenario& scenario) {
            edits::addScenery(scenario, Scenery::House, Box{{-1, -1}, {99, 99}}.outline());
        });
        play(run, 1);
        QCOMPARE(beingsOnStage(run), 3U);
        VERIFY_CONTAINS(errorFrom([&] { std::ignore = setupOf(run.scenario()); }), "open ground");
    }

    void extrasComeAndGoAndKeepTheirIds()
    {
        Simulation run = uneasyCouple().play(1);
        edit(run, [](Scenario& scenario) { scenario.crowd.extras = 2; });
        edit(run, [](Scenario& scenario) { edits::addPeople(scenario, Ids{"Dov"}, {}); });
        edit(run, [](Scenario& scenario) { scenario.crowd.extras = 3; });
        QCOMPARE(beingsOnStage(run), 7U);
        QCOMPARE(run.idOf(BeingId(5)) + ' ' + run.idOf(BeingId(6)), "dov extra-3");
        edit(run, [](Scenario& scenario) { scenario.crowd.extras = 1; });
        QCOMPARE(beingsOnStage(run), 5U);
    }

    void editingOneRuleLeavesTheOthersAsTheyWere()
    {
        Simulation run = uneasyCouple()
                             .rules("rule once\nwhen partner(@ann, B)\ntell \"Once.\"\n"
                                    "rule slow\nwhen partner(@ann, B)\ndelay 10s\ntell \"Slow.\"")
                             .play(5);
        edit(run, [](Scenario& scenario) {
            scenario.rules.insert(scenario.rules.begin(), {"rule broken", "when stress(A) >", "rule new",
                                                           "when partner(@ann, B)", "tell \"New.\""});
        });
        play(run, 5.5);
        QCOMPARE(storiesOf(run), (Texts{"Once.", "New.", "Slow."}));
        edit(run, [](Scenario& scenario) {
            std::ranges::replace(scenario.rules, std::string("tell \"Once.\""), std::string("tell \"Twice.\""));
        });
        play(run, 20);
        QCOMPARE(storiesOf(run), (Texts{"Once.", "New.", "Slow.", "Twice."}));
    }

    void aBuiltInRuleCanBeSwitchedOff()
    {
        Simulation run = uneasyCouple().begin();
        edit(run, [](Scenario& scenario) {
            scenario.people.edit(0).stress = 90;
            edits::switchRule(scenario, "jealous-suspicion", false);
        });
        play(run, 60);
        QCOMPARE(run.stories().size(), 0U);
        edit(run, [](Scenario& scenario) { edits::switchRule(scenario, "jealous-suspicion", true); });
        play(run, 41);
        QCOMPARE(run.stories().size(), 1U);
    }

    void aLureForSomeLeavesTheRestAlone()
    {
        Simulation run =
            Sketch(200, 30).with({.id = "ann", .start = Vec2{5, 5}}).with({.id = "bram", .start = Vec2{5, 25}}).begin();
        run.take(PointerMove{Vec2{150, 15}, {"ann"}});
        play(run, 80);
        QVERIFY(positionOf(run, "ann").x > 140);
        QVERIFY(positionOf(run, "bram").x < 50);
    }

    void everyTemplateIsARuleWithNoFault()
    {
        Scenario village = example("village");
        village.rules = {builtIn::ruleTemplates()};
        Diagnostics diagnostics;
        const RunSetup setup = setUpRun(village, {"templates", builtIn::packs()}, diagnostics);
        QCOMPARE(textOf(diagnostics.errors()) + textOf(diagnostics.warnings()), "");
        QCOMPARE(std::ranges::count(setup.rules->rules, false, &Rule::isBuiltIn),
                 std::ssize(excerptsOf(builtIn::ruleTemplates())));
        std::size_t readable = 0;
        for (const Pack& pack : builtIn::packs())
            readable += pack.isUsual ? excerptsOf(pack.text).size() : 0;
        QCOMPARE(readable, setupOf(example("village")).rules->rules.size());
    }

    void feelingsFollowTheKindUntilTheAuthorSetsThem()
    {
        Scenario scenario;
        scenario.people = {{"ann"}, {"bo"}};
        const auto feelings = [&] {
            return std::pair(strengthIn(scenario, "ann", "bo"), strengthIn(scenario, "bo", "ann"));
        };
        edits::connect(scenario, "ann", "bo", "friend");
        edits::changeKind(scenario, {"ann", "bo", "friend"}, "rival");
        QVERIFY(feelings() == std::pair(-40.0F, -40.0F));
        edits::changeKind(scenario, {"ann", "bo", "rival"}, "haunts");
        QVERIFY(feelings() == std::pair(0.0F, 0.0F));
        edits::setBroaderKind(scenario, "haunts", "crush", false);
        QVERIFY(feelings() == std::pair(60.0F, 0.0F));
        edits::changeStrength(scenario, "ann", "bo", 15);
        edits::changeKind(scenario, {"ann", "bo", "haunts"}, "rival");
        QVERIFY(feelings() == std::pair(15.0F, 0.0F));
    }

    void somebodyWhoIsAddedHasAnAge()
    {
        Scenario scenario;
        edits::addPeople(scenario, Texts{"Ann"}, {});
        QCOMPARE(scenario.people[0].age.value_or(0), usualAge);
    }

    void mergingIntoBareDescriptionsLosesNothing()
    {
        Diagnostics diagnostics;
        for (const char* name : {"version-2", "version-2-world", "version-3"}) {
            const std::string path = PROJECT_ROOT "/tests/formats/samples/" + std::string(name) + ".hearsay";
            const Scenario rich = parseScenario(readText(path), path, diagnostics);
            Scenario merged;
            for (const Person& person : rich.people)
                merged.people.push_back({person.id});
            for (const Group& group : rich.groups)
                merged.groups.push_back({group.id});
            mergeInto(merged, rich, path, diagnostics);
            QCOMPARE(scenarioText(merged), scenarioText(rich));
        }
        Scenario first;
        first.people = {{.id = "ann", .notes = "Tall."}, {"bo"}};
        first.relationships = {{"ann", "bo", "rival"}};
        Scenario later;
        later.people = {{.id = "ann", .notes = "Shy."}, {"bo"}};
        later.relationships = {{"bo", "ann", "rival", -10, -70, true}};
        mergeInto(first, later, "later", diagnostics);
        QVERIFY(first.people[0].notes == "Tall.\nShy." && first.relationships[0].secret);
        QCOMPARE(strengthIn(first, "ann", "bo"), -70);
    }
};

const Suite<EditingTest, QCoreApplication> suite;

} // namespace editingTest

#include "EditingTest.moc"
