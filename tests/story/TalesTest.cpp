#include "story/tales/Tales.h"

#include "formats/files/Files.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/stories/StoryFormats.h"
#include "formats/stories/StoryWriters.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace talesTest {

using namespace hearsay;
using namespace hearsay::test;

std::vector<Tale> retell(const Simulation& run)
{
    return talesOf(run.stories(), run.society(), run.rules().claims);
}

Simulation someVillage(Random& random, Seconds length)
{
    Scenario village = example("village");
    village.seed = random.bits() % 1000;
    Simulation run(setupOf(village));
    play(run, length);
    return run;
}

Sketch neighbours()
{
    return Sketch()
        .with({.id = "ann",
               .forename = "Ann",
               .surname = "Reed",
               .pronouns = Pronouns::She,
               .start = Vec2{5, 5},
               .stays = true})
        .with({.id = "bram",
               .forename = "Bram",
               .surname = "Vale",
               .pronouns = Pronouns::He,
               .start = Vec2{6, 5},
               .stays = true})
        .tie("ann", "parent", "bram");
}

constexpr std::string_view falseAlarm = R"(claim theft(A, B) "{A} robbed {B}" denied "{A} never robbed {B}"
rule fancy
when parent(A, B)
then A imagines theft(B, A)
do fret(A, B) secretly
title "{A} and the purse"
tell "{A} misses her purse, and thinks of {B}."
rule charge
on fret(A, B)
delay 2s
then do accuse(A, B)
tell "{A} accuses {B}."
rule leaves
on accuse(A, B)
delay 2s
then stress(B) += 10
tell "{B} gives notice."
ending
rule stays
on accuse(A, B)
delay 4s
tell "{B} stays."
ending)";

class TalesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlotIsRetoldWithWhatNobodyKnowsAndHasOneEnding()
    {
        const std::vector<Tale> tales = retell(neighbours().rules(falseAlarm).play(10));
        QCOMPARE(tales.size(), 1U);
        QCOMPARE(tales[0].title, "Ann and the purse");
        QCOMPARE(QString::fromStdString(tales[0].text),
                 "Ann Reed misses her purse, and thinks of Bram Vale. In fact Bram never robbed Ann. "
                 "Ann accuses Bram. Bram gives notice.");
        QCOMPARE(tales[0].stories, (std::vector<std::size_t>{1, 2, 3}));
    }

    void peopleAreIntroducedWhereTheyFirstComeUpEvenWithinARumour()
    {
        Sketch sketch = neighbours()
                            .with({.id = "cleo", .forename = "Cleo", .surname = "Marsh"})
                            .rules(R"(claim theft(A, B) "{A} robbed {B}"
rule steals
when parent(A, B)
then do theft(@cleo, A) secretly [harm]
A imagines theft(B, A)
rule hints
when parent(A, B)
A believes ?Tale
then do accuse(A, B)
tell "The word is that {Tale}, and {A} lets {B} know it."
rule leaves
on accuse(A, B)
delay 2s
tell "{B} leaves."
ending)");
        const std::vector<Tale> tales = retell(sketch.play(10));
        QCOMPARE(tales.size(), 1U);
        QVERIFY2(tales[0].text.starts_with("The word is that Bram Vale robbed Ann Reed, and Ann lets Bram know it."),
                 tales[0].text.c_str());
    }

    void eachOpeningIsOneTale()
    {
        QVERIFY(holdsForRandom(3, [](Random random) {
            const Simulation run = someVillage(random, 900);
            std::set<std::size_t> threads;
            return std::ranges::all_of(retell(run), [&](const Tale& tale) {
                const auto threadOf = [&](std::size_t id) { return run.stories()[id - 1].thread; };
                const std::size_t thread = threadOf(tale.stories.front());
                return threads.insert(thread).second
                       && std::ranges::all_of(tale.stories, [&](std::size_t id) { return threadOf(id) == thread; });
            });
        }));
    }

    void everyTaleIsShortInOrderAndIntroducesEachPersonOnce()
    {
        QVERIFY(holdsForRandom(3, [](Random random) {
            const Simulation run = someVillage(random, 600);
            const std::vector<Tale> tales = retell(run);
            const auto isSound = [&](const Tale& tale) {
                return !tale.stories.empty() && tale.stories.size() <= 16 && std::ranges::is_sorted(tale.stories)
                       && tale.stories.back() <= run.stories().size()
                       && std::ranges::all_of(run.scenario().people, [&](const Person& person) {
                              return person.surname.empty()
                                     || tale.text.find(person.fullName()) == tale.text.rfind(person.fullName());
                          });
            };
            return tales.size() > 4 && std::ranges::all_of(tales, isSound)
                   && std::ranges::is_sorted(tales, std::greater(), &Tale::score);
        }));
    }

    void aWantIsTakenUpAndFallsBackToTheWrittenOne()
    {
        Sketch sketch = neighbours().rules(R"(rule slighted
when A wants money
parent(A, B)
then A wants revenge on B
tell "{A} is slighted."
rule avenged
when A wants revenge on B
A idle for 3s
then A wants nothing
tell "{A} has {A.their} revenge on {B}.")");
        sketch.scenario.people.edit(0).want = WrittenWant{"money"};
        Simulation run = sketch.play(2);
        const std::array ann{run.society().cast().find("ann")};
        const auto life = [&] {
            return QString::fromStdString(
                biographiesOf(ann, run.stories(), run.society(), run.rules().claims).at(0).text);
        };
        QCOMPARE(life(), "Ann Reed wants revenge on Bram.");
        play(run, 5);
        QCOMPARE(storiesOf(run), (Texts{"Ann is slighted.", "Ann has her revenge on Bram."}));
        QCOMPARE(life(), "Ann Reed wants money.");
    }

    void wantsAreReadAndWritten()
    {
        Diagnostics diagnostics;
        const auto read = [&](const std::string& text) { return parseScenario(text, "sample", diagnostics); };
        const Scenario scenario =
            read(scenarioText(read(readText(PROJECT_ROOT "/tests/formats/samples/version-2-world.hearsay"))));
        QVERIFY((scenario.people[0].want == WrittenWant{"revenge", "moll"}));
        QVERIFY(scenario.people[1].want == WrittenWant{"money"});
    }

    /// A scenario that ran before a pack was added must run with it.
    void anyPlainWordOfThePacksMayBeTheAuthorsOwn()
    {
        Sketch sketch = neighbours();
        sketch.scenario.packs = Scenario().packs;
        const Simulation usual = sketch.begin();
        Sketch asKinds = sketch;
        std::string deeds;
        for (const auto& [word, wording] : usual.rules().claims) {
            const std::string name = usual.society().lexicon().text(word);
            if (name.find('_') != std::string::npos || usual.society().lexicon()[word].isRelationship)
                continue;
            asKinds.tie("ann", name, "bram");
            deeds += "rule own-" + name + "\nwhen parent(A, B)\nthen do " + name + "(A, B)\n";
        }
        QVERIFY(asKinds.scenario.relationships.size() > 50);
        QCOMPARE(errorFrom([&] { std::ignore = asKinds.play(5); }), "");
        QCOMPARE(errorFrom([&] { std::ignore = sketch.rules(deeds).play(5); }), "");
    }

    void anExportOfSomeStoriesHoldsNothingOfTheRest()
    {
        Scenario mystery = example("mystery");
        mystery.seed = 2;
        Simulation run(setupOf(mystery));
        play(run, 1200);
        QVERIFY(timesHappened(run, "kill") > 0);
        for (const std::set<std::string>& rules :
             {std::set<std::string>{"the-scream"}, {"the-scream", "bitter-almonds", "turned-out"}}) {
            const StoryLog log(mystery, run.society(), run.stories(), run.rules().claims, {{.rules = rules}});
            std::vector<PersonId> everybody;
            for (std::size_t i = 0; i < mystery.people.size(); ++i)
                everybody.emplace_back(i);
            std::string all = talesAs(".txt", log.tales(), run.society())
                              + talesAs(".txt", log.biographies(everybody), run.society());
            for (const StoryFormat& format : storyFormats())
                all += format.write != nullptr ? format.write(log) : "";
            for (const Story& story : run.stories().entries())
                QVERIFY2((all.find(story.text) != std::string::npos) == rules.contains(story.rule), story.text.c_str());
            for (const char* secret : {" killed ", "\"kill\"", "an affair", "stroke-dasharray=\"6 4\""})
                QVERIFY2(all.find(secret) == std::string::npos, secret);
        }
    }
};

const Suite<TalesTest> suite;

} // namespace talesTest

#include "TalesTest.moc"
