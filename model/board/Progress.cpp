#include "board/Progress.h"

#include "core/Text.h"
#include "simulation/Simulation.h"
#include "story/matching/Solver.h"
#include "story/syntax/LineParser.h"
#include "story/wording/Narrator.h"

namespace hearsay::board {

using syntax::Clause;
using State = BeatProgress::State;

namespace {

Callings callingsOf(const Rule& rule, const Binding& binding, const Script& script, const Simulation& run)
{
    Callings callings;
    for (const Role& role : script.roles()) {
        if (!role.person.empty())
            callings[role.name] = script.callingOf(role);
    }
    const Narrator narrator(run.society(), run.rules().claims);
    forEachSlot(binding.bound(), [&](Slot slot) {
        if (slot < personSlots)
            callings[rule.roles[slot]] =
                script.desk.glossary.entity(run.society().cast()[binding[slot]].id, sortsOf(sortOf(binding[slot])))
                    .name;
        else
            callings[rule.claimVariables[slot - personSlots]] = narrator.everyday().say(binding.claim(slot));
    });
    return callings;
}

/// With whoever the plot has cast.
std::optional<Binding> playersOf(const Rule& rule, const Script& script, const Cast& cast)
{
    std::optional<Binding> binding = namedPeopleOf(rule, cast);
    forEachSlot(binding ? rule.variables & rule.needed : 0, [&](Slot slot) {
        if (const Role* role = script.role(rule.roles[slot]); role != nullptr && !role->person.empty())
            binding->set(slot, cast.find(role->person));
    });
    return binding;
}

/// When a run begins, people come on one by one.
std::vector<std::string> yetToArriveOf(const Rule& rule, const Binding& people, const Callings& callings,
                                       const Simulation& run)
{
    const Cast& cast = run.society().cast();
    std::vector<std::string> names;
    forEachSlot(people.bound() & allPeople, [&](Slot slot) {
        if (const SubjectId who = people[slot];
            isPerson(who) && run.has(who) && !cast.isAdmitted(who) && cast.fateOf(who) == Fate::Living)
            names.push_back(callings.at(rule.roles[slot]));
    });
    return names;
}

std::string waitFor(const Rule& rule, const Binding& people, const Script& script, Simulation& run)
{
    const Diagnosis diagnosis = run.diagnose(rule, people);
    const Callings callings = callingsOf(rule, people, script, run);
    const auto until = [&](const std::string& statement) {
        return "It waits until " + wordsOfStatement(statement, script, callings) + '.';
    };
    const std::string explanation = diagnosis.explanation.substr(0, diagnosis.explanation.find(" (the nearest"));
    if (const std::vector<std::string> late = yetToArriveOf(rule, people, callings, run);
        !late.empty() && explanation.ends_with(" is not on the stage"))
        return "It waits for " + listed(late) + " to arrive.";
    if (explanation.ends_with(" is not on the stage") || explanation.ends_with("no such part"))
        return capitalised(explanation) + '.';
    if (!diagnosis.failingLine) {
        if (rule.steps.size() > (rule.isBeat() ? 1 : 0))
            return until("on " + rule.steps.back().text);
        return rule.paced            ? "It waits for its turn, as the pace allows."
               : diagnosis.isResting ? "It has had its turn."
                                     : "It is only a matter of time.";
    }
    const std::string& failing = diagnosis.lines[*diagnosis.failingLine].text;
    const syntax::Line line = syntax::parseLine(failing.starts_with(' ') ? "when" + failing : failing, {Clause::Rule});
    if (!line.node || line.context.clause == Clause::After)
        return capitalised(explanation) + '.';
    const bool isOfNumbers =
        line.context.clause == Clause::When && line.node->parts.front().parts.back().find("comparison") != nullptr;
    return until(line.text)
           + (isOfNumbers && !explanation.starts_with("nobody") ? " For now, " + explanation + '.' : "");
}

class Watcher {
public:
    Watcher(const Script& script, Simulation& run) : m_script(script), m_run(run), m_rules(run.rules().rules)
    {
        for (const Opening& each : std::views::values(run.storyteller().openings().all())) {
            if (script.plot.find(m_rules[each.opener].name) != nullptr)
                m_opening = &each;
        }
    }

    Progress progress()
    {
        m_progress.isOpen = m_opening != nullptr && !m_opening->cues.empty();
        noteStories();
        if (m_opening != nullptr)
            noteOpening();
        for (const Beat& beat : m_script.plot.beats | std::views::reverse) {
            if (beat.after.size() == 1 && m_progress.beats[beat.name].state != State::Ahead)
                m_progress.beats[beat.after.front()].state = State::Happened;
        }
        const auto isBegun = [](const BeatProgress& beat) { return beat.state != State::Ahead; };
        if (std::ranges::none_of(std::views::values(m_progress.beats), isBegun))
            noteOpeners();
        return std::move(m_progress);
    }

private:
    void noteStories()
    {
        std::optional<std::size_t> thread = m_opening != nullptr ? std::optional(m_opening->thread) : std::nullopt;
        for (std::size_t index = m_run.stories().size(); index-- > 0;) {
            const Story& story = m_run.stories()[index];
            if (m_script.plot.find(story.rule) == nullptr || story.thread != thread.value_or(story.thread))
                continue;
            thread = story.thread;
            m_progress.beats.try_emplace(story.rule, BeatProgress{State::Happened, story.id, story.t});
            for (const auto& [role, person] : story.roles)
                m_progress.players.try_emplace(role, m_run.society().cast()[person].id);
        }
    }

    void noteOpening()
    {
        m_progress.beats[m_rules[m_opening->opener].name].state = State::Happened;
        for (const std::size_t rule : m_opening->done)
            m_progress.beats[m_rules[rule].name].state = State::Happened;
        for (const BeatCue& cue : m_opening->cues) {
            const Rule& rule = m_rules[cue.rule];
            forEachSlot(cue.people.bound() & allPeople, [&](Slot slot) {
                m_progress.players[rule.roles[slot]] = m_run.society().cast()[cue.people[slot]].id;
            });
            BeatProgress& beat = m_progress.beats[rule.name];
            if (beat.state != State::Ahead)
                continue;
            beat.state = State::Waiting;
            beat.isHeldUp = cue.isOpen && cue.delayed.empty();
            beat.waitsFor = beat.isHeldUp ? waitFor(rule, cue.people, m_script, m_run)
                            : cue.isOpen
                                ? "It is only a matter of time."
                                : "Its time comes at " + timeInWords(m_run.society().clock(), cue.opensAt) + '.';
        }
    }

    void noteOpeners()
    {
        for (const Beat& beat : m_script.plot.beats) {
            const Rule* rule = beat.after.empty() ? m_run.rules().find(beat.name) : nullptr;
            const std::optional<Binding> people =
                rule != nullptr ? playersOf(*rule, m_script, m_run.society().cast()) : std::nullopt;
            if (rule != nullptr && m_run.timesFired(static_cast<std::size_t>(rule - m_rules.data())) > 0)
                m_progress.beats[beat.name].state = State::Happened;
            else if (people)
                m_progress.beats[beat.name] = {State::Waiting, 0, 0, waitFor(*rule, *people, m_script, m_run), true};
        }
    }

    const Script& m_script;
    Simulation& m_run;
    const std::vector<Rule>& m_rules;
    const Opening* m_opening = nullptr;
    Progress m_progress;
};

/// The rule with only what a preview of one of its lines asks about.
Rule narrowedTo(const syntax::Line& line, Rule rule)
{
    rule.isBuiltIn = false; // So that it keeps to the budget.
    rule.needed = 0;
    const auto own = std::ranges::find(rule.conditions, line.textOf(*line.node), &Condition::text);
    if (line.context.clause == Clause::When && own != rule.conditions.end() && (own->slotSet & ~allPeople) == 0) {
        rule.conditions = {Condition(*own)};
    } else {
        forEachNode(line, [&](const syntax::Node& node) {
            if (const std::optional<Slot> slot = node.isRole ? named<Slot>(node.text, rule.roles) : std::nullopt)
                rule.needed |= setOf(*slot);
        });
    }
    for (const Condition& condition : rule.conditions)
        rule.needed |= condition.slotSet;
    return rule;
}

} // namespace

Progress progressOf(const Script& script, Simulation& run)
{
    return Watcher(script, run).progress();
}

Preview previewOf(const Script& script, const Beat& beat, const syntax::Line& line, const Simulation& run)
{
    constexpr std::size_t mostShown = 4, mostRead = 500, mostTrials = 200'000;
    const Cast& cast = run.society().cast();
    const Rule* whole = line.node ? run.rules().find(beat.name) : nullptr;
    if (whole == nullptr)
        return {};
    const Rule rule = narrowedTo(line, *whole);
    const std::optional<Binding> seed =
        line.context.clause == Clause::When ? namedPeopleOf(rule, cast) : playersOf(rule, script, cast);
    Society society = run.society();
    const Perception perception = run.perception();
    const Situation situation{society, perception};
    std::vector<Binding> fits;
    bool isAll = true;
    try {
        TrialBudget budget{mostTrials};
        if (seed)
            Solver(rule, situation, budget).solve(seed->only(rule.needed), fits);
    } catch (const Explosion&) {
        isAll = false;
    }
    Preview preview;
    std::set<std::string> sentences;
    for (const Binding& binding : fits | std::views::take(mostRead)) {
        const Sentence sentence = sentenceOf(line, script, callingsOf(rule, binding, script, run));
        if (!sentences.insert(sentence.text()).second || preview.examples.size() == mostShown)
            continue;
        Preview::Example& example = preview.examples.emplace_back(Preview::Example{capitalised(sentence.text())});
        for (const Piece& piece : sentence.pieces) {
            const std::optional<Slot> slot =
                piece.kind == Piece::Kind::Role ? named<Slot>(piece.node->text, rule.roles) : std::nullopt;
            if (slot && isPerson(binding[*slot]))
                example.people.push_back(cast[binding[*slot]].id);
        }
    }
    if (isAll && fits.size() <= mostRead)
        preview.count = sentences.size();
    return preview;
}

} // namespace hearsay::board
