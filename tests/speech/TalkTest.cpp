#include "core/Text.h"
#include "speech/Scribe.h"
#include "speech/StockLines.h"
#include "story/wording/Narrator.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QRegularExpression>

namespace talkTest {

using namespace hearsay;
using namespace hearsay::test;

std::vector<Dialogue> talksIn(Simulation& run, Seconds duration)
{
    Scribe scribe;
    play(run, duration, [&] { scribe.listen(run); });
    return scribe.takeAll();
}

std::string setOf(const Turn& turn)
{
    return turn.speech.line.substr(0, turn.speech.line.find('/'));
}

/// They stand too far apart to meet, or to overhear.
Sketch farApart()
{
    Sketch sketch;
    for (float x = 0; const char* id : {"ann", "bo", "cy", "di"})
        sketch.with({.id = id,
                     .pronouns = Pronouns::She,
                     .traits = {{"honesty", 60}},
                     .start = Vec2{2 + 15 * x++, 5},
                     .stays = true});
    return sketch.rules("claim theft(A, B) \"{A} robbed {B}\" misdeed denied \"{A} never robbed {B}\"");
}

/// The turns that a telling makes.
std::vector<Turn> tell(Simulation& run, const std::string& from, const std::string& to, WrittenClaim claim)
{
    const MomentId moment = run.society().chronicle().next();
    run.take(Message{.verb = Verb::Tell, .about = {from, to}, .claim = std::move(claim)});
    return Voices().turnsAt(moment, run);
}

class TalkTest : public QObject {
    Q_OBJECT

private slots:
    void aClaimIsPutIntoTheRightPerson_data()
    {
        QTest::addColumn<QString>("wording");
        QTest::addColumn<QString>("byAnnToBo");
        QTest::addColumn<QString>("byBoToAnn");
        for (const auto& [wording, byAnn, byBo] : std::initializer_list<std::array<const char*, 3>>{
                 {"{A} robbed {B}", "I robbed you", "you robbed me"},
                 {"{A} and {B} are having an affair", "you and I are having an affair",
                  "you and I are having an affair"},
                 {"there is nothing between {A} and {B}", "there is nothing between you and me",
                  "there is nothing between you and me"},
                 {"{A} is after {B}'s money", "I am after your money", "you are after my money"},
                 {"{A} was disgraced", "I was disgraced", "you were disgraced"},
                 {"{A} does not trust {B}", "I do not trust you", "you do not trust me"},
                 {"{A} secretly spies for {B}", "I secretly spy for you", "you secretly spy for me"},
                 {"{A} opened {A.their} heart to {B}", "I opened my heart to you", "you opened your heart to me"},
                 {"when {B} died, {A} was away", "when you died, I was away", "when I died, you were away"},
                 {"{A} drinks and gambles", "I drink and gamble", "you drink and gamble"},
                 {"{A} keeps cats and dogs", "I keep cats and dogs", "you keep cats and dogs"},
                 {"{A} lost the money and has not told anybody", "I lost the money and have not told anybody",
                  "you lost the money and have not told anybody"},
                 {"{A} hates her sister", "I hate my sister", "you hate your sister"},
                 {"{A} is not who she says she is", "I am not who I say I am", "you are not who you say you are"},
                 {"{A} met a nun and took her ring", "I met a nun and took her ring",
                  "you met a nun and took her ring"},
                 {"{A} hates the queen and her son", "I hate the queen and her son", "you hate the queen and her son"},
                 {"{A} plots against {B}", "I am plotting against you", "you are plotting against me"},
                 {"{A}'s son is alive", "my son is alive", "your son is alive"},
                 {"the king fears {A}", "the king fears me", "the king fears you"}})
            QTest::newRow(wording) << wording << byAnn << byBo;
    }

    void aClaimIsPutIntoTheRightPerson()
    {
        QFETCH(QString, wording);
        const bool hasTwo = wording.contains("{B");
        const Simulation run = farApart().rules("claim odd(A, B) \"" + wording.toStdString() + '"').begin();
        const PersonId ann(0), bo(1);
        const Claim claim{run.society().lexicon().find("odd"), ann, hasTwo ? bo : PersonId()};
        const Narrator narrator = Narrator(run.society(), run.rules().claims).everyday();
        QTEST(QString::fromStdString(narrator.speaking({ann, bo}).say(claim)), "byAnnToBo");
        QTEST(QString::fromStdString(narrator.speaking({bo, ann}).say(claim)), "byBoToAnn");
    }

    void aNameInASecretBecomesYouOrMe()
    {
        Sketch sketch = farApart();
        sketch.scenario.secrets.push_back({"brandy", "{A} smuggles Bo's Bordeaux for Bo, and not for Bo Peep", {"cy"}});
        const Simulation run = sketch.begin();
        const Narrator narrator = Narrator(run.society(), run.rules().claims).everyday();
        const Claim claim = run.society().claimOf(sketch.scenario.secrets.front());
        QCOMPARE(narrator.speaking({PersonId(2), PersonId(1)}).say(claim),
                 "I smuggle your Bordeaux for you, and not for Bo Peep");
        QCOMPARE(narrator.speaking({PersonId(1), PersonId(0)}).say(claim),
                 "Cy smuggles my Bordeaux for me, and not for Bo Peep");
    }

    void noBuiltInClaimNamesItsSpeakerOrDisagreesWithThem()
    {
        const Simulation run(setupOf(example("village")));
        const Narrator narrator = Narrator(run.society(), run.rules().claims).everyday();
        static const QRegularExpression wrong(
            R"(\b(I|you) (is|has|does)\b|(?<!and )\bI (are|were)\b|\byou (am|was)\b|^me\b|\b(to|of|with|for|on) I\b|'s's|\b(I|me|you)'s)");
        QVERIFY(run.rules().claims.size() > 80);
        for (const auto& [kind, wording] : run.rules().claims) {
            for (const Address address : {Address{PersonId(0), PersonId(9)},
                                          {PersonId(9), PersonId(0)},
                                          {PersonId(0), {}},
                                          {{}, PersonId(9)}}) {
                const std::string text = narrator.speaking(address).say({kind, PersonId(0), PersonId(9), PersonId(4)});
                QVERIFY2(!wrong.match(QString::fromStdString(text)).hasMatch(), text.c_str());
                QVERIFY2(!address.me || text.find(narrator.nameOf(address.me)) == std::string::npos, text.c_str());
            }
        }
    }

    void newsSaysHowItIsKnownAndTheReplyWhatItDid()
    {
        Simulation run = farApart().tie("ann", "friend", "bo", 100).tie("bo", "rival", "di", -90).play(1);
        run.take(Message{.verb = Verb::Do,
                         .about = {"cy", "di"},
                         .type = "theft",
                         .discretion = Discretion::Slyly,
                         .witnesses = Texts{"ann"}});
        const WrittenClaim theft{"theft", {"cy", "di"}};
        const auto setsOf = [](const std::vector<Turn>& turns) {
            return setOf(turns.at(0)) + ' ' + setOf(turns.at(1));
        };
        QCOMPARE(setsOf(tell(run, "ann", "bo", theft)), "talk-seen talk-shocked");
        QCOMPARE(setsOf(tell(run, "ann", "bo", theft)), "talk-old-news talk-known");
        const std::vector<Turn> passedOn = tell(run, "bo", "di", theft);
        QCOMPARE(setsOf(passedOn), "talk-heard talk-doubt");
        VERIFY_CONTAINS(passedOn.front().speech.text, "Cy robbed you");
        VERIFY_CONTAINS(passedOn.front().speech.text, "Ann");
        QCOMPARE(setsOf(tell(run, "ann", "cy", theft)), "talk-charge talk-caught");
        QCOMPARE(setsOf(tell(run, "di", "bo", {"theft", {"bo", "ann"}})), "talk-charge talk-protest");
        QCOMPARE(setsOf(tell(run, "cy", "ann", {"theft", {"cy", "di"}, true})), "talk-denial talk-unmoved");
    }

    void aSecretTieDoesNotShowInHowTheyGreet()
    {
        const auto talksOf = [](const std::function<void(Sketch&)>& draw) {
            Sketch sketch;
            sketch.standing("ann", {5, 5}).standing("bo", {6, 5}).tie("ann", "friend", "bo", 50);
            sketch.scenario.people.edit(0).pronouns = Pronouns::She;
            draw(sketch);
            Simulation run = sketch.begin();
            std::string text;
            for (const Dialogue& talk : talksIn(run, 200))
                text += talk.turns.at(0).speech.text + talk.turns.at(1).speech.text + '\n';
            return text;
        };
        const std::string plain = talksOf([](Sketch&) {});
        QVERIFY(linesOf(plain).size() > 5);
        QCOMPARE(
            talksOf([](Sketch& sketch) {
                sketch.scenario.relationships.push_back(
                    {.from = "ann", .to = "bo", .kind = "parent", .strength = 50, .strengthBack = 50, .secret = true});
            }),
            plain);
        VERIFY_CONTAINS(talksOf([](Sketch& sketch) { sketch.tie("ann", "parent", "bo"); }), "Mother");
    }

    void theAuthorsLinesComeBeforeTheBuiltInOnes()
    {
        Sketch sketch;
        sketch.standing("ann", {5, 5}).standing("bo", {6, 5}).tie("ann", "friend", "bo");
        Simulation run = sketch.rules("lines talk-opening(A, B)\n\"Ahoy, {B}.\" if A is @ann").begin();
        std::set<std::string> openers;
        for (const Dialogue& talk : talksIn(run, 300)) {
            openers.insert(run.society().cast()[talk.people.front()].id);
            QCOMPARE(talk.turns.front().speech.text == "Ahoy, Bo.", talk.people.front() == PersonId(0));
        }
        QCOMPARE(openers.size(), 2);
    }

    void everyMeetingIsATalkAndListeningChangesNothing()
    {
        QVERIFY(holdsForRandom(3, [](Random random) {
            Scenario world = example(random.oneOf(std::array{"court", "starship", "office"}));
            world.seed = random.below(1000);
            Simulation heard(setupOf(world)), unheard(setupOf(world));
            const std::vector<Dialogue> talks = talksIn(heard, 240);
            play(unheard, 240);
            const auto isSound = [](const Dialogue& talk) {
                return std::ranges::all_of(talk.turns, [&](const Turn& turn) {
                    return std::ranges::count(talk.people, turn.speech.speaker) == 1
                           && std::ranges::count(talk.hearers, turn.speech.speaker) == 0 && !turn.speech.text.empty()
                           && turn.speech.text.find('{') == std::string::npos;
                });
            };
            return talks.size() >= timesHappened(heard, "meet") && !talks.empty() && std::ranges::all_of(talks, isSound)
                   && stateHashOf(heard) == stateHashOf(unheard);
        }));
    }

    void everyBuiltInSetHasSomethingForAnybodyToSay()
    {
        const std::vector<LineSet> sets = stockLinesFor(Sketch().standing("ann", {5, 5}).begin().society());
        QVERIFY(sets.size() > 25);
        for (const LineSet& set : sets)
            QVERIFY2(set.lines.back().rule.conditions.empty(), set.name.c_str());
    }

    void aRuleMayOnlySpeakAndPrefersItsParticularLine()
    {
        Sketch sketch = farApart();
        sketch.rules("rule greets\non wave(B, A)\nsay A \"Welcome, friend!\"\n\"Thief!\" if A believes theft(B, _)");
        Simulation run = sketch.play(1);
        const auto wave = [&] {
            run.take(Message{.verb = Verb::Do, .about = {"bo", "ann"}, .type = "wave"});
            play(run, 1);
        };
        wave();
        run.take(Message{.verb = Verb::Do, .about = {"bo", "ann"}, .type = "theft"});
        wave();
        wave();
        QCOMPARE(storiesOf(run), (Texts{"Ann: “Welcome, friend!”", "Ann: “Thief!”", "Ann: “Thief!”"}));
        QCOMPARE(listenerTo(PersonId(0), run.stories()[0]), PersonId(1));
    }
};

const Suite<TalkTest> suite;

} // namespace talkTest

#include "TalkTest.moc"
