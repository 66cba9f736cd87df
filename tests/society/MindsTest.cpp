#include "life/Gossip.h"
#include "society/Learning.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace mindsTest {

using namespace hearsay;
using namespace hearsay::test;

/// Bram and Cleo stand by the mill. Ann is 6 m from them, and Dov is at her elbow.
Sketch millScene(std::string_view rules)
{
    return Sketch()
        .standing("ann", {24, 5})
        .standing("bram", {30, 5})
        .standing("cleo", {31, 5})
        .standing("dov", {23, 5})
        .rules(rules);
}

std::string at(int second, const std::string& effects)
{
    return "rule at-" + std::to_string(second) + "\nwhen stress(@ann) = 0\ndelay " + std::to_string(second) + "s\nthen "
           + effects + '\n';
}

Stance onTheft(const Simulation& run, const std::string& holder)
{
    return stanceOf(run, holder, "theft", "bram", "cleo");
}

const std::string theft = "theft(@bram, @cleo)";

class MindsTest : public QObject {
    Q_OBJECT

private slots:
    void wallsAndDistanceHideADeedButAFenceDoesNot()
    {
        const Sketch scene = millScene(at(1, "do " + theft));
        QCOMPARE(onTheft(scene.play(2), "ann").verdict, Verdict::Correct);
        QVERIFY(!onTheft(Sketch(scene).wall({{26, 0}, {27, 12}}).play(2), "ann").isHeld());
        QVERIFY(onTheft(Sketch(scene).wall({{26, 0}, {27, 12}}, false).play(2), "ann").isHeld());
        QVERIFY(!onTheft(Sketch(scene).standing("edda", {17, 5}).play(2), "edda").isHeld());
    }

    void discretionDecidesWhoNotices()
    {
        const Simulation sly = millScene(at(1, "do " + theft + " slyly")).play(2);
        QVERIFY(onTheft(sly, "bram").isHeld() && !onTheft(sly, "cleo").isHeld() && onTheft(sly, "ann").isHeld());
        const Simulation secret = millScene(at(1, "do " + theft + " secretly")).play(2);
        QVERIFY(onTheft(secret, "bram").isHeld() && !onTheft(secret, "cleo").isHeld()
                && !onTheft(secret, "ann").isHeld());
    }

    void aSecretIsKnownOnlyToThoseInIt()
    {
        const Simulation run = millScene("")
                                   .secret("bram", "affair", "cleo")
                                   .secret("dov", "crush", "ann")
                                   .tie("ann", "partner", "bram")
                                   .begin();
        QVERIFY(stanceOf(run, "cleo", "affair", "bram", "cleo").isHeld()
                && !stanceOf(run, "ann", "affair", "bram", "cleo").isHeld());
        QVERIFY(stanceOf(run, "dov", "crush", "dov", "ann").isHeld()
                && !stanceOf(run, "ann", "crush", "dov", "ann").isHeld());
        QVERIFY(stanceOf(run, "dov", "partner", "bram", "ann").isHeld());
    }

    void aFriendIsBelievedAtFirstHearingAndAnEnemyIsNot()
    {
        const Sketch scene = millScene(at(1, "@ann tells @dov " + theft));
        QVERIFY(onTheft(Sketch(scene).tie("ann", "friend", "dov", 60).play(2), "dov").isHeld());
        QVERIFY(!onTheft(Sketch(scene).tie("ann", "rival", "dov", -60).play(2), "dov").isHeld());
    }

    void twoStrangersConvinceButOneWhoRepeatsDoesNot()
    {
        const Sketch scene = millScene(at(1, "@ann tells @dov " + theft)).standing("edda", {22, 5});
        QVERIFY(!onTheft(Sketch(scene).rules(at(2, "@ann tells @dov " + theft)).play(3), "dov").isHeld());
        const Simulation run = Sketch(scene).rules(at(2, "@edda tells @dov " + theft)).play(3);
        QVERIFY(onTheft(run, "dov").isHeld());
        VERIFY_BETWEEN(onTheft(run, "edda").confidence, 8.5F, 9); // Overheard, from a stranger.
    }

    void verdictsFollowTheTruthAndTheRootOfTheEvidence()
    {
        const std::string misread =
            "rule misread\non @ann sees hug(B, C)\nthen @ann concludes theft(B, C)\n" + at(2, "do hug(@bram, @cleo)");
        const std::string imagine = at(2, "@ann imagines " + theft);
        const std::string steal = at(1, "do " + theft + " secretly");
        for (const auto& [rules, verdict] : {std::pair(steal + misread, Verdict::Correct),
                                             {misread, Verdict::Mistaken},
                                             {steal + imagine, Verdict::Lucky},
                                             {imagine, Verdict::Unfounded}}) {
            const Simulation run =
                millScene(rules + at(3, "@ann tells @dov " + theft)).tie("ann", "friend", "dov").play(4);
            QCOMPARE(onTheft(run, "ann").verdict, verdict);
            QVERIFY(onTheft(run, "dov").isHeld());
            QCOMPARE(onTheft(run, "dov").verdict, verdict);
        }
    }

    void beingToldALieDoesNotFoundIt()
    {
        const Simulation run = millScene(at(1, "@ann tells @dov " + theft)
                                         + "rule swallow\non A tells B ?Tale [lie]\nthen B concludes ?Tale")
                                   .play(2);
        QVERIFY(onTheft(run, "dov").isHeld());
        QCOMPARE(onTheft(run, "dov").verdict, Verdict::Unfounded);
    }

    void aWitnessIsNotMadeWrongWhenAnAffairEnds()
    {
        const Simulation run =
            millScene(at(1, "@ann imagines affair(@bram, @cleo)") + at(2, "unlink affair(@bram, @cleo)"))
                .secret("bram", "affair", "cleo")
                .play(3);
        QCOMPARE(stanceOf(run, "ann", "affair", "cleo", "bram").verdict, Verdict::Lucky);
    }

    void aDenialOverturnsHearsayButNotWhatWasSeen()
    {
        const std::string deny =
            at(3, "@dov tells @ann not " + theft) + "rule relents\non A doubts ?Tale\ntell \"{A} relents.\"\n";
        QCOMPARE(storiesOf(millScene(at(1, "@ann imagines " + theft) + deny).tie("ann", "friend", "dov", 90).play(4)),
                 Texts{"Ann relents."});
        VERIFY_BETWEEN(
            onTheft(millScene(at(1, "do " + theft) + deny).tie("ann", "friend", "dov", 90).play(4), "ann").confidence,
            98, 100);
    }

    void beliefsFadeAndAreForgotten()
    {
        Simulation run = millScene(at(1, "@ann imagines " + theft)).play(120);
        VERIFY_BETWEEN(onTheft(run, "ann").confidence, Tuning().evidence.threshold, 0.9F * Tuning().evidence.imagined);
        play(run, 1800);
        QVERIFY(run.society().minds().of(PersonId(0)).empty());
    }

    void aFullMindDropsWhatMattersLeast()
    {
        Society society = millScene("").begin().society();
        const Claim scandal{society.intern("scandal"), PersonId(1), PersonId(2)};
        society.meaningToChange(scandal.kind).interest = 90;
        learn(society, PersonId(0), {scandal, How::Imagined, 50});
        for (int i = 0; i < 100; ++i)
            learn(society, PersonId(0), {{society.intern("trifle" + std::to_string(i)), PersonId(1)}});
        QCOMPARE(society.minds().of(PersonId(0)).size(), Tuning().memory.capacity);
        QVERIFY(society.stance(PersonId(0), scandal).isHeld());
    }

    void gossipsTellTheJuiciestThingButKeepTheirOwnSecrets()
    {
        Sketch scene = millScene("claim theft(A, B) \"x\" interest 90\nclaim yawn(A) \"x\" interest 40\nclaim bribe(A, "
                                 "B) \"x\" interest 100\n"
                                 + at(1, "do yawn(@bram)\ndo " + theft + "\ndo bribe(@ann, @cleo) secretly"));
        scene.scenario.society.sight = 6.5F; // Dov is just too far to see.
        scene.scenario.people.edit(0).traits["gossip"] = 100;
        Society society = scene.tie("ann", "friend", "dov", 80).play(2).society();
        Texts told;
        for (int talk = 0; gossip(society, Whereabouts(), PersonId(0), PersonId(3), Random(talk)); ++talk)
            told.push_back(society.lexicon().text(society.minds().of(PersonId(3)).back().claim.kind));
        QCOMPARE(told, (Texts{"theft", "yawn"}));
    }

    void aNameIsSometimesMisremembered()
    {
        Sketch scene =
            millScene("claim theft(A, B) \"x\" interest 90").standing("edda", {50, 5}).standing("fen", {50, 20});
        scene.tie("ann", "friend", "dov", 80).tie("bram", "family", "edda").scenario.people.edit(0).traits["gossip"] =
            100;
        scene.scenario.beliefs.push_back({"ann", {"theft", {"bram", "cleo"}}, 80, How::Heard, "fen"});
        const Society before = scene.begin().society();
        int muddles = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Society society = before;
            QVERIFY(gossip(society, Whereabouts(), PersonId(0), PersonId(3), Random(seed)));
            muddles += society.minds().of(PersonId(3)).front().claim.a == society.cast().find("edda");
        }
        VERIFY_BETWEEN(muddles, 2, 16);
    }

    void backstoryGivesDeedsWitnessesAndStories()
    {
        Sketch scene = millScene("rule recalls\non W sees theft(A, B)\ntell \"{W} recalls.\"");
        scene.scenario.history.push_back({"theft", "bram", "cleo", {}, {"slyly"}, {"dov"}});
        scene.scenario.crowd.arrival = Arrival::Gradual;
        const Simulation run = scene.play(10);
        QVERIFY(onTheft(run, "dov").isHeld() && !onTheft(run, "cleo").isHeld() && !onTheft(run, "ann").isHeld());
        QCOMPARE(storiesOf(run), Texts{"Dov recalls."});
    }
};

const Suite<MindsTest> suite;

} // namespace mindsTest

#include "MindsTest.moc"
