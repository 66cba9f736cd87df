#include "builtin/BuiltIn.h"
#include "generation/Drama.h"
#include "generation/Town.h"
#include "scenario/checking/CastWarnings.h"
#include "scenario/editing/CastEdits.h"
#include "story/wording/Narrator.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace peopleTest {

using namespace hearsay;
using namespace hearsay::test;

/// Ann, her child, her sister, her sister's grown son, and a friend who is no relation.
Sketch household()
{
    Sketch sketch;
    for (const auto& [id, age] :
         {std::pair("ann", 44.0F), {"pip", 9.0F}, {"sis", 46.0F}, {"ned", 22.0F}, {"bo", 41.0F}})
        sketch.with({.id = id, .age = age});
    sketch.tie("ann", "parent", "pip")
        .tie("ann", "sibling", "sis")
        .tie("sis", "parent", "ned")
        .tie("ann", "friend", "bo");
    return sketch;
}

Texts toldBy(Sketch sketch, const std::string& condition)
{
    return storiesOf(sketch.rules("rule r\nwhen " + condition + "\ntell \"{B}\"").play(1));
}

Texts romancesIn(const Scenario& scenario)
{
    Texts pairs;
    for (const Relationship& tie : scenario.relationships) {
        if (scenario.isRomantic(tie.kind))
            pairs.push_back(std::min(tie.from, tie.to) + ' ' + std::max(tie.from, tie.to));
    }
    return pairs;
}

/// The romantic claims in a run's chronicle: deeds, tales, beliefs and slips of memory.
std::vector<Claim> romancesOf(const Society& society)
{
    std::vector<Claim> claims;
    for (const Moment& moment : society.chronicle().moments()) {
        claims.push_back(moment.claim);
        if (moment.event)
            claims.insert(claims.end(), {{moment.event->type, moment.event->actor, moment.event->target},
                                         moment.event->about.value_or(Claim())});
    }
    const std::set<std::string> romantic{"affair", "crush",   "partner", "ex",    "kiss",
                                         "tryst",  "embrace", "declare", "spurn", "leave"};
    std::erase_if(claims, [&](const Claim& claim) {
        return !claim.kind || !claim.b || !romantic.contains(society.lexicon().text(claim.kind));
    });
    return claims;
}

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void rulesAskAboutAgesGroupsAndKin()
    {
        Sketch sketch = household();
        sketch.scenario.groups = {{"servants"}};
        sketch.scenario.people.edit(4).groups = {"servants"};
        QCOMPARE(toldBy(sketch, "not adult(B)"), Texts{"Pip"});
        QCOMPARE(toldBy(sketch, "age(B) > 45"), Texts{"Sis"});
        QCOMPARE(toldBy(sketch, "member(B, servants)"), Texts{"Bo"});
        QCOMPARE(toldBy(sketch, "kin(@pip, B)"), (Texts{"Ann", "Sis", "Ned"}));
        QCOMPARE(toldBy(sketch, "family(@ann, B)"), (Texts{"Pip", "Sis"}));
        QCOMPARE(toldBy(sketch.tie("pip", "kin_", "bo"), "kin_(@pip, B)"), Texts{"Bo"});
    }

    void aKindCountsAsAnotherUntilEitherEnds()
    {
        Sketch sketch = household().tie("ann", "wife", "bo").tie("ned", "son", "bo");
        sketch.scenario.kinds = {{"wife", {.is = "partner"}}, {"son", {.is = "parent", .reversed = true}}};
        QCOMPARE(toldBy(sketch, "partner(@bo, B)"), Texts{"Ann"});
        QCOMPARE(toldBy(sketch, "parent(B, @ned)"), (Texts{"Sis", "Bo"}));
        for (const std::string kind : {"wife", "partner"}) {
            const Simulation run =
                Sketch(sketch).rules("rule r\nwhen wife(A, B)\nthen unlink " + kind + "(A, B)").play(1);
            QCOMPARE(stanceOf(run, "sis", "wife", "ann", "bo").confidence
                         + stanceOf(run, "sis", "partner", "ann", "bo").confidence,
                     0);
        }
    }

    void aWritersOwnRuleIsGuarded_data()
    {
        QTest::addColumn<QString>("effect");
        for (const char* effect :
             {"link affair(@ann, B)", "link beau(@ann, B)", "do kiss(@ann, B)", "do serenade(B, @ann) [romantic]",
              "do woo(B, @ann)", "@ann imagines crush(B, @ann)", "@ann tells B partner(@ann, B)"})
            QTest::newRow(effect) << effect;
    }

    void aWritersOwnRuleIsGuarded()
    {
        QFETCH(const QString, effect);
        Sketch sketch = household().rules(
            "claim woo(A, B) \"{A} woos {B}\" romantic\nrule r\nwhen contact(@ann, B)\npick B by 0 - age(B)\nthen "
            + effect.toStdString() + "\ntell \"{B}\"");
        sketch.tie("ann", "friend", "ned").scenario.kinds["beau"].is = "partner";
        QCOMPARE(storiesOf(sketch.play(1)), Texts{"Bo"});
        sketch.scenario.society.romance = false;
        QCOMPARE(storiesOf(sketch.play(1)), Texts());
    }

    void aMotherWhoCountsAsNothingIsStillNoMatch()
    {
        Sketch sketch = household()
                            .tie("bo", "mother", "ned")
                            .rules("rule r\nwhen contact(@bo, B)\nthen link crush(@bo, B)\ntell \"{B}\"");
        QCOMPARE(storiesOf(sketch.play(1)), Texts());
        Diagnostics diagnostics;
        warnOfCast(sketch.tie("pip", "crush", "bo").scenario, "f", diagnostics);
        const std::string said = textOf(diagnostics.warnings());
        QVERIFY2(said.find("might count as \"parent\"") != std::string::npos
                     && said.find("\"crush\" is romantic") != std::string::npos,
                 said.c_str());
    }

    void anAgeGivenInMidRunEndsWhatStoriesBegan()
    {
        Simulation run =
            household()
                .rules("rule r\nwhen friend(@ann, B)\nthen link crush(B, @ann)\n@sis imagines affair(@ann, B)")
                .play(1);
        const auto confidence = [&] {
            return stanceOf(run, "sis", "affair", "ann", "bo").confidence
                   + stanceOf(run, "sis", "crush", "bo", "ann").confidence;
        };
        QVERIFY(confidence() > 100);
        edit(run, [](Scenario& scenario) { scenario.people.edit(4).age = 15; });
        play(run, 1);
        QCOMPARE(confidence(), 0);
    }

    void aGuardedRuleGivesAChildNoPartInARomance()
    {
        const auto storiesWith = [](const std::string& lastLine) {
            return storiesOf(
                Sketch()
                    .standing("ann", {5, 5})
                    .standing("bo", {7, 5})
                    .with({.id = "kit", .age = 9, .start = Vec2{9, 5}, .stays = true})
                    .tie("ann", "crush", "bo")
                    .tie("kit", "friend", "ann")
                    .rules("rule go-between\nwhen crush(A, B)\nfriend(C, A)\ntell \"{C} carries a note.\"\n" + lastLine)
                    .play(2));
        };
        QCOMPARE(storiesWith(""), Texts{"Kit carries a note."});
        QCOMPARE(storiesWith("guarded"), Texts());
    }

    void aTownIsOneNetworkOfHouseholdsAndPairsNoChildOrKin()
    {
        std::size_t romances = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Scenario town = generateTown(48, seed, builtIn::names());
            QVERIFY(std::ranges::any_of(town.people, [](const Person& person) { return person.age < 18.0F; }));
            QVERIFY(
                std::ranges::any_of(town.relationships, [&](const Relationship& tie) { return tie.kind == "family"; }));
            QVERIFY(std::ranges::none_of(town.people, [](const Person& person) { return person.role.empty(); }));
            std::set<std::string> reached{town.people.front().id};
            for (std::size_t round = 0; round < town.people.size(); ++round) {
                for (const Relationship& tie : town.relationships) {
                    if (reached.contains(tie.from) || reached.contains(tie.to))
                        reached.insert({tie.from, tie.to});
                }
            }
            QCOMPARE(reached.size(), town.people.size());
            for (Person& person : town.people.editAll())
                person.traits = {{"honesty", 20}, {"suspicion", 95}, {"gossip", 95}};
            Simulation run(setupOf(town));
            play(run, 240);
            for (const Claim& claim : romancesOf(run.society())) {
                const Person& a = town.people[claim.a.index()];
                const Person& b = town.people[claim.b.index()];
                const auto isCouple = [&](const Relationship& tie) {
                    return tie.kind == "partner" && joins(tie, a.id, b.id);
                };
                QVERIFY(a.age >= 18.0F && b.age >= 18.0F);
                QVERIFY(a.surname != b.surname || std::ranges::any_of(town.relationships, isCouple));
                ++romances;
            }
        }
        QVERIFY(romances > 50);
    }

    void dramaPairsOnlyUnrelatedAdults()
    {
        Scenario family =
            household().tie("pip", "friend", "ned").tie("ann", "friend", "ned").tie("pip", "friend", "bo").scenario;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Scenario dramatic = family;
            addDrama(dramatic, seed);
            QCOMPARE(romancesIn(dramatic), Texts{"ann bo"});
        }
        family.society.romance = false;
        addDrama(family, 1);
        QCOMPARE(romancesIn(family), Texts());
    }

    void aClaimReadsAsWordsWithNoPacks()
    {
        Sketch sketch = household()
                            .tie("ann", "haunts", "bo")
                            .tie("ann", "mentor", "bo")
                            .tie("ann", "wife", "bo")
                            .tie("ann", "debt", "bo");
        sketch.scenario.kinds = {{"haunts", {.oneWay = true}},
                                 {"mentor", {.oneWay = true}},
                                 {"wife", {.is = "partner"}},
                                 {"debt", {.wording = "{B} has lent to {A}"}}};
        const Simulation run = sketch.begin();
        const ClaimWordings none;
        const auto said = [&](const char* kind) {
            return Narrator(run.society(), none).say({run.society().lexicon().find(kind), PersonId(0), PersonId(4)});
        };
        QCOMPARE(said("affair"), "Ann and Bo are having an affair");
        QCOMPARE(said("haunts"), "Ann haunts Bo");
        QCOMPARE(said("mentor"), "Ann is Bo's mentor");
        QCOMPARE(said("wife"), "Ann and Bo are a couple");
        QCOMPARE(said("debt"), "Bo has lent to Ann");
    }

    void aNewIdCarriesRulesAndLeavesLuckAlone()
    {
        Scenario scenario = household().rules("rule r\nwhen friend(@ann, B)\ntell \"{B}\"").scenario;
        const float temper = startingNumber(scenario.people[0], "temper", scenario);
        edits::changeId(scenario, "ann", "anna");
        QCOMPARE(startingNumber(scenario.people[0], "temper", scenario), temper);
        Simulation run(setupOf(scenario));
        play(run, 1);
        QCOMPARE(storiesOf(run), Texts{"Bo"});
    }

    void typedNamesAreUsable()
    {
        Scenario scenario;
        edits::addPeople(scenario, Texts{"Dr Alan Crane", "The Stranger"}, {});
        QCOMPARE(scenario.people[0].title, "Dr");
        QCOMPARE(scenario.people[0].shortName(), "Alan");
        QCOMPARE(scenario.people[0].id, "alan");
        QCOMPARE(scenario.people[1].shortName(), "The Stranger");
        QCOMPARE(scenario.people[1].id, "stranger");
    }
};

const Suite<PeopleTest> suite;

} // namespace peopleTest

#include "PeopleTest.moc"
