#include "core/Text.h"
#include "society/Learning.h"
#include "society/Witnessing.h"
#include "story/matching/Solver.h"
#include "story/telling/Sifter.h"
#include "support/Checks.h"
#include "support/FullScan.h"
#include "support/Suite.h"

namespace matchingTest {

using namespace hearsay;
using namespace hearsay::test;

// The incremental matcher against plain searches, on random rules and random worlds.

constexpr std::size_t castSize = 6;
constexpr std::array kinds{"friend", "crush", "hit"}; // Two-way, one-way, and an event.

std::string anyone(Random& random)
{
    return random.oneOf(std::array{"A", "A", "B", "B", "C", "@p0"});
}

std::string randomClaim(Random& random)
{
    const auto subject = [&] { return random.chance(0.15F) ? "_" : anyone(random); };
    return (random.oneOf(kinds) + ('(' + subject() + ", ")).append(subject()) + ')';
}

std::string randomTest(Random& random, bool onStage)
{
    const std::string a = anyone(random);
    const std::string b = anyone(random);
    const std::string claim = randomClaim(random);
    const std::string comparison = random.oneOf(std::array{" > 30", " < 30", " >= 0", " != 0", " < -20"});
    const Texts forms{"stress(" + a + ')' + comparison,
                      "strength(" + a + ", " + b + ')' + comparison,
                      claim,
                      claim,
                      "contact(" + a + ", " + b + ')',
                      a + " is " + b,
                      a + " believes " + claim,
                      a + " believes not " + claim,
                      "confidence(" + a + ", " + claim + ')' + comparison,
                      "near(" + a + ", " + b + ')',
                      "sees(" + a + ", " + b + ')',
                      "unseen(" + a + ", " + b + ')'};
    const std::string& form = forms[random.below(forms.size() - (onStage ? 0 : 3))];
    return (random.chance(0.25F) ? "not " : "") + form;
}

Texts randomConditions(Random& random, bool onStage)
{
    Texts lines{"stress(A) + stress(B) >= 0"};
    for (std::size_t left = 1 + random.below(3); left > 0; --left) {
        lines.push_back(randomTest(random, onStage));
        if (random.chance(0.2F))
            lines.back() += " or " + randomTest(random, onStage);
    }
    return lines;
}

std::string ruleText(int number, const Texts& conditions, const std::string& rest)
{
    std::string text = "rule r" + std::to_string(number) + "\nwhen\n";
    for (const std::string& line : conditions)
        text += line + '\n';
    return text + rest + "\ntell \"{A} {B}\"\n";
}

std::string randomClauses(Random& random)
{
    std::string text =
        random.oneOf(std::array{"", "again after 0.2s\n", "again after 0.3s for A\n", "again after 0.5s for anyone\n"});
    text +=
        random.oneOf(std::array{"", "", "either way\n", "delay 0s..0.3s\n", "chance 50%\n", "pick B by stress(B)\n"});
    return text
           + random.oneOf(std::array{"", "then stress(A) += 15", "then strength(A, B) -= 25", "then link friend(A, B)",
                                     "then unlink crush(A, B)", "then A imagines crush(B, A)"});
}

Sketch smallCast(Random& random)
{
    Sketch sketch(14, 10);
    for (std::size_t i = 0; i < castSize; ++i)
        sketch.standing('p' + std::to_string(i), {random.between(1, 13), random.between(1, 9)});
    return sketch.wall({{7, 0}, {7.2F, 5}});
}

void disturb(Society& society, Random random)
{
    const PersonId a(random.below(castSize));
    const PersonId b((a.index() + 1 + random.below(castSize - 1)) % castSize);
    const PersonId holder(random.below(castSize));
    const std::size_t kind = random.below(kinds.size());
    const Claim claim{society.intern(kinds[kind]), a, b};
    switch (random.below(9)) {
    case 0: society.setNumber(a, words::stress, random.between(0, 70)); break;
    case 1: society.setStrength(a, b, random.between(-70, 70)); break;
    case 2: society.unlink(claim); break;
    case 3:
        learn(society, holder, {random.chance(0.3F) ? claim.opposite() : claim, How::Imagined, random.between(5, 60)});
        break;
    case 4: doubt(society, holder, claim, 30, {}); break;
    case 5: fade(society, holder, 200); break;
    case 6: society.setAdmitted(a, random.chance(0.8F)); break;
    default:
        if (kind == 2)
            enact(society, Whereabouts(), {.type = claim.kind, .actor = a, .target = b}, Discretion::Slyly, {});
        else
            society.link(claim, random.chance(0.5F), {});
    }
}

std::string randomWorldTest(Random& random)
{
    const std::string a = anyone(random);
    const std::string b = anyone(random);
    const std::string thing = random.oneOf(std::array{"T", "T", "@t0", "_"});
    const Texts forms{"has(" + a + ", " + thing + ')',
                      "owns(" + a + ", " + thing + ')',
                      "dead(" + a + ')',
                      "absent(" + a + ')',
                      "asleep(" + a + ')',
                      "times(kiss(" + a + ", _)) > 1",
                      "ties of " + a + " > ties of " + b,
                      "stole(" + a + ", " + b + ", " + thing + ')',
                      a + " believes stole(" + b + ", _, " + thing + ')',
                      a + " believes " + b + " believes " + randomClaim(random)};
    return random.chance(0.1F) ? randomTest(random, false) : (random.chance(0.25F) ? "not " : "") + random.oneOf(forms);
}

Texts randomTaleConditions(Random& random)
{
    return {"stress(A) + stress(B) >= 0", random.oneOf(std::array{"A believes ?Tale", "A believes not ?Tale"}),
            random.oneOf(std::array{"B believes ?Tale", "not B believes ?Tale", "B believes not ?Tale",
                                    "confidence(A, ?Tale) > 40", "confidence(B, ?Tale) < 10"}),
            randomTest(random, false)};
}

void disturbWorld(Society& society, Random random)
{
    const PersonId a(random.below(castSize));
    const PersonId b((a.index() + 1 + random.below(castSize - 1)) % castSize);
    const ThingId thing = subjectId(Sort::Thing, random.below(2));
    const Claim stole{society.intern("stole"), a, b, thing};
    switch (random.below(9)) {
    case 0: society.setFate(a, static_cast<Fate>(random.below(5) % 3)); break;
    case 1:
        society.setThing(thing, {random.chance(0.5F) ? a : PersonId(), random.chance(0.7F) ? b : PersonId()});
        break;
    case 2: society.setAsleep(a, random.chance(0.5F)); break;
    case 3: enact(society, Whereabouts(), Event::of(stole), Discretion::Openly, {}); break;
    case 4: learn(society, PersonId(random.below(castSize)), {stole, How::Imagined, 50}); break;
    case 5:
        noteInsight(society, a, {b, {society.intern(random.oneOf(kinds)), PersonId(random.below(2)), PersonId(2)}});
        break;
    default: disturb(society, random);
    }
}

Texts summaryOf(const std::vector<Story>& stories)
{
    Texts lines;
    for (const Story& story : stories)
        lines.push_back(story.rule + ' ' + story.text);
    return lines;
}

struct Happening {
    std::size_t type = 0;
    std::size_t actor = 0;
    std::size_t target = 0;
};

/// As a happening, but with variables 0 to 2 for its people.
using Pattern = Happening;

Happening randomHappening(Random& random, std::size_t people)
{
    const std::size_t actor = random.below(people);
    return {random.below(3), actor, (actor + 1 + random.below(people - 1)) % people};
}

std::string textOf(const Pattern& pattern)
{
    return 'e' + std::to_string(pattern.type) + '(' + "ABC"[pattern.actor] + ", " + "ABC"[pattern.target] + ")\n";
}

/// Every three events, with every three people, against: on 0, unless 1, on 2, on 3.
std::multiset<std::vector<EventId>> bruteForce(const std::vector<Happening>& log, const std::array<Pattern, 4>& lines,
                                               std::size_t within)
{
    std::multiset<std::vector<EventId>> found;
    std::array<std::size_t, 3> people{0, 1, 2};
    do {
        const auto fits = [&](std::size_t line, std::size_t i) {
            return log[i].type == lines[line].type && log[i].actor == people[lines[line].actor]
                   && log[i].target == people[lines[line].target];
        };
        for (std::size_t i = 0; i < log.size(); ++i) {
            for (std::size_t j = i + 1; fits(0, i) && j < log.size() && (j == i + 1 || !fits(1, j - 1)); ++j) {
                for (std::size_t k = j + 1; fits(2, j) && k < log.size() && k - i <= within; ++k) {
                    if (fits(3, k))
                        found.insert({static_cast<EventId>(i), static_cast<EventId>(j), static_cast<EventId>(k)});
                }
            }
        }
    } while (std::ranges::next_permutation(people).found);
    return found;
}

class MatchingTest : public QObject {
    Q_OBJECT

private slots:
    void incrementalMatchingTellsWhatAFullScanDoes_data()
    {
        QTest::addColumn<bool>("hasWorld");
        QTest::addColumn<bool>("hasTales");
        QTest::newRow("people alone") << false << false;
        QTest::newRow("with things, fates and insights") << true << false;
        QTest::newRow("with tales") << false << true;
    }

    void incrementalMatchingTellsWhatAFullScanDoes()
    {
        QFETCH(const bool, hasWorld);
        QFETCH(const bool, hasTales);
        std::size_t total = 0;
        QVERIFY(holdsForRandom(300, [&](Random random) {
            Sketch sketch = smallCast(random);
            sketch.scenario.things = {{.id = "t0", .owner = "p1"}, {.id = "t1", .at = Vec2{3, 3}}};
            sketch.rules("claim stole(A, B, thing T) \"{A} stole {T} from {B}\"");
            for (int rule = 0; rule < 4; ++rule) {
                const Texts conditions =
                    hasWorld   ? Texts{"stress(A) + stress(B) >= 0", randomWorldTest(random), randomWorldTest(random)}
                    : hasTales ? randomTaleConditions(random)
                               : randomConditions(random, false);
                sketch.rules(ruleText(rule, conditions, randomClauses(random)));
            }
            const RunSetup setup = setupOf(sketch.scenario);
            Society quick = Simulation(setup).society();
            Society plain = quick;
            Storyteller incremental(setup.rules, 1, EventSource::Log);
            Storyteller scanning = incremental;
            Whereabouts nowhere;
            for (Tick now = 1; now <= 80; ++now) {
                for (Society* society : {&quick, &plain}) {
                    society->setNow(secondsAt(now));
                    (hasWorld ? disturbWorld : disturb)(*society, random.with(now));
                }
                const Texts told = summaryOf(incremental.step({quick, nowhere}, now));
                const Texts scanned =
                    summaryOf(scanning.tell({plain, nowhere}, fullScan(*setup.rules, {plain, nowhere})));
                if (told != scanned) {
                    qWarning("%s\ngives %s\nand not %s", joined(sketch.scenario.rules, "\n").c_str(),
                             joined(told, ", ").c_str(), joined(scanned, ", ").c_str());
                    return false;
                }
                total += told.size();
            }
            return true;
        }));
        VERIFY_BETWEEN(total, 5'000U, 1'000'000U);
    }

    void pollingTheStageFindsWhatAFullScanDoesInAnyOrderOfLines()
    {
        std::size_t total = 0;
        QVERIFY(holdsForRandom(200, [&](Random random) {
            Texts conditions = randomConditions(random, true);
            Sketch sketch = smallCast(random).rules(ruleText(0, conditions, ""));
            random.shuffle(conditions);
            const Simulation run = sketch.rules(ruleText(1, conditions, "")).play(0.1);
            Society society = run.society();
            for (int i = 0; i < 60; ++i)
                disturb(society, random.with(i));
            for (std::size_t i = 0; i < castSize; ++i)
                society.setAdmitted(PersonId(i), true);
            const Perception view = run.perception();
            const Situation situation{society, view};
            std::array<std::set<Binding>, 2> polled;
            std::set<Binding> scanned;
            for (const Match& match : fullScan(run.rules(), situation))
                scanned.insert(match.people);
            for (std::size_t index = 0; index < polled.size(); ++index) {
                const Rule& rule = run.rules().rules[index];
                std::vector<Binding> found;
                TrialBudget budget;
                for (Tick now = 0; now < Cast::pollPeriod; ++now)
                    Solver(rule, situation, budget).poll(*namedPeopleOf(rule, society.cast()), now, found);
                polled[index].insert(found.begin(), found.end());
            }
            total += scanned.size();
            return polled[0] == scanned && polled[1] == scanned;
        }));
        QVERIFY(total > 1000);
    }

    void sequencesMatchInEveryCombination()
    {
        std::size_t total = 0;
        QVERIFY(holdsForRandom(200, [&](Random random) {
            const std::array<Pattern, 4> lines{Pattern{random.below(3), 0, 1}, randomHappening(random, 3),
                                               randomHappening(random, 3), Pattern{random.below(3), 2, 1}};
            const std::size_t within = 5 + random.below(40);
            const RunSetup setup = setupOf(Sketch()
                                               .rules("rule r\non " + textOf(lines[0]) + "unless " + textOf(lines[1])
                                                      + "on " + textOf(lines[2]) + "on " + textOf(lines[3]) + "within "
                                                      + std::to_string(within) + "s\ntell \"x\"")
                                               .scenario);
            std::multiset<std::vector<EventId>> found;
            Sifter sifter(Simulation(setup).society(), setup.rules, 1,
                          [&](const Story& story) { found.insert(story.because); });
            std::vector<Happening> log;
            for (EventId i = 0; i < 120; ++i) {
                const auto [type, actor, target] = log.emplace_back(randomHappening(random, 3));
                sifter.feed({.id = i,
                             .t = static_cast<Seconds>(i),
                             .type = sifter.society().intern('e' + std::to_string(type)),
                             .actor = sifter.person(std::to_string(actor)),
                             .target = sifter.person(std::to_string(target))});
            }
            total += found.size();
            return found == bruteForce(log, lines, within);
        }));
        QVERIFY(total > 1000);
    }
};

const Suite<MatchingTest> suite;

} // namespace matchingTest

#include "MatchingTest.moc"
