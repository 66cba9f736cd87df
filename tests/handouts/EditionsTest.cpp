#include "core/Text.h"
#include "formats/books/BookWriters.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "formats/handouts/Dossiers.h"
#include "formats/handouts/RumourTables.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/stories/StoryFormats.h"
#include "formats/stories/StoryWriters.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <numeric>

namespace editionsTest {

using namespace hearsay;
using namespace hearsay::test;

bool has(const std::string& text, std::string_view part)
{
    return text.find(part) != std::string::npos;
}

std::string dossiersFor(const Simulation& run, const Reader& reader, const std::set<std::string>& only = {})
{
    return book::markdownOf(dossiersOf(Edition(run, run.scenario(), reader), {}, only));
}

std::string allThatIsWritten(const Simulation& run, const Reader& reader, bool withRumours = true)
{
    const Edition edition(run, run.scenario(), reader);
    std::string text =
        book::htmlOf(dossiersOf(edition, {})) + (withRumours ? book::markdownOf(rumourTablesOf(edition)) : "");
    for (const StoryFormat& format : storyFormats())
        text += format.write(edition.log({.withEvents = true, .withBeliefs = true}));
    for (const char* file : {"x.hearsay", "x.graphml", "x.csv", "x.svg"})
        text += castFormatFor(file)->write(edition.scenario);
    return text + talesAs(".jsonl", edition.log().tales(), edition.society);
}

/// Ann knows the captain's secret, and tells Bo. Cy is walled off.
Sketch ship()
{
    Sketch sketch;
    sketch.standing("cap", {20, 25}).standing("ann", {6, 5}).standing("bo", {7, 5}).standing("cy", {50, 5});
    sketch.wall({{28, 0}, {32, 30}}).tie("ann", "friend", "bo", 100).tie("cy", "colleague", "cap");
    sketch.scenario.stage.edit().places.push_back({.id = "galley", .name = "the galley", .at = {6, 5}});
    sketch.scenario.secrets.push_back({"charts", "{A} falsified the charts", {"cap"}, {"ann"}});
    return sketch.rules(
        "rule blabs\nwhen @ann believes charts(@cap)\nthen @ann tells @bo charts(@cap)\ntell \"Cap forged them.\"");
}

/// Each secret, secret tie, note and stranger has a word of its own, such as "zq3x".
Scenario markedWorld(Random random)
{
    Sketch sketch(50, 20);
    const auto id = [](std::size_t i) { return "p" + std::to_string(i); };
    const auto mark = [](std::size_t i) { return "zq" + std::to_string(i) + 'x'; };
    for (std::size_t i = 0; i < 8; ++i) {
        sketch.with({.id = id(i),
                     .age = 40,
                     .notes = "zqnote",
                     .traits = {{"gossip", 90}},
                     .start = Vec2{random.between(2, 20) + (i < 5 ? 0.0F : 28), random.between(2, 18)}});
        sketch.tie(id(i), "friend", id((i + 1) % 8), 80);
    }
    sketch.wall({{23, 0}, {27, 20}}).with({.id = "zqstranger", .absent = true, .fixed = true});
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t one = random.below(8);
        sketch.scenario.secrets.push_back(
            {mark(i), "{A} hid the " + mark(i), {id(one)}, {id((one + 1 + random.below(7)) % 8)}, {}, i == 2});
        sketch.secret(id(one), mark(i + 3), id((one + 2 + i) % 8));
        sketch.scenario.relationships.edit(sketch.scenario.relationships.size() - 1).notes = "zqnote";
    }
    sketch.scenario.packs.reset();
    sketch.scenario.society = {};
    sketch.scenario.seed = random.bits() % 1000;
    return sketch.scenario;
}

/// By the logs of events and of beliefs, of which an edition reads only a part.
std::set<std::string> marksMetBy(PersonId person, const Simulation& run, const std::vector<BeliefChange>& changes)
{
    const Society& society = run.society();
    std::set<std::string> met;
    for (const BeliefChange& change : changes) {
        if (change.holder == person)
            met.insert(society.lexicon().text(change.claim.kind));
    }
    for (const Moment& moment : society.chronicle().moments()) {
        if (moment.kind == Moment::Kind::Happened && moment.event->about
            && (person ? moment.event->isNoticedBy(person) : moment.event->witnesses.size() >= 3))
            met.insert(society.lexicon().text(moment.event->about->kind));
    }
    for (const Relationship& tie : run.scenario().relationships) {
        const Claim claim{society.lexicon().find(tie.kind), society.cast().find(tie.from), society.cast().find(tie.to)};
        const Tie* now = society.relationships().tie(claim);
        if ((person && claim.involves(person)) || (now != nullptr && !now->isSecret))
            met.insert(tie.kind);
    }
    return met;
}

class EditionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(m_folder.path())); }

    void noEditionHoldsWhatItsReaderHasNeverMet()
    {
        std::size_t kept = 0, shown = 0;
        QVERIFY(holdsForRandom(6, [&](Random random) {
            Simulation run(setupOf(markedWorld(random)));
            run.logBeliefChanges();
            play(run, 300);
            const std::vector<BeliefChange> changes = run.takeBeliefChanges();
            for (const std::string id : {"", "p0", "p2", "p4", "p5", "p7"}) {
                const std::string text = lowercase(
                    allThatIsWritten(run, id.empty() ? Reader{Reader::Kind::Public} : Reader::person(id), !id.empty()));
                const std::set<std::string> met = marksMetBy(run.society().cast().find(id), run, changes);
                for (const std::string mark :
                     {"zq0x", "zq1x", "zq2x", "zq3x", "zq4x", "zq5x", "zqnote", "zqstranger"}) {
                    if (has(text, mark) && !met.contains(mark)) {
                        qWarning("%s has %s", id.c_str(), mark.c_str());
                        return false;
                    }
                    ++(has(text, mark) ? shown : kept);
                }
            }
            return true;
        }));
        QVERIFY(kept > 100 && shown > 30);
    }

    void twoWorldsThatDifferOnlyInWhatIsHiddenGiveOneEdition()
    {
        Sketch other = ship();
        other.scenario.secrets.front().isFalse = true;
        other.secret("cap", "affair", "bo")
            .rules(
                "rule strikes\nwhen stress(@bo) >= 0\nthen do kill(@bo, @cap) slyly\n @cap dies\ntell \"Bo strikes.\"");
        other.scenario.people.edit(1).want = {"revenge", "cy"};
        other.scenario.relationships.edit(0).strength = 60;
        const Simulation one = ship().play(20), two = other.play(20);
        QVERIFY(two.society().cast().isDead(PersonId(0)));
        for (const Reader& reader : {Reader::person("cy"), Reader{Reader::Kind::Public}})
            QCOMPARE(allThatIsWritten(one, reader), allThatIsWritten(two, reader));
        QVERIFY(allThatIsWritten(one, Reader::person("bo")) != allThatIsWritten(two, Reader::person("bo")));
    }

    void aListenerCannotTellALieFromTheTruth()
    {
        Sketch rumour = ship();
        rumour.scenario.secrets.front().isFalse = true;
        const std::string heard = allThatIsWritten(ship().play(20), Reader::person("bo"));
        QCOMPARE(allThatIsWritten(rumour.play(20), Reader::person("bo")), heard);
        VERIFY_CONTAINS(heard, "Ann tells Bo that Cap falsified the charts.");
        QVERIFY(!has(heard, "forged") && !has(heard, "blabs") && !has(heard, "verdict:")
                && !has(heard, "\"verdict\":"));
    }

    void aSecretKeepsItsWordsWhenItIsDoubtedOrGarbled()
    {
        Sketch sketch = ship();
        sketch.scenario.relationships.edit(0).strength = -90;
        const Simulation run =
            sketch.rules("rule muddles\nwhen stress(@ann) >= 0\nthen @ann tells @bo charts(@cy)\ntell \"x\"").play(5);
        QVERIFY(!stanceOf(run, "bo", "charts", "cap", "").isHeld());
        const std::string heard = storiesText(Edition(run, run.scenario(), Reader::person("bo")).log());
        VERIFY_CONTAINS(heard, "Ann tells Bo that Cap falsified the charts.");
        VERIFY_CONTAINS(heard, "Ann tells Bo that Cy falsified the charts.");
    }

    void thePublicKnowsOnlyWhatWasDoneBeforeOthers()
    {
        Sketch sketch = ship();
        sketch.standing("di", {8, 5})
            .rules("rule acts\nwhen stress(@ann) >= 0\nthen do salute(@ann, @bo)\n do pinch(@ann, @bo) slyly\n"
                   " do kiss(@ann, @bo)\n do whistle(@cy)\ntell \"x\"");
        const Simulation run = sketch.play(5);
        const std::string text = storiesText(Edition(run, run.scenario(), {Reader::Kind::Public}).log());
        QCOMPARE(linesOf(trimmed(text)).size(), 1);
        VERIFY_CONTAINS(text, "salute");
    }

    void aDossierSaysWhatIsBelievedFromWhomAndWhatIsHidden()
    {
        Sketch sketch = ship();
        sketch.tie("ann", "sibling", "cap", 90);
        sketch.scenario.people.edit(2).want = {"revenge", "cy"};
        const Simulation run = sketch.play(20);
        VERIFY_CONTAINS(dossiersFor(run, {}, {"cap"}),
                        "### Secrets\n\n- Cap falsified the charts. *Known to Ann and Bo.*");
        VERIFY_CONTAINS(dossiersFor(run, {}, {"ann"}), "### Would hide");
        const std::string bo = dossiersFor(run, {}, {"bo"});
        VERIFY_CONTAINS(bo, "**Wants** revenge on Cy.");
        VERIFY_CONTAINS(bo, "### Believes, and would tell");
        VERIFY_CONTAINS(bo, "- Cap falsified the charts. · *From Ann* · *True*");
        VERIFY_CONTAINS(dossiersFor(run, Reader::person("bo"), {"cap"}), "- Cap falsified the charts. · *From Ann*\n");
    }

    void aPlayerHasWhatTheyDidAndWhatWasSaidToTheirFace()
    {
        Sketch sketch = ship();
        const Simulation run =
            sketch
                .rules("claim beg(A, B) \"{A} begged {B}\" interest 0\n"
                       "rule opens\nwhen friend(@ann, @bo)\nthen @ann seeks @bo\ntitle \"zq\"\ntell \"zq\"\n"
                       "say @ann \"What now?\"\nact @ann wonders about @bo\n"
                       "rule asks\nafter opens\non meet(@ann, @bo)\nthen do beg(@ann, @bo)\ntell \"zq\"\n"
                       "say @ann \"Please.\"\nsay @bo \"Never.\"\nact @bo snubs @ann\n"
                       "rule parts\nafter asks\nwait 20s\nthen strength(@ann, @bo) -= 40\n @ann avoids @bo\n"
                       " unlink friend(@ann, @bo)\ntell \"zq\"\nsay @bo \"Good riddance.\"\nact @bo laughs at @ann")
                .play(60);
        const std::string ann = dossiersFor(run, Reader::person("ann"), {"ann"});
        VERIFY_CONTAINS(ann, "Ann wonders about Bo: “What now?”");
        VERIFY_CONTAINS(ann, "Ann begged Bo. Ann says: “Please.” Bo turns away from Ann: “Never.”");
        VERIFY_CONTAINS(ann, "Ann thinks the worse of Bo. Ann keeps away from Bo. It is no longer so that Ann and Bo");
        const std::string bo = allThatIsWritten(run, Reader::person("bo"));
        VERIFY_CONTAINS(bo, "Good riddance.");
        QVERIFY(!has(bo, "What now?") && !has(bo, "the worse") && !has(bo, "keeps away") && !has(bo, "zq"));
        QVERIFY(!has(allThatIsWritten(run, Reader::person("ann")), "riddance"));
        for (const Reader& reader : {Reader::person("cy"), Reader{Reader::Kind::Public}})
            QCOMPARE(Edition(run, run.scenario(), reader).stories.size(), 0U);
    }

    void aSceneGivesAwayNoHiddenPart()
    {
        const auto annsWith = [](const std::string& culprit, const std::string& atTheirTalk) {
            Sketch sketch = ship();
            sketch.secret(culprit, "threatens", "ann")
                .rules("rule frets\nwhen threatens(X, @ann)\nthen strength(@ann, X) -= 30\n @ann seeks @bo\n"
                       " unlink threatens(X, @ann)\ntell \"{X} did it.\"\nsay @ann \"Who?\"\nsay X \"Me.\"\n"
                       "act @ann wonders about X\n X laughs at @ann\n"
                       "rule talk\nafter frets\non meet(@ann, @bo)\ntell \"{@ann} and {@bo}\"\n"
                       + atTheirTalk);
            return allThatIsWritten(sketch.play(30), Reader::person("ann"));
        };
        const std::string plain = annsWith("cap", "");
        VERIFY_CONTAINS(plain, "Ann wonders: “Who?”");
        QCOMPARE(annsWith("cy", ""), plain);
        for (const std::string hidden :
             {"act @bo schemes against @ann", "act @bo steals from @ann", "act @bo whispers to @cy",
              "then do drug(@bo, @ann) slyly\nact @bo gives to @ann"})
            QCOMPARE(annsWith("cap", hidden + "\nsay @bo \"At last.\""), plain);
        VERIFY_CONTAINS(annsWith("cap", "act @bo gives to @ann\nsay @bo \"At last.\""), "At last.");
    }

    void aTieIsWordedFromTheSideOfThePage()
    {
        struct Case {
            std::string kind, is;
            bool isReversed;
            std::string forAnn, forBo;
        };
        for (const auto& [kind, is, isReversed, forAnn, forBo] :
             std::vector<Case>{{"daughter of", "parent", true, "Bo is Ann's father.", "Ann is Bo's daughter."},
                               {"parent", "", false, "Bo is Ann's son.", "Ann is Bo's mother."},
                               {"sibling", "", false, "Bo is Ann's brother.", "Ann is Bo's sister."},
                               {"married to", "partner", false, "Bo is Ann's husband.", "Ann is Bo's wife."},
                               {"partner", "", false, "Ann and Bo are a couple.", "Ann and Bo are a couple."},
                               {"ward of", "parent", true, "Ann is Bo's ward.", "Ann is Bo's ward."},
                               {"raised by", "parent", true, "Ann was raised by Bo.", "Ann was raised by Bo."},
                               {"great-aunt", "family", false, "Ann is Bo's great-aunt.", "Ann is Bo's great-aunt."}}) {
            Sketch sketch;
            sketch.with({.id = "bo", .pronouns = Pronouns::He, .age = 40})
                .with({.id = "ann", .pronouns = Pronouns::She, .age = 40})
                .tie("ann", kind, "bo");
            if (!is.empty())
                sketch.scenario.kinds[kind] = {.is = is, .reversed = isReversed};
            const Simulation run = sketch.play(1);
            for (const Reader& reader : {Reader(), Reader::person("ann")}) {
                VERIFY_CONTAINS(dossiersFor(run, reader, {"ann"}), forAnn);
                VERIFY_CONTAINS(dossiersFor(run, reader, {"bo"}), forBo);
            }
        }
    }

    void aRumourTableGivesTheTruthAndTheSourceOnlyToTheAuthor()
    {
        Sketch sketch = ship();
        sketch.rules("claim theft(A, B) \"{A} robbed {B}\"\nrule lies\nwhen stress(@bo) >= 0\nthen @bo tells @ann "
                     "theft(@cy, @cap)\ntell \"x\"");
        const Simulation run = sketch.play(20);
        const auto tablesFor = [&](const Reader& reader) {
            return book::markdownOf(rumourTablesOf(Edition(run, run.scenario(), reader)));
        };
        VERIFY_CONTAINS(tablesFor({}), "## The galley\n\n| d4 |");
        VERIFY_CONTAINS(tablesFor({}), "**False.** Bo made it up.");
        VERIFY_CONTAINS(tablesFor({}), "**True.** Ann ");
        VERIFY_CONTAINS(tablesFor(Reader::person("ann")), "| **1–4** | Cy robbed Cap. | *Bo* |\n");
        VERIFY_CONTAINS(tablesFor(Reader::person("cy")), "Nothing is being said.");
    }

    void aRumourThatHasLapsedIsNotCalledFalseAndAConfidenceIsNoRumour()
    {
        Sketch sketch;
        sketch.standing("ann", {5, 5}).standing("bo", {6, 5}).standing("cy", {40, 5}).standing("di", {50, 5});
        sketch.tie("cy", "owes", "di").secret("ann", "threatens", "di");
        sketch.rules("claim owes(A, B) \"{A} owes {B}\"\nclaim threatens(A, B) \"{A} threatens {B}\"\n"
                     "rule talk\nwhen stress(@ann) >= 0\nthen @ann tells @bo owes(@cy, @di)\n"
                     "then @ann tells @cy threatens(@ann, @di)\nthen @cy keeps quiet about threatens(@ann, @di)\n"
                     "then @bo keeps quiet about threatens(@ann, @di)\nthen unlink owes(@cy, @di)");
        const Simulation run = sketch.play(5);
        const std::string tables = book::markdownOf(rumourTablesOf(Edition(run, run.scenario(), {})));
        VERIFY_CONTAINS(tables, "**No longer true.**");
        QVERIFY2(tables.find("threatens") == std::string::npos, tables.c_str());
    }

    void everyFaceOfTheDieHasOneRumourAndTheLikelierHaveNoFewer()
    {
        QVERIFY(holdsForRandom(100, [](Random random) {
            std::vector<float> weights(1 + random.below(20));
            std::ranges::generate(weights, [&] { return random.between(0, 100); });
            std::ranges::sort(weights, std::greater());
            const std::vector<int> faces = facesFor(weights);
            return std::set{4, 6, 8, 10, 12, 20}.contains(std::reduce(faces.begin(), faces.end())) && faces.back() >= 1
                   && std::ranges::is_sorted(faces, std::greater());
        }));
    }

    void aReaderIsNamedByIdOrNameAndADoubtNeverMeansTheAuthor()
    {
        Sketch sketch;
        sketch.with({.id = "x1", .forename = "Ann", .surname = "Lee"})
            .with({.id = "x2", .forename = "Ann", .surname = "Roe"});
        QCOMPARE(readerCalled("ann lee", sketch.scenario), Reader::person("x1"));
        QCOMPARE(readerCalled("Author", sketch.scenario), Reader());
        QVERIFY_THROWS_EXCEPTION(UsageError, (void)readerCalled("Ann", sketch.scenario));
        sketch.with({.id = "author"}).with({.id = "public"});
        QCOMPARE(readerCalled("author", sketch.scenario), Reader::person("author"));
        QCOMPARE(readerCalled("PUBLIC", sketch.scenario), Reader{Reader::Kind::Public});
        QCOMPARE(readerCalled("@public", sketch.scenario), Reader::person("public"));
    }

    void aRunGoesOutAsNotesAndItsCastComesBackUnchanged()
    {
        writeWhole("world.hearsay", castFormatFor("x.hearsay")->write(example("starship")));
        QCOMPARE(hearsayWith({"run", "world.hearsay", "--notes", "vault"}).errors, "");
        VERIFY_CONTAINS(readText("vault/Stories/All that happened.md"), "[[Mei Tanaka]]");
        QVERIFY(QDir("vault/Stories").entryList(QDir::Files).size() > 5);
        QCOMPARE(hearsayWith({"convert", "vault", "back.hearsay"}).status, 0);
        Diagnostics diagnostics;
        Scenario back = parseScenario(readText("back.hearsay"), "back", diagnostics);
        back.sources.reset();
        QCOMPARE(scenarioText(back), readText("world.hearsay"));
        QVERIFY(QDir("vault/.hearsay").removeRecursively());
        QCOMPARE(hearsayWith({"convert", "vault", "bare.hearsay"}).status, 0);
        const Scenario bare = parseScenario(readText("bare.hearsay"), "bare", diagnostics);
        QCOMPARE((std::array{bare.people.size(), bare.relationships.size(), bare.secrets.size()}),
                 (std::array{back.people.size(), back.relationships.size(), back.secrets.size()}));

        writeWhole("walled.hearsay", scenarioText(ship().scenario));
        QCOMPARE(hearsayWith({"run", "walled.hearsay", "--seconds", "20", "--for", "cy", "--notes", "cy"}).errors, "");
        int files = 0;
        for (QDirIterator each("cy", QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext(); ++files)
            QVERIFY(!has(readBytes(each.next().toStdString()), "charts"));
        QVERIFY(files > 4);
    }

    void theCommandRefusesWhatWouldGoBeyondAnEdition()
    {
        writeWhole("ship.hearsay", castFormatFor("x.hearsay")->write(ship().scenario));
        const auto forCy = [](const Texts& more) {
            Texts arguments{"run", "ship.hearsay", "--seconds", "5", "--for", "cy"};
            arguments.insert(arguments.end(), more.begin(), more.end());
            return hearsayWith(arguments);
        };
        for (const char* option : {"--events", "--beliefs", "--sightings", "--record", "--story-threads",
                                   "--belief-changes", "--trajectories"}) {
            QCOMPARE(forCy({option, "out"}).status, 2);
            QVERIFY(!QFile::exists("out"));
        }
        QCOMPARE(forCy({"--dossiers", "d.doc"}).status, 2);
        QCOMPARE(hearsayWith({"run", "ship.hearsay", "--for", ""}).status, 2);
        QCOMPARE(forCy({}).out, "");
        VERIFY_CONTAINS(hearsayWith({"run", "ship.hearsay", "--seconds", "5", "--for", "Bo"}).out,
                        "0:00  Ann tells Bo that");
        QCOMPARE(forCy({"--cast-at-end", "known.hearsay", "--biographies", "lives.md"}).errors, "");
        QVERIFY(!has(readText("known.hearsay"), "charts"));
        QCOMPARE(hearsayWith({"check", "known.hearsay"}).status, 0);
    }
};

const Suite<EditionsTest> suite;

} // namespace editionsTest

#include "EditionsTest.moc"
