#include "fuzz/LegalPlay.h"

#include "board/Progress.h"
#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "saves/Saves.h"
#include "scenario/editing/CastEdits.h"
#include "simulation/Simulation.h"
#include "speech/Scribe.h"
#include "story/tales/Tales.h"

namespace hearsay::test {
namespace {

constexpr Tick halfway = 20;
constexpr std::size_t mostMoments = 600; ///< Rules may feed each other, and double them at each tick.

void require(bool holds, const std::string& fault)
{
    if (!holds)
        throw std::logic_error(fault);
}

RunSetup worldWith(const std::string& rules)
{
    Diagnostics diagnostics;
    static const RunSetup world =
        setUpRun(loadScenario(PROJECT_ROOT "/tests/fuzz/legal-world.hearsay", diagnostics), {}, diagnostics);
    Scenario scenario = *world.scenario;
    for (const std::string_view line : linesOf(rules))
        scenario.rules.emplace_back(line);
    RunSetup setup = setUpRun(std::move(scenario), {}, diagnostics, world.terrain);
    require(diagnostics.errors().empty(), textOf(diagnostics.errors()));
    return setup;
}

void playUntil(Tick end, Run& run, Scribe* scribe = nullptr)
{
    while (run.now() < end && run.society().chronicle().size() < mostMoments) {
        run.step();
        if (scribe != nullptr)
            scribe->listen(run);
    }
}

void checkWords(const std::string& text)
{
    require(!text.empty() && text.find_first_of("{}") == std::string::npos && text.find("  ") == std::string::npos,
            "a blank is not filled in " + inQuotes(text));
}

/// `earlier` has the stories of its opening so far.
void checkBeat(const Story& story, const std::vector<const Story*>& earlier, const RuleBook& book)
{
    const Rule& rule = *book.find(story.rule);
    const auto isSilent = [&](const std::string& name) { return book.find(name)->wordings.empty(); };
    const auto isItsCue = [&](const Story* other) {
        return std::ranges::count(rule.plot.after, other->rule) > 0 && story.t - other->t > rule.plot.wait.first - 1e-3;
    };
    require(std::ranges::any_of(rule.plot.after, isSilent) || std::ranges::any_of(earlier, isItsCue),
            story.rule + " comes before its time");
    for (const Story* other : earlier) {
        require(!other->isEnding, story.rule + " comes after an ending");
        require(other->rule != story.rule || rule.plot.repeats, story.rule + " comes twice in one opening");
        for (const auto& role : story.roles) {
            const bool isOpeners = role.first == "A" || role.first == "B";
            const auto isRecast = [&](const auto& old) { return old.first == role.first && old != role; };
            require(!isOpeners || std::ranges::none_of(other->roles, isRecast), story.rule + " recasts " + role.first);
        }
    }
}

void checkStories(const Run& run, Reach& reach)
{
    std::map<std::size_t, std::vector<const Story*>> openings;
    for (const Story& story : run.stories().entries()) {
        checkWords(story.text);
        if (story.plot.empty())
            continue;
        std::vector<const Story*>& earlier = openings[story.thread];
        if (story.rule == story.plot) {
            require(earlier.empty(), story.rule + " opens in the thread of another opening");
        } else {
            checkBeat(story, earlier, run.rules());
            ++reach.beats;
            reach.endings += story.isEnding ? 1 : 0;
        }
        earlier.push_back(&story);
    }
    for (const Tale& tale : talesOf(run.stories(), run.society(), run.rules().claims))
        checkWords(tale.text);
}

void checkSpeech(const Run& run, Scribe& scribe, Reach& reach)
{
    for (const Dialogue& talk : scribe.takeAll()) {
        for (const Turn& turn : talk.turns)
            checkWords(turn.speech.text);
    }
    const Cast& cast = run.society().cast();
    for (const LineSet& set : run.rules().lineSets) {
        if (set.name.starts_with("talk-"))
            continue;
        for (const char* other : {"moll", "pip", "hugh"}) {
            const std::array<SubjectId, 2> about{cast.find("ada"), cast.find(other)};
            if (const std::optional<Turn> turn = nextLineOf(set, about, run)) {
                checkWords(turn->speech.text);
                ++reach.lines;
            }
        }
    }
}

/// The board has every rule, words each of its lines, and can say how it stands.
void checkBoard(Simulation run)
{
    const board::Desk desk(run.sharedScenario(), {});
    for (const Rule& rule : run.rules().rules) {
        require(desk.outline.has(rule.name), "the board lacks " + rule.name);
        std::ignore = run.diagnose(rule, {});
    }
    for (const board::Plot& plot : desk.outline.plots()) {
        const board::Script script(desk, plot);
        std::ignore = board::progressOf(script, run);
        for (const board::Beat& beat : plot.beats) {
            for (const board::CardLine& line : board::cardOf(beat, script))
                require(!line.sentence.text().empty(), "the board has no words for a line of " + beat.name);
        }
    }
}

/// While plots are open the author may rewrite a rule and delete somebody, and time may be skipped.
void checkInterruptions(Simulation run)
{
    const std::size_t told = run.stories().size();
    const PersonId deleted = run.society().cast().find("pip");
    Scenario edited = run.scenario();
    const std::string head = "rule " + run.rules().rules[told % run.rules().rules.size()].name;
    edited.rules.insert(std::ranges::find(edited.rules, head) + 1, "when day >= 0");
    edits::removePeople(edited, {"pip"});
    run.take(editBetween(run.scenario(), edited));
    playUntil(2 * halfway, run);
    run.take(Skip{2 * halfway});
    playUntil(4 * halfway, run);
    for (const Story& story : run.stories().entries(told)) {
        checkWords(story.text);
        require(std::ranges::count(story.people, deleted) == 0, story.rule + " tells of somebody who was deleted");
    }
}

} // namespace

void checkAccepted(const std::string& rules)
try {
    std::ignore = worldWith(rules);
} catch (const std::exception& fault) {
    throw std::logic_error(fault.what() + (" in\n" + rules));
}

Reach playLegal(const std::string& rules)
try {
    Simulation run(worldWith(rules));
    Scribe scribe;
    playUntil(halfway, run, &scribe);
    checkBoard(run);
    checkInterruptions(run);

    Diagnostics diagnostics;
    const std::unique_ptr<Run> restored = restore(saveOf(run, 0), std::nullopt, diagnostics).run;
    playUntil(3 * halfway, run, &scribe);
    while (restored->now() < run.now())
        restored->step();

    Reach reach;
    checkStories(run, reach);
    checkSpeech(run, scribe, reach);
    require(saveOf(*restored, 0) == saveOf(run, 0), "a save goes on otherwise than the run that was asked questions");
    return reach;
} catch (const std::exception& fault) {
    throw std::logic_error(fault.what() + (" in\n" + rules));
}

} // namespace hearsay::test
