#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/books/BookText.h"
#include "formats/catalogue/Importing.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "party/CaseSearch.h"
#include "party/Kit.h"
#include "story/wording/Narrator.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace partyTest {

using namespace hearsay;
using namespace hearsay::test;
using namespace hearsay::party;

/// Rules of its own, no clock, a child aboard, and an author's note.
const std::string shipPath = PROJECT_ROOT "/tests/party/ship.hearsay";

Scenario ship()
{
    Diagnostics diagnostics;
    return importFiles({shipPath}, {}, diagnostics).scenario;
}

bool has(const std::string& text, const std::string& part)
{
    return lowercase(text).find(lowercase(part)) != std::string::npos;
}

/// Whether an account puts somebody at a place, in their own words or as company, where they were not.
bool misplacesAnybody(const Account& account, const Evening& evening)
{
    return std::ranges::any_of(account.spells, [&](const Spell& spell) {
        std::vector<Company> all = spell.company;
        all.push_back({account.guest, spell.when});
        return std::ranges::any_of(all, [&](const Company& each) {
            const auto track = std::span(evening.tracks.at(each.who)).subspan(each.when.from, each.when.length());
            return std::ranges::count(track, spell.place, &Presence::place) != each.when.length();
        });
    });
}

class PartyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::vector<Case> m_cases;

    static std::vector<std::string> textsOf(const Case& mystery)
    {
        std::vector<std::string> texts;
        for (const book::Book& booklet : bookletsOf(mystery, mystery.evening.run->scenario()))
            texts.push_back(book::textOf(booklet));
        return texts;
    }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        for (const Scenario& world : {example("mystery"), ship()}) {
            const Findings findings = findCases(setupOf(world), {}, 16);
            QVERIFY2(findings.best.size() >= 2, findings.whyNone().c_str());
            m_cases.insert(m_cases.end(), findings.best.begin(), findings.best.end());
        }
    }

    void onlyAnothersWordIsAnAlibi()
    {
        const PersonId ann(0), bram(1), cleo(2);
        const SubjectId study = subjectId(Sort::Place, 0), hall = subjectId(Sort::Place, 1);
        Testimony testimony{
            {ann, bram, cleo},
            {{ann, {{hall, {0, 9}, false, {{bram, {4, 5}}, {cleo, {0, 4}}}}}}, {cleo, {{hall, {0, 9}}}}},
            {{Clue::Kind::Death, 5, study}}};
        QVERIFY(deduce(testimony).back().left == (std::vector{ann, cleo}));
        QVERIFY(deduce(testimony).back().cleared.front().witnesses == std::vector{ann});
        QVERIFY(whoContradicts(testimony.accounts.back(), 5, testimony) == std::vector{ann});
        testimony.clues.push_back({Clue::Kind::Taking, 2, hall}); // To be seen at the very place clears nobody.
        QVERIFY(deduce(testimony).back().left == (std::vector{ann, cleo}));
        testimony.clues.push_back({.kind = Clue::Kind::Grudges, .named = {bram, cleo}});
        QVERIFY(deduce(testimony).back().left == std::vector{cleo});
    }

    void theDeductionsNameTheCulpritWhateverTheCulpritSays()
    {
        for (const Case& mystery : m_cases) {
            const Society& society = mystery.evening.society();
            const PersonId accused = mystery.chain.back().left.front();
            QVERIFY(society.isTrue({society.lexicon().find("kill"), accused, mystery.evening.victim()}));
            Testimony ofInnocents = mystery.testimony;
            std::erase_if(ofInnocents.accounts, [&](const Account& each) { return each.guest == accused; });
            QVERIFY(deduce(ofInnocents).back().left == std::vector{accused});
            VERIFY_CONTAINS(book::textOf(guideOf(mystery, mystery.evening.run->scenario())),
                            "The murderer is " + society.cast()[accused].fullName);
        }
    }

    void theInnocentTellTheTruthAndTheCulpritHasACover()
    {
        for (const Case& mystery : m_cases) {
            for (const Account& account : mystery.testimony.accounts)
                QCOMPARE(misplacesAnybody(account, mystery.evening), account.guest == mystery.evening.culprit());
        }
    }

    void noBookletHoldsWhatItsGuestDoesNotKnow()
    {
        std::size_t keptOut = 0;
        for (const Case& mystery : m_cases) {
            const Society& society = mystery.evening.society();
            const Narrator narrator = Narrator(society, mystery.evening.run->rules().claims).everyday();
            std::set<Claim> facts;
            std::set<std::pair<PersonId, Claim>> noticed;
            for (const PersonId guest : mystery.evening.guests) {
                for (const Belief& belief : society.privateKnowledgeOf(guest))
                    facts.insert(belief.claim);
            }
            for (const Moment& moment : society.chronicle().moments()) {
                if (moment.kind == Moment::Kind::Evidence)
                    noticed.emplace(moment.who, society.lexicon().canonical(moment.claim));
            }
            for (const Secret& secret : mystery.evening.run->scenario().secrets)
                facts.insert(society.claimOf(secret));
            for (std::size_t i = 0; const std::string& text : textsOf(mystery)) {
                const PersonId guest = mystery.evening.guests[i++];
                QVERIFY(!has(text, "author only"));
                QCOMPARE(has(text, "You are the murderer"), guest == mystery.evening.culprit());
                for (const Claim& fact : facts) {
                    if (fact.kind == words::find || society.stance(guest, fact).isHeld()
                        || noticed.contains({guest, fact}))
                        continue;
                    QVERIFY2(!has(text, narrator.say(fact)), narrator.say(fact).c_str());
                    ++keptOut;
                }
            }
        }
        QVERIFY(keptOut > 100);
    }

    void theBookletsAreAlikeFromOutside()
    {
        for (const Case& mystery : m_cases) {
            const auto [shortest, longest] =
                std::ranges::minmax(textsOf(mystery) | std::views::transform(&std::string::size));
            VERIFY_BETWEEN(longest, shortest, shortest + 150);
            for (const book::Book& booklet : bookletsOf(mystery, mystery.evening.run->scenario()))
                QVERIFY(booklet.chapters.size() == 4 && booklet.chapters.back().title == "What you must tell");
        }
    }

    void aChildIsNoSuspectAndReadsOfNoAffair()
    {
        Scenario world = ship();
        world.beliefs.push_back({"pip", {"affair", {"okafor", "nadia"}}, 100, How::Seen});
        world.beliefs.push_back({"tomas", {"affair", {"okafor", "nadia"}}, 100, How::Seen});
        world.relationships.push_back({.from = "brandt", .to = "pip", .kind = "crush", .secret = true});
        world.society.tuning.memory.fade = 0;
        const Case mystery = findCases(setupOf(world), {}, 10).best.at(0);
        const Cast& cast = mystery.evening.society().cast();
        const auto textOf = [&](const std::string& id) {
            return textsOf(
                mystery)[std::ranges::find(mystery.evening.guests, cast.find(id)) - mystery.evening.guests.begin()];
        };
        QCOMPARE(std::ranges::count(mystery.testimony.suspects, cast.find("pip")), 0);
        QVERIFY(has(textOf("tomas"), "affair") && !has(textOf("pip"), "affair"));
        QVERIFY(has(textOf("nadia"), "You and Dayo are having an affair."));
        QVERIFY(has(textOf("lin"), "You have no licence to practise."));
        QVERIFY(!has(textOf("brandt"), "on Pip"));
    }

    void theCommandSaysWhichSeedItTookAndThatSeedGivesTheSameKit()
    {
        const Result found = hearsayWith({"party", shipPath, "kit", "--tries", "10", "--format", "md"});
        QCOMPARE(found.errors, "");
        const std::string seed = std::to_string(findCases(setupOf(ship()), {}, 10).best.at(0).seed());
        VERIFY_CONTAINS(found.out, "the case of seed " + seed + " to kit: 7 guests");
        QCOMPARE(QDir("kit").entryList(QDir::Files).size(), 9);
        QCOMPARE(hearsayWith({"party", shipPath, "again", "--seed", seed, "--format", "md"}).status, 0);
        QCOMPARE(readBytes("again/booklet-jörg-brandt.md"), readBytes("kit/booklet-jörg-brandt.md"));

        writeWhole("kit/host-guide.md", "my own changes");
        QCOMPARE(hearsayWith({"party", shipPath, "kit", "--seed", seed, "--format", "md"}).status, 0);
        QCOMPARE(readBytes("kit/host-guide.md.bak"), "my own changes");
        writeWhole("kit/booklet-stranger.md", "");
        VERIFY_CONTAINS(hearsayWith({"party", shipPath, "kit", "--seed", seed, "--format", "md"}).errors,
                        "of another party");
    }

    void aWorldWithNoCaseSaysWhy()
    {
        const Result village = hearsayWith({"party", builtIn::examplePath("village"), "none"});
        QCOMPARE(village.status, 1);
        VERIFY_CONTAINS(village.errors, "Nobody is ever murdered");
        QVERIFY(!QDir("none").exists());
        Sketch open;
        open.standing("ann", {5, 5}).standing("bram", {6, 5}).standing("cleo", {7, 5}).standing("dov", {8, 5});
        open.rules("rule strikes\n  when near(@ann, @bram)\n  then do kill(@ann, @bram)\n       @bram dies");
        VERIFY_CONTAINS(findCases(setupOf(open.scenario), {}, 2).whyNone(), "in 2, somebody sees the killing");
    }
};

const Suite<PartyTest, QCoreApplication> suite;

} // namespace partyTest

#include "PartyTest.moc"
