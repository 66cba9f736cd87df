#include "board/Beginnings.h"
#include "board/BoardWords.h"
#include "board/Edits.h"
#include "board/Odds.h"
#include "board/Progress.h"
#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "scenario/editing/CastEdits.h"
#include "society/Populating.h"
#include "story/rules/RulesInForce.h"
#include "story/syntax/Grammar.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace plotBoardTest {

using namespace hearsay;
using namespace hearsay::board;
using namespace hearsay::test;
using syntax::Clause;

/// Works on one plot as the board does.
class Writer {
public:
    explicit Writer(Scenario world, std::vector<Pack> packs = {})
        : scenario(std::move(world)), m_packs(std::move(packs))
    {
        take({scenario.rules});
    }

    void take(const Rewrite& rewrite)
    {
        rewrite.applyTo(scenario);
        last = rewrite.beat;
        m_script.reset();
        m_desk = std::make_unique<Desk>(std::make_shared<const Scenario>(scenario), m_packs);
        if (const Plot* plot = m_desk->outline.plotOf(last))
            m_script.emplace(*m_desk, *plot);
    }

    void show(const std::string& rule) { take({scenario.rules, rule}); }
    [[nodiscard]] const Desk& desk() const { return *m_desk; }
    [[nodiscard]] bool hasPlot() const { return m_script.has_value(); }
    [[nodiscard]] const Script& script() const { return m_script.value(); }
    [[nodiscard]] const Beat& beat() const { return *script().plot.find(last); }

    [[nodiscard]] Texts card() const
    {
        Texts lines;
        for (const CardLine& line : cardOf(beat(), script())) {
            if (!line.isDetail)
                lines.push_back(line.heading + ' ' + line.sentence.text());
        }
        return lines;
    }

    void tell(const std::string& title, const std::string& words)
    {
        take(withBeatTitled(script(), beat(), title));
        const syntax::Line& line = *beat().linesOf(Clause::Tell).front();
        take(withText(script(), beat(), line, sentenceOf(line, script()).pieces.front(), words));
    }

    void addLine(const std::string& label)
    {
        const std::vector<Choice> lines = linesOffered(beat(), script());
        const auto found = std::ranges::find(lines, label, &Choice::label);
        QVERIFY2(found != lines.end(), label.c_str());
        take(withLine(script(), beat(), found->spelling));
    }

    [[nodiscard]] std::string errors() const
    {
        Lexicon lexicon = lexiconOf(scenario);
        Diagnostics diagnostics;
        std::ignore = rulesOf(scenario, {{}, m_packs}, lexicon, diagnostics);
        return diagnostics.errors().empty() ? "" : textOf(diagnostics.errors()) + '\n' + joined(scenario.rules, "\n");
    }

    Scenario scenario;
    std::string last;

private:
    std::vector<Pack> m_packs;
    std::unique_ptr<Desk> m_desk;
    std::optional<Script> m_script;
};

Writer withRules(std::string_view text, const std::string& rule)
{
    Scenario scenario = crew();
    scenario.rules = {std::string(text)};
    Writer writer(scenario);
    writer.show(rule);
    return writer;
}

/// Chooses or types what a slot shows, as a writer would.
Lines writtenBack(const Script& script, const Beat& beat, const syntax::Line& line, const Piece& slot)
{
    if (slot.kind == Piece::Kind::Text)
        return withText(script, beat, line, slot, draftOf(*slot.node, script)).lines;
    const bool isKind = slot.node->part == syntax::Part::Kind || slot.node->part == syntax::Part::Type;
    for (const Choice& choice : choicesFor(slot, line, script)) {
        if (isKind ? choice.spelling.starts_with(slot.node->text + '(') : choice.label == slot.text)
            return withChoice(script, beat, line, slot, choice).lines;
    }
    return {};
}

std::string anyWords(Random& random)
{
    std::string words;
    for (std::size_t left = 1 + random.below(4); left > 0; --left)
        words += random.oneOf(std::array{"Ann ", "Dov's ", "Hero ", "or", "the oath ", "\"", "\\", "{", "}", "# ", "“",
                                         "Élan ", "7 ", "Act", "\n", "-", "("});
    return words;
}

Rewrite anyEditOfLine(const Script& script, const Beat& beat, const CardLine& line, Random& random)
{
    const Piece& slot = random.oneOf(line.sentence.pieces);
    if (slot.kind == Piece::Kind::Text)
        return withText(script, beat, *line.line, slot, anyWords(random));
    if (slot.kind != Piece::Kind::Plain) {
        const std::optional<Choice> typed =
            choiceTyped(random.chance(0.5F) ? anyWords(random) : "7", slot, *line.line, script);
        const std::vector<Choice> choices = choicesFor(slot, *line.line, script);
        return withChoice(script, beat, *line.line, slot,
                          typed && random.chance(0.5F) ? *typed : random.oneOf(choices));
    }
    const std::vector<Choice> variations = variationsOf(*line.line, beat, script);
    return variations.empty() || random.chance(0.3F)
               ? withoutLine(script, beat, *line.line)
               : withLineAs(script, beat, *line.line, random.oneOf(variations).spelling);
}

Rewrite anyEdit(const Script& script, Random& random)
{
    const Beat& beat = random.oneOf(script.plot.beats);
    const Role& role = random.oneOf(script.roles());
    const std::string person = random.oneOf(std::array{"", "ann", "cleo", "Dov Reed"});
    const std::vector<CardLine> card = beat.onlyCasts ? std::vector<CardLine>() : cardOf(beat, script);
    switch (random.below(16)) {
    case 0: return withBeat(script, beat, static_cast<Addition>(random.below(3)));
    case 1: return withoutBeat(script, beat);
    case 2: return withBeatTitled(script, beat, anyWords(random));
    case 3: return withBeatAfter(script, beat, {random.oneOf(script.plot.beats).name});
    case 4: return withRole(script, anyWords(random), person);
    case 5: return withRoleCalled(script, role.sort == sorts::person ? role : script.roles().front(), anyWords(random));
    case 6: return withRolePlayedBy(script, role.sort == sorts::person ? role : script.roles().front(), person);
    case 7: return withPlotTitled(script, anyWords(random));
    case 8: return withBeatEarlier(script, beat);
    case 9:
    case 10: break;
    default:
        if (!card.empty())
            return anyEditOfLine(script, beat, random.oneOf(card), random);
    }
    const std::vector<Choice> lines = linesOffered(beat, script);
    return withLine(script, beat, random.oneOf(lines).spelling);
}

class PlotBoardTest : public QObject {
    Q_OBJECT

private slots:
    void somebodyWithATitleIsKnownWithoutIt()
    {
        Scenario court;
        edits::addPeople(court, Texts{"Ann Vane", "Bo Vane", "Sir Gawen", "Lady Maud", "Old Yusuf"}, {});
        QCOMPARE(court.find("maud")->pronouns, Pronouns::She);
        Writer writer(court);
        writer.take(withNewPlot(writer.desk()));
        writer.tell("A warning", "Gawen warns Yusuf's maid of Vane.");
        VERIFY_CONTAINS(joined(writer.scenario.rules, "\n"), "{@gawen} warns {@oldyusuf}'s maid of Vane.");
        QVERIFY(writer.script().role("Rival") == nullptr);
    }

    void everyFormAndClauseHasASentenceWithAllItsParts()
    {
        std::vector<const syntax::Pattern*> patterns;
        for (std::size_t part = 0; part <= static_cast<std::size_t>(syntax::Part::Clause); ++part) {
            for (const syntax::Pattern& pattern : patternsOf(static_cast<syntax::Part>(part)))
                patterns.push_back(&pattern);
        }
        for (const syntax::ClauseSyntax& clause : syntax::clauses()) {
            QVERIFY(!clause.heading.empty());
            for (const syntax::Pattern& pattern : clause.patterns)
                patterns.push_back(&pattern);
        }
        std::size_t reworded = 0;
        for (const syntax::Pattern* pattern : patterns) {
            const std::string own = pattern->form != nullptr ? wordFor("form", pattern->form->syntax) : "";
            const std::string sentence = own.empty() ? std::string(pattern->sentence) : own;
            reworded += own.empty() ? 0 : 1;
            const std::function<bool(const syntax::Item&)> isSaid = [&](const syntax::Item& item) {
                return std::ranges::all_of(item.items, isSaid)
                       && (item.kind != syntax::Item::Kind::Part || sentence == "{parts}"
                           || sentence.find('{' + std::string(item.name)) != std::string::npos);
            };
            if (pattern->form == nullptr || pattern->form->mistake.empty())
                QVERIFY2(!sentence.empty() && std::ranges::all_of(pattern->items, isSaid), sentence.c_str());
        }
        QCOMPARE(reworded, entriesUnder("form").size());
    }

    void everyBuiltInPlotGoesThroughTheBoardUnchanged()
    {
        std::size_t written = 0;
        for (const Pack& pack : builtIn::packs()) {
            Scenario scenario = crew();
            scenario.rules = {pack.text};
            const Desk desk(std::make_shared<const Scenario>(scenario), {});
            for (const Plot& plot : desk.outline.plots()) {
                const Script script(desk, plot);
                for (const Beat& beat : plot.beats) {
                    QVERIFY2(withBeatAfter(script, beat, beat.after).lines == desk.lines, beat.name.c_str());
                    for (const CardLine& line : cardOf(beat, script)) {
                        for (const Piece& slot : line.sentence.pieces) {
                            if (slot.kind == Piece::Kind::Plain)
                                continue;
                            QVERIFY2(writtenBack(script, beat, *line.line, slot) == desk.lines,
                                     (slot.text + " in " + line.line->text).c_str());
                            ++written;
                        }
                    }
                }
            }
        }
        QVERIFY(written > 10'000);
    }

    void aCardReadsInTheAuthorsWords()
    {
        const Writer writer = withRules(R"(rule a-test
  on    meet(A, @"Dov Reed")
  when  not "sworn to"(A, Boss)
        A believes charts(@ann) or stress(A) + 5 >= 40
        at(A, "Old Hold")
  then  do warn(A, Boss) secretly
        A joins @"deck hands"
        strength(Boss, A) -= 10
  tell  "{Boss} pays {A} in {money}.")",
                                        "a-test");
        QCOMPARE(writer.errors(), "");
        QCOMPARE(writer.card(),
                 (Texts{"When A meets Dov", "and A is not sworn to Boss",
                        "and A believes that Ann forged the charts or A's stress plus 5 is at least 40",
                        "and A is at the hold", "Then A warns Boss, secretly", "and A joins the deck hands",
                        "and Boss's liking for A falls by 10", "Tell “Boss pays A in [money].”"}));
    }

    void aPlotIsWrittenWithNamesAloneAndBothEndingsComeAbout()
    {
        Writer writer(crew());
        writer.take(withNewPlot(writer.desk()));
        writer.tell("The oath", "Cleo swears to {stand} by Bram.");
        QCOMPARE(plainFault(writer.errors()), "Nobody in the plot is called “stand”. Take away the braces.");
        writer.tell("The oath", "Cleo swears to stand by Hero.");
        QCOMPARE(writer.card(), (Texts{"When Cleo meets Hero", "Tell “Cleo swears to stand by Bram.”"}));
        writer.take(withRole(writer.script(), "Rival", "ann"));
        writer.show("the-oath");
        writer.take(withBeat(writer.script(), writer.beat(), Addition::Beat));
        writer.tell("Who knows?", "Dov Reed warns Ann.");
        QCOMPARE(writer.beat().title, "Who knows?");
        for (const char* ending : {"Cast out", "A new captain"}) {
            writer.take(withBeat(writer.script(), writer.beat(), Addition::Ending));
            writer.tell(ending, "So it ends for Bram.");
        }
        writer.take(withRolePlayedBy(writer.script(), *writer.script().role("Hero"), "ann"));
        QCOMPARE(writer.script().role("Rival")->person, "bram");
        writer.show("a-new-captain");
        QCOMPARE(writer.card(), (Texts{"Wait 20 s to 40 s", "Tell “So it ends for Ann.”"}));
        QCOMPARE(writer.errors(), "");

        const Odds odds = oddsOf(writer.desk(), writer.script().plot, 12);
        QCOMPARE(odds.unended, 0U);
        QCOMPARE(odds.beats.at("cast-out").runs + odds.beats.at("a-new-captain").runs, 12U);
        for (const char* ending : {"cast-out", "a-new-captain"}) {
            writer.scenario.seed = odds.beats.at(ending).seed;
            Simulation run(setupOf(writer.scenario));
            play(run, secondsAt(odds.beats.at(ending).moment));
            QCOMPARE(storiesOf(run), (Texts{"Cleo swears to stand by Ann.", "Dov warns Bram.", "So it ends for Ann."}));
            QCOMPARE(run.stories()[2].rule, ending);
            QCOMPARE(run.stories()[2].title, "A new plot");
        }
    }

    void everyLineOnOfferStartsValid()
    {
        Writer writer(crew());
        writer.take(withNewPlot(writer.desk()));
        writer.addLine("When that matter is a secret of Hero");
        const Rewrite before{writer.scenario.rules, writer.last};
        std::set<const RuleForm*> offered;
        for (const Choice& choice : linesOffered(writer.beat(), writer.script())) {
            writer.take(withLine(writer.script(), writer.beat(), choice.spelling));
            QCOMPARE(writer.errors(), "");
            for (const syntax::Line& line : writer.beat().block)
                forEachNode(line, [&](const syntax::Node& node) { offered.insert(node.form); });
            writer.take(before);
        }
        for (const RuleForm& form : effectForms())
            QVERIFY2(offered.contains(&form) || !form.mistake.empty(), std::string(form.syntax).c_str());
    }

    void editsLeaveCommentsAndPassOnAClausesWord()
    {
        Writer writer = withRules("# Why.\nrule first # Mine.\n  when rival(A, B) # Old.\n\tnot  kin(A, B)\n  tell "
                                  "\"x\"\n  say A \"a\"\n      \"b\"\n\n# Last.",
                                  "first");
        writer.take(withoutLine(writer.script(), writer.beat(), *writer.beat().linesOf(Clause::When).front()));
        writer.take(withoutLine(writer.script(), writer.beat(), *writer.beat().linesOf(Clause::Say).front()));
        const syntax::Line& line = *writer.beat().linesOf(Clause::When).front();
        writer.take(withLineAs(writer.script(), writer.beat(), line,
                               variationsOf(line, writer.beat(), writer.script()).front().spelling));
        writer.take(withBeatTitled(writer.script(), writer.beat(), "Ann's turn"));
        QCOMPARE(writer.scenario.rules, (Texts{"# Why.", "rule ann’s-turn  # \"Ann's turn\" # Mine.",
                                               "  when  kin(A, B)", "  tell \"x\"", "  say   A \"b\"", "", "# Last."}));
    }

    void aRoleThatAnybodyMayPlayGoesToWhoeverFits()
    {
        Writer writer(crew());
        writer.take(withNewPlot(writer.desk()));
        const std::string beat = writer.last;
        writer.take(withRole(writer.script(), "old friend", ""));
        writer.show(beat);
        writer.take(withLine(writer.script(), writer.beat(), R"(when "sworn to"(Old_friend, Hero))"));
        writer.tell("Loyal", "It is Old friend.");
        Simulation run(setupOf(writer.scenario));
        play(run, 25);
        QCOMPARE(storiesOf(run), Texts{"It is Cleo."});
    }

    void aWaitingBeatSaysWhatItWaitsFor()
    {
        Writer writer(crew());
        writer.take(withNewPlot(writer.desk()));
        writer.tell("First", "Bram broods.");
        writer.take(withBeat(writer.script(), writer.beat(), Addition::Beat));
        writer.addLine("When Hero believes that Ann forged the charts");
        Simulation run(setupOf(writer.scenario));
        play(run, 70);
        const board::Progress progress = progressOf(writer.script(), run);
        QCOMPARE(progress.beats.at("first").story, 1U);
        QCOMPARE(progress.beats.at(writer.last).waitsFor, "It waits until Bram believes that Ann forged the charts.");
        const Preview preview =
            previewOf(writer.script(), writer.beat(), *writer.beat().linesOf(Clause::When).front(), run);
        QCOMPARE(preview.count, 1U);
        QCOMPARE(preview.examples[0].sentence, "Ann believes that Ann forged the charts");
    }

    void aPlotWaitsForItsPeopleToArrive()
    {
        Scenario world = crew();
        world.crowd.arrival = Arrival::Gradual;
        Writer writer(world);
        writer.take(withNewPlot(writer.desk()));
        Simulation run(setupOf(writer.scenario));
        const std::string said = progressOf(writer.script(), run).beats.at(writer.script().plot.beats[0].name).waitsFor;
        for (const char* part : {"It waits for ", "Ann", "Bram", " to arrive."})
            VERIFY_CONTAINS(said, part);
    }

    void aBeatThatIsHandedATieSaysWhatItWaitsFor()
    {
        Writer writer = withRules("rule start\nwhen rival(A, @ann) as ?Tie\ntell \"Begun.\"\nrule next\nafter start\n"
                                  "when stress(A) > 100\ntell \"{Tie}.\"",
                                  "next");
        Simulation run(setupOf(writer.scenario));
        play(run, 3);
        VERIFY_CONTAINS(progressOf(writer.script(), run).beats.at("next").waitsFor, "It waits until");
    }

    void aWaitingBeatThatIsRewrittenStillHappens()
    {
        Writer writer = withRules("rule start\nwhen rival(A, @ann)\ntell \"Begun.\"\nrule next\nafter start\nwhen "
                                  "stress(A) > 100\ntell \"{A} goes on.\"",
                                  "next");
        Simulation run(setupOf(writer.scenario));
        play(run, 3);
        writer.take(withLineAs(writer.script(), writer.beat(), *writer.beat().linesOf(Clause::When).front(),
                               "when adult(@cleo)"));
        edit(run, [&](Scenario& scenario) { scenario.rules = writer.scenario.rules; });
        play(run, 3);
        QCOMPARE(storiesOf(run), (Texts{"Begun.", "Bram goes on."}));
    }

    void beatsAreSwappedAndDeletedWithoutBreakingThePlot()
    {
        Writer writer(crew());
        writer.take(withTemplate(writer.desk(), 0));
        writer.show("the-warning");
        writer.take(withBeatEarlier(writer.script(), writer.beat()));
        QCOMPARE(writer.beat().after, Texts{"the-oath"});
        QCOMPARE(writer.script().plot.find("cast-out")->after, Texts{"a-word-too-many"});
        writer.take(withoutBeat(writer.script(), writer.beat()));
        QCOMPARE(writer.script().plot.find("a-word-too-many")->after, Texts{"the-oath"});
        QCOMPARE(writer.errors(), "");
        writer.take(withoutPlot(writer.script()));
        QCOMPARE(writer.scenario.rules, Texts());
    }

    void everyTemplatePlaysToEachOfItsEndings()
    {
        for (std::size_t index = 0; index < plotTemplates().size(); ++index) {
            Writer writer(crew());
            writer.take(withTemplate(writer.desk(), index));
            QCOMPARE(writer.errors(), "");
            QVERIFY(writer.script().role("@pip") == nullptr);
            const Odds odds = oddsOf(writer.desk(), writer.script().plot, 10);
            for (const Beat& beat : writer.script().plot.beats)
                QVERIFY2(odds.beats.contains(beat.name), beat.name.c_str());
            writer.take(withTemplate(writer.desk(), index));
            QCOMPARE(writer.errors(), "");
            QCOMPARE(writer.desk().outline.plots().size(), 2U);
        }
    }

    void noTemplateMakesLoversOfKinOrChildren()
    {
        Sketch family(20, 20);
        family.with({.id = "ann", .age = 40})
            .with({.id = "bram", .age = 40})
            .with({.id = "cleo", .age = 70})
            .with({.id = "pip", .age = 15});
        Writer writer(
            family.tie("cleo", "parent", "ann").tie("cleo", "parent", "bram").tie("pip", "crush", "ann").scenario);
        const std::vector<PlotTemplate> all = plotTemplates();
        writer.take(withTemplate(
            writer.desk(),
            static_cast<std::size_t>(std::ranges::find(all, "A forbidden love", &PlotTemplate::title) - all.begin())));
        QCOMPARE(writer.errors(), "");
        QVERIFY(!oddsOf(writer.desk(), writer.script().plot, 1).beats.contains("a-look"));
    }

    void aCopyTakesThePlaceOfABuiltInPlot()
    {
        Scenario scenario = crew();
        scenario.packs.reset();
        Writer writer(scenario, builtIn::packs());
        writer.show("runs-short");
        const std::size_t beats = writer.script().plot.beats.size();
        writer.take(withCopy(writer.desk(), writer.script().plot));
        QVERIFY(writer.script().plot.isAllOwn());
        QCOMPARE(writer.script().plot.beats.size(), beats);
        QCOMPARE(writer.beat().title, "Runs short");
        QCOMPARE(writer.scenario.rulesOff, Texts{"runs-short"});
        QCOMPARE(writer.errors(), "");
    }

    void aPlotBeginsFromAStory()
    {
        Writer writer = withRules(
            "rule spat\non meet(A, B)\nwhen rival(A, B)\nthen stress(B) += 5\ntell \"{A} snubs {B} {{coldly}}.\"",
            "spat");
        const Story story{.rule = "spat",
                          .text = "Ann snubs Bram {coldly}.",
                          .namings = {{0, 3, PersonId(0)}, {10, 4, PersonId(1)}},
                          .roles = {{"A", PersonId(0)}, {"B", PersonId(1)}}};
        writer.take(withPlotFrom(writer.desk(), story, Texts{"ann", "bram"}));
        QCOMPARE(writer.errors(), "");
        writer.show(writer.beat().after.front());
        QCOMPARE(writer.card(),
                 (Texts{"When Hero meets Rival", "Then Rival's stress rises by 5", "Tell “Ann snubs Bram {coldly}.”"}));
    }

    void anyEditsLeaveTextThatParses()
    {
        QVERIFY(holdsForRandom(30, [](Random random) {
            Writer writer = withRules("# Kept.\nclaim oath(A) \"{A} swore\" # Kept too.", "");
            writer.take(random.chance(0.3F) ? withNewPlot(writer.desk())
                                            : withTemplate(writer.desk(), random.below(plotTemplates().size())));
            for (int edit = 0; edit < 25 && writer.hasPlot() && !writer.script().roles().empty(); ++edit) {
                writer.take(anyEdit(writer.script(), random));
                for (const syntax::Line& line : writer.desk().outline.own().lines()) {
                    if (line.fault) {
                        qWarning("%s: %s", line.text.c_str(), line.fault->cause.c_str());
                        return false;
                    }
                }
            }
            return writer.scenario.rules[0] == "# Kept." && writer.scenario.rules[1].ends_with("# Kept too.");
        }));
    }
};

const Suite<PlotBoardTest> suite;

} // namespace plotBoardTest

#include "PlotBoardTest.moc"
