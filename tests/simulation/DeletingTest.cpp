#include "core/Text.h"
#include "scenario/editing/CastEdits.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <ranges>

namespace deletingTest {

using namespace hearsay;
using namespace hearsay::test;

/// Stories make Ann and Bram partners, end Bram's friendship with Cleo, and sour what Ann feels for her.
Simulation afterSomeStories()
{
    Sketch sketch = Sketch().standing("ann", {5, 5}).standing("bram", {6, 5}).standing("cleo", {7, 5});
    sketch.tie("bram", "friend", "cleo").tie("ann", "friend", "cleo", 60);
    sketch.scenario.history.push_back({"theft", "bram", "cleo", {}, {}, {"ann"}});
    sketch.rules(
        "rule r\nwhen stress(@ann) = 0\nthen link partner(@ann, @bram)\nlink crush(@cleo, @bram) secretly\n"
        "unlink friend(@bram, @cleo)\nstrength(@bram, @ann) = 77\nstrength(@ann, @cleo) = -5\nstress(@bram) = 40");
    return sketch.play(1);
}

std::string tiesIn(const Simulation& run)
{
    const Society& society = run.society();
    std::set<std::string> ties;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        for (const auto& [other, bond] : society.relationships().bondsOf(PersonId(i))) {
            const std::string pair = society.cast()[PersonId(i)].id + ' ' + society.cast()[other].id + ' ';
            if (bond->strength != 0)
                ties.insert(pair + numberText(bond->strength));
            for (const Tie& tie : bond->ties | std::views::filter(&Tie::isOutward))
                ties.insert(pair + society.lexicon().text(tie.kind) + (tie.isSecret ? " secretly" : ""));
        }
    }
    return joined(Texts(ties.begin(), ties.end()), ", ");
}

/// Gives the edit that undoes it.
Edit undoable(Simulation& run, const std::function<void(Scenario&)>& alter)
{
    const Scenario before = run.scenario();
    edit(run, alter);
    play(run, 0.5);
    return editBetween(run.scenario(), before);
}

class DeletingTest : public QObject {
    Q_OBJECT

private slots:
    void whoeverIsDeletedLosesTheTiesThatStoriesGaveThem()
    {
        Simulation run = afterSomeStories();
        VERIFY_CONTAINS(tiesIn(run), "ann bram partner");
        undoable(run, [](Scenario& scenario) { edits::removePeople(scenario, {"bram"}); });
        QCOMPARE(tiesIn(run), "ann cleo -5, ann cleo friend, cleo ann 60, cleo ann friend");
        QVERIFY(!run.society().isTrue({run.society().lexicon().find("partner"), PersonId(0)}));
    }

    void undoingDeletionsBringsBackAllAsItWas()
    {
        QVERIFY(holdsForRandom(40, [](Random random) {
            Simulation run = afterSomeStories();
            const std::string ties = tiesIn(run);
            std::vector<Edit> undos;
            for (std::size_t left = 1 + random.below(3); left > 0 && !run.scenario().people.empty(); --left) {
                undos.push_back(undoable(run, [&](Scenario& scenario) {
                    const Ids two{random.oneOf(scenario.people).id, random.oneOf(scenario.people).id};
                    random.chance(0.3F) ? edits::disconnect(scenario, two[0], two[1])
                                        : edits::removePeople(scenario, two);
                }));
            }
            for (const Edit& undo : undos | std::views::reverse)
                run.take(undo);
            return tiesIn(run) == ties && timesHappened(run, "theft") == 1
                   && run.society().cast().number(PersonId(1), words::stress) == 40;
        }));
    }

    void somebodyNewWithAnOldIdInheritsNoTies()
    {
        Simulation run = afterSomeStories();
        undoable(run, [](Scenario& scenario) { edits::removePeople(scenario, {"bram"}); });
        const std::string without = tiesIn(run);
        undoable(run, [](Scenario& scenario) { edits::addPeople(scenario, Ids{"Bram Other"}, {}); });
        QVERIFY(run.scenario().find("bram") != nullptr);
        QCOMPARE(tiesIn(run), without);
    }
};

const Suite<DeletingTest> suite;

} // namespace deletingTest

#include "DeletingTest.moc"
