
#include "formats/recordings/InputScript.h"
#include "numbering/StateHash.h"
#include "simulation/Freezing.h"
#include "society/Learning.h"
#include "story/wording/Narrator.h"
#include "support/Checks.h"
#include "support/Sketch.h"
#include "support/Suite.h"

namespace worldTest {

using namespace hearsay;
using namespace hearsay::test;

Place room(const std::string& id, const Box& box)
{
    Place place{id, "the " + id};
    place.setOutline(box.outline());
    return place;
}

/// A library and a hall side by side, with a door between at (10, 5).
Sketch house()
{
    Sketch sketch = Sketch(30, 10).wall({{9.9F, 0}, {10.1F, 4}}).wall({{9.9F, 6}, {10.1F, 10}});
    sketch.scenario.stage.edit().places = {room("library", {{0, 0}, {10, 10}}), room("hall", {{10, 0}, {20, 10}})};
    sketch.scenario.stage.edit().doors = {{{10, 4}, {10, 6}}};
    return sketch;
}

Person standing(const std::string& id, Vec2 at, float honesty)
{
    return {.id = id, .traits = {{"honesty", honesty}}, .start = at, .stays = true};
}

Message tale(const std::string& from, const std::string& to, WrittenClaim claim)
{
    return {.verb = Verb::Tell, .about = {from, to}, .claim = std::move(claim)};
}

/// All that somebody says to a question, each with its tags.
Texts answersTo(Simulation& run, const std::string& asked, const std::string& about)
{
    const std::size_t first = run.society().chronicle().size();
    run.take(Message{Verb::Ask, {"you", asked, about}});
    play(run, 2);
    Texts said;
    for (const Moment& moment : run.society().chronicle().moments(first)) {
        if (const Event* event = moment.event.get(); event != nullptr && event->hasTag(words::answer))
            said.push_back((event->about ? Narrator(run.society(), run.rules().claims).say(*event->about)
                            : event->hasTag(words::refusal) ? "(refuses)"
                                                            : "(knows nothing)")
                           + (event->hasTag(words::lie) ? ", a lie" : "")
                           + (event->source ? ", from " + run.society().cast()[event->source].id : ""));
    }
    return said;
}

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void aHiddenThingIsFoundOnlyBySearching()
    {
        Sketch sketch = house()
                            .with({.id = "ann", .start = Vec2{15, 5}})
                            .rules("rule found\non find(A, T)\ntell \"{A} finds {T} at {place}.\"");
        sketch.scenario.things = {{.id = "key", .name = "the key", .at = Vec2{2, 2}, .hidden = true}};
        Simulation run = sketch.begin();
        run.take(Message{Verb::Fetch, {"ann", "key"}});
        play(run, 60);
        QCOMPARE(timesHappened(run, "take") + timesHappened(run, "find"), 0U);
        run.take(Message{Verb::Search, {"ann", "library"}});
        run.take(Message{Verb::Fetch, {"ann", "key"}});
        play(run, 60);
        QCOMPARE(storiesOf(run), Texts{"Ann finds the key in the library."});
        QCOMPARE(frozen(run).things[0].holder, "ann");
    }

    void aGiverKnowsWhoHasItByTheirOwnDoing()
    {
        Sketch sketch = house()
                            .standing("ann", {5, 5})
                            .standing("bo", {6, 5})
                            .rules("rule asks\nwhen A believes has(B, T)\nthen stress(A) += 1");
        sketch.scenario.things = {{.id = "key", .holder = "ann"}};
        Simulation run = sketch.begin();
        play(run, 1);
        run.take(Message{Verb::Give, {"ann", "bo", "key"}});
        play(run, 1);
        const Society& society = run.society();
        const Claim fact{words::has, society.cast().find("bo"), society.cast().find("key", sorts::thing)};
        QCOMPARE(society.chronicle()[society.stance(society.cast().find("ann"), fact).moment].how, How::Own);
    }

    void aDoorOpensForAWalkerAndNotForSomebodyBesideIt()
    {
        const Sketch sketch = house()
                                  .standing("wyn", {5, 5})
                                  .standing("vik", {15, 5})
                                  .rules("rule seen\nwhen sees(@wyn, @vik)\ntell \"Seen.\"");
        QVERIFY(storiesOf(Sketch(sketch).standing("bo", {10.3F, 5}).play(20)).empty());
        const Person walker{
            .id = "bo", .start = Vec2{13, 5}, .body = {.walkSpeed = 0.4F, .jogSpeed = 0.5F, .runSpeed = 0.6F}};
        QCOMPARE(storiesOf(Sketch(sketch).with(walker).play(60, Vec2{2, 2})), Texts{"Seen."});
    }

    void inPrivateMeansTheNearestEmptyRoom()
    {
        const Simulation run = house()
                                   .with({.id = "ann", .start = Vec2{16, 5}})
                                   .with({.id = "bo", .start = Vec2{17, 3}})
                                   .standing("wyn", {14, 8})
                                   .rules("rule go\nwhen stress(@ann) >= 0\nthen @ann meets @bo in private\nrule "
                                          "met\non meet(@ann, @bo)\nagain never\ntell \"At {place}.\"")
                                   .play(30);
        QCOMPARE(storiesOf(run), Texts{"In the library."});
    }

    void peopleSitDownOnTimeAndSleepAtNight()
    {
        Sketch sketch = house().with({.id = "ann", .home = "library"}).with({.id = "bo", .home = "library"});
        sketch.scenario.clock = {.start = 20 * 60};
        sketch.scenario.stage.edit().places[1].seats = {{13, 2}, {18, 8}};
        sketch.scenario.schedule = {{{}, {20 * 60, 21 * 60}, "hall"}};
        Simulation run = sketch.play(50);
        QVERIFY(isWithin(positionOf(run, "ann"), {13, 2}, 0.8F) && isWithin(positionOf(run, "bo"), {18, 8}, 0.8F));
        play(run, 130);
        QVERIFY(run.society().cast().isAsleep(PersonId(0)) && positionOf(run, "ann").x < 10);
        QCOMPARE(run.perception().rangeOf(Sense::Sight), 6);
        run.take(Message{Verb::Do, {"bo"}, "sneeze"});
        QVERIFY(!stanceOf(run, "ann", "sneeze", "bo", "").isHeld());
        play(run, 460);
        QVERIFY(!run.society().cast().isAsleep(PersonId(0)));
    }

    void whatWasSeenIsNotOverturnedAndRivalVersionsCompete()
    {
        Simulation run = house()
                             .standing("vik", {2, 2})
                             .standing("lord", {3, 2})
                             .standing("wyn", {5, 2})
                             .standing("bo", {15, 2})
                             .standing("ida", {25, 2})
                             .standing("cy", {28, 8})
                             .tie("wyn", "friend", "bo", 100)
                             .tie("ida", "friend", "bo", 100)
                             .tie("ida", "friend", "wyn", 100)
                             .rules("claim kill(A, B) \"{A} killed {B}\" interest 90 one culprit")
                             .play(1);
        run.take(Message{Verb::Do, {"vik", "lord"}, "kill"});
        run.take(tale("bo", "ida", {"kill", {"cy", "lord"}}));
        QVERIFY(stanceOf(run, "ida", "kill", "cy", "lord").isHeld());
        run.take(tale("wyn", "ida", {"kill", {"vik", "lord"}}));
        QVERIFY(!stanceOf(run, "ida", "kill", "cy", "lord").isHeld()
                && stanceOf(run, "ida", "kill", "vik", "lord").isHeld());
        play(run, 5000);
        QVERIFY(!stanceOf(run, "wyn", "kill", "vik", "lord").isHeld()
                && stanceOf(run, "vik", "kill", "vik", "lord").confidence == 100);
        run.take(tale("bo", "wyn", {"kill", {"cy", "lord"}}));
        QCOMPARE(stanceOf(run, "wyn", "kill", "cy", "lord").confidence, 0);
    }

    void aFullMindDropsAMisdeedLast()
    {
        Sketch sketch = house().standing("vik", {2, 2}).standing("ann", {3, 2});
        sketch.scenario.society.tuning.memory.capacity = 3;
        Simulation run = sketch.rules("claim theft(A, B) \"{A} robbed {B}\" interest 1").play(1);
        run.take(Message{Verb::Do, {"vik", "ann"}, "theft"});
        for (const char* type : {"a", "b", "c", "d", "e"})
            run.take(Message{Verb::Do, {"ann"}, type});
        QVERIFY(stanceOf(run, "vik", "theft", "vik", "ann").isHeld()
                && !stanceOf(run, "ann", "theft", "vik", "ann").isHeld());
    }

    void anAnswerIsToldSourcedRefusedOrALie()
    {
        Sketch sketch = Sketch(90, 10)
                            .with(standing("vik", {2, 2}, 0))
                            .with(standing("hal", {30, 2}, 60))
                            .with(standing("wyn", {5, 2}, 100))
                            .with(standing("ida", {60, 2}, 100))
                            .standing("ann", {80, 2})
                            .standing("you", {85, 8})
                            .tie("wyn", "friend", "you", 90)
                            .tie("ida", "friend", "you", 90)
                            .tie("ida", "friend", "wyn", 90);
        Simulation run = sketch.play(1);
        for (const char* thief : {"vik", "hal"})
            run.take(
                Message{.verb = Verb::Do, .about = {thief, "ann"}, .type = "theft", .discretion = Discretion::Slyly});
        run.take(tale("wyn", "ida", {"theft", {"vik", "ann"}}));
        QCOMPARE(answersTo(run, "vik", "ann"), Texts{"(knows nothing), a lie"});
        QCOMPARE(answersTo(run, "hal", "ann"), Texts{"(refuses)"});
        QCOMPARE(answersTo(run, "wyn", "vik"), Texts{"Vik robbed Ann"});
        QCOMPARE(answersTo(run, "ida", "vik"), Texts{"Vik robbed Ann, from wyn"});
        QCOMPARE(answersTo(run, "vik", "ann"), Texts{"it is not true that Vik robbed Ann, a lie"});
        QCOMPARE(answersTo(run, "ida", "hal"), Texts{"(knows nothing)"});
        edit(run, [](Scenario& scenario) {
            scenario.rules = {"rule fib", "on ask(A, @wyn, B)", "then @wyn tells A theft(A, B) [answer]"};
        });
        QCOMPARE(answersTo(run, "wyn", "vik"), Texts{"You robbed Vik, a lie"});
    }

    void nobodyPlacesThemselfAtTheSceneOfTheirOwnMisdeed()
    {
        Simulation run = house()
                             .with(standing("vik", {2, 2}, 100))
                             .with(standing("wyn", {5, 2}, 100))
                             .standing("you", {25, 2})
                             .play(5);
        QCOMPARE(answersTo(run, "vik", "library"), Texts{"Vik saw Wyn in the library"});
        run.take(Message{.verb = Verb::Do, .about = {"vik", "wyn"}, .type = "theft", .discretion = Discretion::Slyly});
        QCOMPARE(answersTo(run, "vik", "vik"), Texts{"(refuses)"});
    }

    void aMomentKeepsTheBodyTheHourAndTheAlibis()
    {
        Sketch sketch =
            house()
                .standing("lord", {3, 2})
                .standing("wyn", {5, 2})
                .rules("rule alibi\nwhen W saw @lord at P\ndead(@lord)\ntime >= 9:00\ntell \"{W} saw him at {P}.\"");
        sketch.scenario.clock = {.start = 8 * 60};
        Simulation run = sketch.play(10);
        run.take(Message{Verb::Die, {"lord"}});
        play(run, 20);
        sketch.scenario = frozen(run);
        QVERIFY(sketch.scenario.people[0].dead && sketch.scenario.clock->start == 8 * 60 + 30);
        QVERIFY(storiesOf(sketch.play(28)).empty());
        QCOMPARE(storiesOf(sketch.play(32)), Texts{"Wyn saw him in the library."});
    }

    void whateverIsSentTheDeadDoNothingMindsStayBoundedAndACopyGoesOnAlike()
    {
        Scenario scenario = example("mystery");
        scenario.society.tuning.memory.capacity = 4;
        const RunSetup setup = setupOf(scenario);
        std::size_t deaths = 0;
        QVERIFY(holdsForRandom(6, [&](Random random) {
            Simulation run(setup);
            for (int turn = 0; turn < 60; ++turn) {
                const std::string who = random.oneOf(scenario.people).id, whom = random.oneOf(scenario.people).id,
                                  thing = random.oneOf(scenario.things).id;
                run.take(
                    random.oneOf(std::array{Message{Verb::Ask, {who, whom, thing}}, Message{Verb::Take, {who, thing}},
                                            Message{Verb::Give, {who, whom, thing}}, Message{Verb::Hide, {who, thing}},
                                            Message{Verb::Arrive, {who}}, Message{Verb::Search, {who, "hall"}},
                                            Message{Verb::Seek, {who, whom}}, Message{Verb::Play, {who}},
                                            Message{random.chance(0.5F) ? Verb::Die : Verb::Depart, {who}}}));
                play(run, 2);
            }
            Simulation copy = run;
            play(run, 10);
            play(copy, 10);
            std::set<PersonId> dead;
            for (const Moment& moment : run.society().chronicle().moments()) {
                if (moment.kind == Moment::Kind::Happened
                    && std::ranges::any_of(dead, [&](PersonId person) { return moment.event->isNoticedBy(person); }))
                    return false;
                if (moment.kind == Moment::Kind::Happened && moment.event->type == words::die)
                    dead.insert(moment.event->actor);
            }
            deaths += dead.size();
            const Society& society = run.society();
            return stateHashOf(copy) == stateHashOf(run)
                   && std::ranges::all_of(std::views::iota(std::size_t{0}, society.cast().size()), [&](std::size_t i) {
                          return society.minds().of(PersonId(i)).size() <= 4
                                 && society.minds().insightsOf(PersonId(i)).size() <= 4
                                 && society.sightings().of(PersonId(i)).size() <= 32;
                      });
        }));
        QVERIFY(deaths > 5);
    }

    void aFaultGetsItsPlaceAndCause()
    {
        Sketch sketch = house().standing("ann", {2, 2}).standing("bo", {3, 2});
        sketch.scenario.things = {{.id = "key", .holder = "ann"}};
        const RunSetup setup = setupOf(sketch.scenario);
        for (const auto& [line, cause] :
             {std::pair(R"({"t": 1, "take": {"who": "key", "thing": "key"}})",
                        "\"key\" is a thing, and a person belongs there"),
              {R"({"t": 1, "ask": {"from": "anne", "to": "bo", "about": "key"}})", "nobody has the id \"anne\""},
              {R"({"t": -1, "die": {"who": "bo"}})", "a time is in seconds"},
              {R"({"t": 1, "shout": {}})", "an input has one of"},
              {R"({"t": 1, "do": {"type": "die", "actor": "bo"}})", "would only be talked of"}}) {
            Diagnostics diagnostics;
            const std::string error = errorFrom([&, text = line] {
                Simulation rehearsal(setup);
                std::ignore = InputScript(inputLinesOf(std::string("\n") + text, "in"), rehearsal, {}, diagnostics);
            });
            VERIFY_CONTAINS(error, "in:2");
            VERIFY_CONTAINS(error, cause);
        }
        for (const auto& [rule, cause] :
             {std::pair("rule r\nwhen time > 25:00\nstress(A) > 0\ntell \"x\"", "is not a time of day"),
              {"rule r\nwhen stress(T) > 0\nstress(A) > 0\nthen A takes T", "T stands for a thing here"}})
            VERIFY_CONTAINS(errorFrom([&, text = rule] { std::ignore = Sketch(sketch).rules(text).begin(); }), cause);
        sketch.scenario.things.resize(limits::things + 1);
        VERIFY_CONTAINS(errorFrom([&] { std::ignore = sketch.begin(); }), "10,000 things");
    }
};

const Suite<WorldTest, QCoreApplication> suite;

} // namespace worldTest

#include "WorldTest.moc"
