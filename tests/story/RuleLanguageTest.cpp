#include "core/Text.h"
#include "story/explaining/StoryThreads.h"
#include "story/explaining/Why.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace ruleLanguageTest {

using namespace hearsay;
using namespace hearsay::test;

Sketch trio(std::string_view rules)
{
    Sketch sketch = Sketch().standing("ann", {5, 5}).standing("bram", {7, 5}).standing("cleo", {15, 5});
    sketch.scenario.people.edit(0).pronouns = Pronouns::She;
    return sketch.tie("ann", "partner", "bram", 20).tie("bram", "friend", "cleo", 70).rules(rules);
}

Texts told(std::string_view rules, Seconds duration = 2)
{
    return storiesOf(trio(rules).play(duration));
}

std::string faultsOf(std::string_view rules)
{
    Lexicon lexicon;
    Diagnostics diagnostics;
    std::ignore = readRules(std::array{RuleSource::fromText("r", rules)}, lexicon, diagnostics);
    return textOf(diagnostics.errors());
}

Sketch jealous(float stress)
{
    Sketch sketch = trio("").standing("dov", {40, 5}).tie("bram", "friend", "dov", 60);
    sketch.scenario.people.edit(0).stress = stress;
    sketch.scenario.packs = {"classic"};
    return sketch;
}

class RuleLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleSaysWhoActsWhat()
    {
        const Simulation run =
            trio("rule r\nwhen partner(@ann, B)\nact @ann whispers to B\nB Weeps\ntell \"x\"").play(2);
        const auto& gestures = run.stories()[0].gestures;
        QCOMPARE(gestures.size(), 2U);
        QVERIFY(gestures[0].who == PersonId(0) && gestures[0].clip == Clip::Whisper
                && gestures[0].toward == PersonId(1));
        QVERIFY(gestures[1].who == PersonId(1) && gestures[1].clip == Clip::Weep && !gestures[1].toward);
        VERIFY_CONTAINS(faultsOf("rule r\nwhen partner(A, B)\nact A wispers to B\ntell \"x\""), "whispers");
    }

    void suspicionNamesTheClosestContactOnce()
    {
        const Simulation run = jealous(51).play(300);
        QCOMPARE(storiesOf(run), Texts{"Ann is suspicious that Bram is having an affair with Cleo."});
        QCOMPARE(run.stories()[0].verdict, Verdict::Unfounded);
        QCOMPARE(run.stories()[0].holder, PersonId(0));
        QCOMPARE(storiesOf(jealous(50).play(60)), Texts());
    }

    void conditions_data()
    {
        QTest::addColumn<QString>("when");
        QTest::addColumn<QString>("who");
        QTest::newRow("two-way kind") << "partner(A, _)" << "Ann and Bram";
        QTest::newRow("not") << "not partner(A, _)" << "Cleo";
        QTest::newRow("or") << "friend(A, _) or partner(A, @bram)" << "Ann, Bram and Cleo";
        QTest::newRow("contact") << "contact(A, @cleo)" << "Bram";
        QTest::newRow("sums") << "strength(A, @bram) + 30 - stress(A) >= 100" << "Cleo";
        QTest::newRow("negative") << "strength(A, @cleo) - 1 != -1" << "Bram";
        QTest::newRow("common knowledge") << "confidence(A, partner(@ann, @bram)) = 100" << "Ann, Bram and Cleo";
        QTest::newRow("near") << "near(A, _)" << "Ann and Bram";
        QTest::newRow("sees") << "sees(@cleo, A)" << "Ann and Bram";
        QTest::newRow("unseen") << "unseen(A, @bram)" << "";
        QTest::newRow("at") << "at(A, mill)" << "Cleo";
    }

    void conditions()
    {
        QFETCH(QString, when);
        QFETCH(QString, who);
        Sketch sketch = trio("rule r\nwhen " + when.toStdString() + "\ntell \"{A}\"");
        sketch.scenario.stage.edit().places.push_back({"mill", "the mill", {16, 5}});
        Texts names = storiesOf(sketch.play(2));
        std::ranges::sort(names);
        QCOMPARE(QString::fromStdString(listed(names)), who);
    }

    void twoMayShareAGroup()
    {
        Sketch sketch = trio("rule r\nwhen @ann shares a group with B\nnot partner(B, @bram)\ntell \"{B}\"");
        sketch.scenario.groups = {{"crew"}, {"choir"}};
        sketch.scenario.people.edit(0).groups = {"choir", "crew"};
        sketch.scenario.people.edit(2).groups = {"crew"};
        QCOMPARE(storiesOf(sketch.play(1)), Texts{"Cleo"});
    }

    void whatIsForgottenIsNoLongerBelieved()
    {
        const std::string rules = "rule a\nwhen partner(@ann, B)\nthen @ann imagines theft(B, @ann)\n"
                                  "rule b\nwhen A believes theft(B, A)\ndelay 1s\ntell \"Still.\"\n";
        QCOMPARE(told(rules), Texts{"Still."});
        QCOMPARE(told(rules + "rule c\non A learns ?News\nthen A forgets ?News"), Texts());
    }

    void eitherWayAndAgainLimitFirings()
    {
        QCOMPARE(told("rule r\nwhen partner(A, B)\ntell \"x\"", 10).size(), 2U);
        QCOMPARE(told("rule r\nwhen partner(A, B)\neither way\ntell \"x\"", 10).size(), 1U);
        QCOMPARE(told("rule r\nwhen partner(A, B)\neither way\nagain after 3s\ntell \"x\"", 10).size(), 4U);
        QCOMPARE(told("rule r\nwhen contact(A, B)\nagain never for A\ntell \"x\"", 10).size(), 3U);
        QCOMPARE(told("rule r\nwhen contact(A, B)\nagain after 6s for anyone\ntell \"x\"", 10).size(), 2U);
    }

    void aRuleChecksAgainAfterEarlierEffectsAndAfterItsDelay()
    {
        const std::string part = "rule part\nwhen partner(@ann, B)\nthen unlink partner(@ann, B)\n";
        const std::string doting = "rule doting\nwhen partner(@ann, B)\ntell \"x\"\n";
        QCOMPARE(told(part + doting), Texts());
        QCOMPARE(told(doting + part), Texts{"x"});
        QCOMPARE(told(doting + "delay 1s\n" + part), Texts());
    }

    void chanceAndWeightsSetTheOdds()
    {
        const std::string tick = "rule tick\nwhen partner(@ann, B)\nagain after 0.1s\nthen do poke(@ann, B)\n";
        VERIFY_BETWEEN(told(tick + "rule r\non poke(A, B)\nchance 20%\ntell \"x\"", 100).size(), 160U, 240U);
        const Texts branches = told(tick
                                        + "rule a\non poke(A, B)\none of f weight 10\ntell \"a\"\n"
                                          "rule b\non poke(A, B)\none of f weight strength(A, B) + 10\ntell \"b\"",
                                    100);
        QCOMPARE(branches.size(), 1000U);
        VERIFY_BETWEEN(std::ranges::count(branches, "a"), 200, 300);
    }

    void oneWitnessCanBePicked()
    {
        Sketch sketch = trio("rule a\nwhen partner(@ann, B)\nthen do wave(B)\nrule r\non W sees wave(B)\npick W by "
                             "strength(W, B)\ntell \"{W}\"");
        QCOMPARE(storiesOf(sketch.play(1)), Texts{"Cleo"});
    }

    void effectsStayInRangeAndAreRecorded()
    {
        const Simulation run = trio("rule r\nwhen partner(@ann, B)\nthen stress(B) += 250\nstrength(@ann, B) -= "
                                    "500\nluck(B) = 7\ntell \"x\"")
                                   .play(1);
        std::vector<float> results;
        std::ranges::transform(run.stories()[0].outcomes, std::back_inserter(results), &Outcome::after);
        QCOMPARE(results, (std::vector<float>{100, -100, 7}));
    }

    void wordingsFillBlanksAndNeverRepeat()
    {
        QCOMPARE(told("rule r\nwhen partner(@ann, B)\ntell \"{@ann.They} {@ann.are} sure {B.they} {B.are} "
                      "{@ann.theirs}. {{Hm}} # \\\"no\\\"\""),
                 Texts{"She is sure they are hers. {Hm} # \"no\""});
        const Texts texts = told("rule r\nwhen partner(@ann, B)\nagain after 1s\ntell \"a\"\n\"b\" \"c\"", 30);
        QVERIFY(std::ranges::adjacent_find(texts) == texts.end());
        QCOMPARE(std::set(texts.begin(), texts.end()).size(), 3U);
    }

    void rulesAsPeopleTypeThemMeanTheSame()
    {
        QCOMPARE(told("Rule r\r\n\r\nWHEN\r\n\tpartner( @ann ,B )  # why\r\nDelay 0.5 S .. 1 sec\r\nTell “{B}”"),
                 Texts{"Bram"});
    }

    void anAuthorsRuleReplacesABuiltInOne()
    {
        QCOMPARE(storiesOf(jealous(90).rules("rule jealous-suspicion\nwhen stress(A) > 50\ntell \"Mine.\"").play(60)),
                 Texts{"Mine."});
    }

    void faults_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("message");
        QTest::newRow("clause")
            << "wehn partner(A, B)"
            << R"(r:2:1: expected a clause word, such as when, then or tell, not "wehn". Did you mean "when"?)";
        QTest::newRow("unbound") << "when partner(A, B)\ntell \"{A} {Z}\"" << "r:3:11: Z stands for nobody";
        QTest::newRow("verb") << "when partner(A, B)\nthen A seks B" << R"(Did you mean "seeks"?)";
        QTest::newRow("pronoun") << "when partner(A, B)\ntell \"{A.thier}\"" << R"(Did you mean "their"?)";
        QTest::newRow("lower case person")
            << "when partner(ann, B)" << "r:2:14: expected a person, not \"ann\". Write Ann for a variable, or @ann";
        QTest::newRow("no comparison") << "when stress(A)" << "or a comparison";
        QTest::newRow("decimal comma") << "when stress(A) > 1,5" << "a decimal point, not a comma";
        QTest::newRow("unit") << "when partner(A, B)\ndelay 5" << "expected a unit";
        QTest::newRow("open quote") << "when partner(A, B)\ntell \"oh" << "r:3:6: this text has no closing quote";
        QTest::newRow("endless wait") << "on a(A)\nunless b(A)\ntell \"x\"" << "needs \"within\"";
        QTest::newRow("too many") << "when a(A, B) or a(C, D) or a(E, F) or a(G, H) or a(I, J) or a(K, L) or a(M)"
                                  << "limit of 12 variables";
    }

    void faults()
    {
        QFETCH(QString, rule);
        QFETCH(QString, message);
        VERIFY_CONTAINS(faultsOf("rule r\n" + rule.toStdString()), message.toStdString());
    }

    void slipsGetWarnings()
    {
        Diagnostics diagnostics;
        std::ignore = setUpRun(trio("rule r\nwhen partnr(Ann, B)\ntempr(B) > 1\nchance 5%\ntell \"x\"").scenario, {"s"},
                               diagnostics);
        for (
            const char* warning :
            {R"(s: rules[1], column 6: warning: no relationship or event is of the kind "partnr". Did you mean "partner"?)",
             "Ann is a variable", "Did you mean \"temper\"?", "never tries again"})
            VERIFY_CONTAINS(textOf(diagnostics.warnings()), warning);
    }

    void aRuleThatExplodesIsStoppedAndNamedAndTheRestGoOn()
    {
        Sketch sketch = trio("rule glut\nwhen stress(A) + stress(B) + stress(C) + stress(D) >= 0\ntell \"y\"\nrule "
                             "r\nwhen partner(@ann, B)\ntell \"x\"");
        for (int i = 0; i < 50; ++i)
            sketch.with({std::to_string(i)});
        const Simulation run = sketch.play(0.1);
        VERIFY_CONTAINS(textOf(run.stoppages()),
                        "the rule \"glut\" was stopped, because it is over the limit of 2,000,000");
        QCOMPARE(storiesOf(run), Texts{"x"});
    }

    void whyGoesBackToWhatTheAuthorWroteAndThreadsFollowCauses()
    {
        Sketch sketch =
            trio("claim affair(A, B) \"{A} loves {B}\"\nclaim kiss(A, B) \"{A} kissed {B}\"\n"
                 "rule aside\nwhen partner(@ann, B)\ntell \"Aside.\"\n"
                 "rule kiss\nwhen affair(@bram, C)\nthen do kiss(@bram, C)\n"
                 "rule caught\non A sees kiss(B, C)\nthen A concludes affair(B, C)\ntitle \"Caught\"\ntell \"Oh!\"\n"
                 "rule part\non A learns affair(@bram, C)\nthen unlink partner(A, @bram)\ntell \"Bye.\"");
        const Simulation run = sketch.secret("bram", "affair", "cleo").play(1);
        Texts chain;
        std::ranges::transform(explain(run.stories()[2], run.stories(), run.society(), run.rules().claims),
                               std::back_inserter(chain), &Reason::text);
        QCOMPARE(chain,
                 (Texts{"Bram loves Cleo", "Bram kissed Cleo", "Oh!", "Ann concludes that Bram loves Cleo", "Bye."}));

        const std::vector<Thread> threads = rankedThreads(run.stories());
        QCOMPARE(threads.size(), 2U);
        QCOMPARE(threads[0].title, "Caught");
        QCOMPARE(threads[0].stories, (std::vector<std::size_t>{2, 3}));
    }

    void whyNotCountsEachLineAndShowsTheOneThatFails()
    {
        Sketch sketch = jealous(80);
        sketch.scenario.relationships.edit(0).strength = 64;
        Simulation run = sketch.play(1);
        const Diagnosis diagnosis = run.diagnose(run.rules().rules[0], {});
        QCOMPARE(diagnosis.lines[1].passing, 1U);
        QCOMPARE(diagnosis.failingLine, 2U);
        QCOMPARE(diagnosis.explanation, "Ann's strength toward Bram is 64");

        Simulation done = jealous(80).play(1);
        VERIFY_CONTAINS(done.diagnose(done.rules().rules[0], {}).explanation, "\"delay\"");
    }
};

const Suite<RuleLanguageTest> suite;

} // namespace ruleLanguageTest

#include "RuleLanguageTest.moc"
