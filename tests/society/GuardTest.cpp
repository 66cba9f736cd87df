#include "scenario/EverydayWords.h"
#include "scenario/RomanceGuard.h"
#include "scenario/editing/CastEdits.h"
#include "support/Checks.h"
#include "support/Guarded.h"
#include "support/Suite.h"

namespace guardTest {

using namespace hearsay;
using namespace hearsay::test;

/// Adults, from ties such as "ann mother pip".
Scenario castOf(std::initializer_list<std::array<std::string, 3>> ties)
{
    Scenario scenario;
    for (const auto& [from, kind, to] : ties) {
        for (const std::string& id : {from, to}) {
            if (!scenario.indexOf(id))
                scenario.people.push_back({.id = id, .age = 40});
        }
        scenario.relationships.push_back({from, to, kind});
    }
    return scenario;
}

bool mayPair(const Scenario& scenario, const std::string& a, const std::string& b)
{
    return RomanceGuard(scenario).allows(scenario.indexOf(a).value(), scenario.indexOf(b).value());
}

/// People who each have up to two parents among those before them, with some couples.
Scenario randomFamilies(Random& random)
{
    Scenario scenario;
    for (int i = 0; i < 24; ++i) {
        const std::string id = 'p' + std::to_string(i);
        const std::string earlier = 'p' + std::to_string(static_cast<int>(random.between(0, static_cast<float>(i))));
        scenario.people.push_back({.id = id, .age = 40});
        if (i > 0 && earlier != id && random.chance(0.7F))
            scenario.relationships.push_back({earlier, id, random.chance(0.8F) ? "parent" : "mère"});
    }
    return scenario;
}

class GuardTest : public QObject {
    Q_OBJECT

private slots:
    void whoeverMayBeAChildIsBarred()
    {
        const auto isBarred = [](Person person) {
            Scenario scenario;
            scenario.people = {{.id = "ann", .age = 40}, std::move(person)};
            return !RomanceGuard(scenario).allows(0, 1);
        };
        QVERIFY(isBarred({.id = "b", .isAgeUnknown = true}));
        for (const char* role : {"pupil", "Head Boy", "5th-grader", "student", "the miller's daughter", "Pupils"})
            QVERIFY2(isBarred({.id = "b", .role = role}), role);
        QVERIFY(!isBarred({.id = "b", .age = 22, .role = "student"}));
        QVERIFY(!isBarred({.id = "b", .role = "cowboy"}));
        QCOMPARE((Person{.role = "kitchen boy"}.likelyAge()), 10);
        QCOMPARE((Person{.role = "baby sitter"}.likelyAge()), usualAge);
    }

    void aKindThatIsNotUnderstoodMayMeanKinUntilItIsExplained()
    {
        Scenario scenario = castOf({{"orla", "mère", "tam"}, {"una", "fille", "orla"}, {"tam", "serves", "vic"}});
        QVERIFY(!mayPair(scenario, "orla", "tam") && !mayPair(scenario, "tam", "una"));
        QVERIFY(mayPair(scenario, "tam", "vic") && mayPair(scenario, "una", "vic"));
        scenario.kinds["mère"].is = "";
        QVERIFY(mayPair(scenario, "orla", "tam") && !mayPair(scenario, "orla", "una"));
    }

    void aPhraseWithAWordOfKinshipBarsEvenIfItCountsAsNothing()
    {
        for (const char* kind : {"sis", "identical twin", "long-lost-sister", "bigBro", "raised as her own son",
                                 "married the sister of"}) {
            Scenario scenario = castOf({{"ann", kind, "bo"}});
            scenario.kinds[kind].is = "";
            QVERIFY2(!mayPair(scenario, "ann", "bo"), kind);
        }
    }

    void linesAndSiblingsAreBarredAtAnyRemove()
    {
        for (const char* kind : {"parent", "sibling"}) {
            Scenario scenario;
            for (int i = 0; i < 12; ++i) {
                scenario.people.push_back({.id = std::to_string(i), .age = 40});
                if (i > 0)
                    scenario.relationships.push_back({std::to_string(i - 1), std::to_string(i), kind});
            }
            QVERIFY2(!mayPair(scenario, "0", "11") && !mayPair(scenario, "11", "0"), kind);
        }
    }

    void aPartnersCloseKinAreBarred()
    {
        const Scenario scenario = castOf({{"ann", "partner", "bo"},
                                          {"gran", "parent", "bo"},
                                          {"gran", "parent", "sis"},
                                          {"bo", "parent", "di"},
                                          {"bo", "friend", "ed"}});
        for (const char* inLaw : {"gran", "sis", "di"})
            QVERIFY2(!mayPair(scenario, "ann", inLaw), inLaw);
        QVERIFY(mayPair(scenario, "ann", "bo") && mayPair(scenario, "ann", "ed"));
    }

    void aCoupleThatAStoryMakesHasInLawsToo()
    {
        Sketch sketch;
        sketch.scenario = castOf({{"ann", "friend", "bo"}, {"bo", "sibling", "cy"}, {"ann", "friend", "di"}});
        sketch.scenario.crowd.arrival = Arrival::AtOnce;
        sketch.scenario.packs.emplace();
        sketch.rules("rule wed\nwhen friend(@ann, @bo)\nthen link partner(@ann, @bo)\n"
                     "rule stray\nwhen partner(@ann, @bo)\nstress(B) >= 0\nnot partner(@ann, B)\n"
                     "then link crush(@ann, B)\ntell \"{B}\"");
        const Texts told = storiesOf(sketch.play(1));
        QVERIFY(std::ranges::count(told, "di") == 1 && std::ranges::count(told, "cy") == 0);
    }

    void removingAParentLeavesSiblings()
    {
        Scenario scenario = castOf(
            {{"mum", "parent", "ann"}, {"mum", "parent", "bo"}, {"dad", "parent", "cy"}, {"mum", "parent", "cy"}});
        Scenario childless = scenario;
        edits::removePeople(scenario, {"mum"});
        QCOMPARE(scenario.relationships[scenario.entriesBetween("ann", "bo").at(0)].kind, "sibling");
        QVERIFY(!mayPair(scenario, "bo", "cy"));
        edits::removePeople(childless, {"cy"});
        QVERIFY(childless.entriesBetween("mum", "dad").empty());
    }

    void removingAnybodyNeverFreesCloseKin()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Scenario whole = randomFamilies(random);
            const std::size_t gone = seed % whole.people.size();
            Scenario rest = whole;
            edits::removePeople(rest, {whole.people[gone].id});
            const std::vector<std::size_t> bereft = RomanceGuard(whole).kinship.neighboursOf(gone);
            for (const std::size_t a : bereft) {
                for (const std::size_t b : bereft)
                    QVERIFY(a == b || !mayPair(rest, whole.people[a].id, whole.people[b].id));
            }
        }
    }

    void aRunsGuardKeepsUpWithEditsAndTheirUndoing()
    {
        QVERIFY(holdsForRandom(12, [](Random random) {
            Sketch sketch;
            const Scenario families = randomFamilies(random);
            std::tie(sketch.scenario.people, sketch.scenario.relationships) =
                std::tie(families.people, families.relationships);
            for (Person& person : sketch.scenario.people.editAll())
                person.age = random.chance(0.3F) ? 9.0F : 40.0F;
            Simulation run = sketch.begin();
            std::vector<Edit> undoings;
            for (int step = 0; step < 20; ++step) {
                Scenario next = run.scenario();
                const Ids two{random.oneOf(next.people).id, random.oneOf(next.people).id};
                const std::size_t what = random.below(undoings.empty() ? 5 : 8);
                if (what == 0)
                    edits::removePeople(next, {two[0]});
                else if (what == 1)
                    next.people.edit(*next.indexOf(two[0])).age = random.chance(0.5F) ? 9.0F : 40.0F;
                else if (what == 2 && !next.relationships.empty())
                    next.relationships.erase(random.below(next.relationships.size()));
                else if (what == 3 && two[0] != two[1])
                    next.relationships.push_back({two[0], two[1], random.oneOf(Ids{"sibling", "partner", "parent"})});
                else if (what == 4)
                    next.kinds["mère"].is = random.chance(0.5F) ? "parent" : "";
                const Edit edit = what < 5 ? editBetween(run.scenario(), next) : undoings.back();
                what < 5 ? undoings.push_back(inverseOf(edit)) : undoings.pop_back();
                run.take(edit);
                if (!isGuardedAsWritten(run))
                    return false;
            }
            return true;
        }));
    }

    void aChildWhoIsDeletedAndBroughtBackIsStillAChild()
    {
        Simulation run = Sketch().with({.id = "ann", .age = 40}).with({.id = "pip", .age = 9}).begin();
        const Scenario whole = run.scenario();
        edit(run, [](Scenario& scenario) { edits::removePeople(scenario, {"pip"}); });
        edit(run, [](Scenario& scenario) { scenario.kinds["owes"].is = ""; });
        edit(run, [&](Scenario& scenario) { scenario.people = whole.people; });
        QVERIFY(!run.society().guard().isAdult(run.society().cast().find("pip").index()));
    }

    void openPartnersAreNoAffair()
    {
        Sketch sketch(12, 12);
        for (const char* id : {"ada", "ben", "cal"})
            sketch.with({.id = id, .age = 30, .stress = 90});
        sketch.tie("ada", "partner", "ben", 20).tie("ben", "partner", "cal", 80).tie("ada", "partner", "cal", 20);
        sketch.scenario.packs.reset();
        const Simulation run = sketch.play(900);
        QVERIFY(run.stories().size() > 0);
        for (const Moment& moment : run.society().chronicle().moments())
            QVERIFY(moment.claim.kind != run.society().lexicon().find("affair"));
    }

    void childrenKeepOutOfSwindlesAndOfficeAndInfantsOutOfAll()
    {
        Sketch sketch(16, 16);
        const std::map<std::string, float> rogue{{"honesty", 5}, {"gossip", 100}, {"suspicion", 10}};
        sketch.with({.id = "boss", .age = 60, .traits = {{"honesty", 90}}});
        sketch.with({.id = "mark", .age = 40, .traits = rogue});
        sketch.with({.id = "rich", .age = 12, .traits = rogue, .want = WrittenWant{"money"}});
        sketch.with({.id = "keen", .age = 12, .traits = rogue, .want = WrittenWant{"post"}});
        sketch.with({.id = "tot", .age = 1, .traits = rogue});
        for (const char* id : {"mark", "rich", "keen", "tot"})
            sketch.tie("boss", "friend", id).tie(id, "colleague", id == std::string("mark") ? "tot" : "mark");
        sketch.scenario.relationships.pop_back();
        sketch.scenario.beliefs = {{"tot", {"theft", {"mark", "boss"}}, 100, How::Seen}};
        sketch.scenario.society.gossip = true;
        sketch.scenario.packs.reset();
        const Simulation run = sketch.play(2400);
        const Society& society = run.society();
        QVERIFY(run.stories().size() > 5);
        for (const Moment& moment : society.chronicle().moments()) {
            if (moment.kind != Moment::Kind::Happened || moment.event->type == words::meet)
                continue;
            const std::string& type = society.lexicon().text(moment.event->type);
            const float age = society.guard().ageOf(moment.event->actor.index());
            QVERIFY2(age > 1 && (age >= adultAge || (type != "tout" && type != "stand")), type.c_str());
        }
    }

    void aRuleCanAgeSomebodyButNotMakeAnAdultOfAChild()
    {
        Sketch sketch;
        sketch.with({.id = "ann", .age = 59}).with({.id = "pip", .age = 17});
        sketch.rules("rule birthday\nwhen stress(A) >= 0\nthen age(A) += 2\n"
                     "rule elder\nwhen age(A) > 60\ntell \"{A} is old.\"\n"
                     "rule pair\nwhen age(A) > 18\nage(B) > 18\nthen link crush(A, B)\ntell \"Paired.\"");
        QCOMPARE(storiesOf(sketch.play(2)), Texts{"Ann is old."});
    }

    void nobodyActsOnASecretTieThatTheyDoNotKnowOf()
    {
        Sketch sketch;
        sketch.with({.id = "lady", .age = 60}).with({.id = "ned", .age = 25}).with({.id = "ann", .age = 30});
        sketch.secret("lady", "parent", "ned").tie("lady", "parent", "ann");
        for (const std::string tie : {"kin(A, B)", "family(A, B)", "parent(A, B) or parent(B, A)", "contact(A, B)"}) {
            Sketch told = sketch;
            told.rules("rule r\nguarded\nwhen " + tie + "\nthen do boast(A, B)\ntell \"{A} {B}\"");
            Texts stories = storiesOf(told.play(1));
            std::ranges::sort(stories);
            QCOMPARE(stories, (Texts{"Ann Lady", "Lady Ann", "Lady Ned"}));
        }
        QCOMPARE(stanceOf(sketch.begin(), "ned", "family", "ned", "lady").confidence, 0);
    }

    void aDeedToSomebodysKinMakesNoFamily()
    {
        for (const char* kind : {"murdered the sister of", "in love with the son of", "protects a child of"})
            QVERIFY2(!everydayKind(kind), kind);
        for (const char* kind : {"is the long-lost sister of", "raised as a son by", "really the mother of"})
            QCOMPARE(everydayKind(kind).value_or(EverydayKind()).is, "family");
    }

    void theWidowOfSomebodyLongDeadIsNobodysPartner()
    {
        Sketch sketch(10, 10);
        sketch.with({"ann"}).with({.id = "bo", .absent = true, .dead = true}).tie("ann", "partner", "bo");
        sketch.with({"cy"}).with({.id = "di", .absent = true}).tie("cy", "partner", "di");
        sketch.rules("rule taken\nwhen partner(A, _)\ntell \"{A} is taken.\"\n"
                     "rule free\nwhen not partner(A, _)\ntell \"{A} is free.\"");
        Texts told = storiesOf(sketch.play(20));
        std::ranges::sort(told);
        QCOMPARE(told, (Texts{"Ann is free.", "Cy is taken."}));
    }

    void theLongDeadHaveNoBodyAndAreRemembered()
    {
        Sketch sketch(10, 10);
        sketch.with({"ann"}).with({.id = "gran", .absent = true, .dead = true}).tie("gran", "parent", "ann");
        sketch.rules(
            "rule misses\nwhen parent(B, A)\nA believes dead(B)\ntell \"{A} misses {B}.\"\n"
            "rule finds\non find(A, B)\ntell \"Found.\"\nrule comes\nwhen absent(A)\nthen A arrives\ntell \"Back.\"");
        QCOMPARE(storiesOf(sketch.play(20)), Texts{"Ann misses Gran."});
    }
};

const Suite<GuardTest> suite;

} // namespace guardTest

#include "GuardTest.moc"
