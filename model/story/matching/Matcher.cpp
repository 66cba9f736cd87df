#include "story/matching/Matcher.h"

#include "core/Text.h"

#include <utility>

namespace hearsay {
namespace {

void sortAndDeduplicate(std::vector<Binding>& bindings)
{
    if (bindings.size() < 2)
        return;
    // In the usual order of bindings, but with no time spent on the slots that none of them fills.
    SlotSet filled = 0;
    for (const Binding& binding : bindings)
        filled |= binding.bound();
    const auto compare = [filled](const Binding& one, const Binding& other) {
        for (SlotSet slots = filled; slots != 0; slots &= slots - 1) {
            const Slot slot = std::countr_zero(slots);
            if (const auto order =
                    slot < personSlots ? one[slot] <=> other[slot] : one.claim(slot) <=> other.claim(slot);
                order != 0)
                return order;
        }
        return std::strong_ordering::equal;
    };
    std::ranges::sort(bindings, [&](const Binding& one, const Binding& other) { return compare(one, other) < 0; });
    const auto areSame = [&](const Binding& one, const Binding& other) { return compare(one, other) == 0; };
    bindings.erase(std::ranges::unique(bindings, areSame).begin(), bindings.end());
}

void keepOnly(SlotSet slotSet, std::vector<Binding>& bindings)
{
    for (Binding& binding : bindings)
        binding = binding.only(slotSet);
    sortAndDeduplicate(bindings);
}

/// With no sequence open, only a first step can.
bool mayConcern(const Rule& rule, const Event& event, bool hasOpenSequences, const Lexicon& lexicon)
{
    const auto fits = [&](const EventPattern& pattern) { return isOfSort(event, pattern, lexicon); };
    return std::ranges::any_of(std::span(rule.steps).first(hasOpenSequences ? rule.steps.size() : 1),
                               [&](const Step& step) {
                                   return fits(step.on) || (hasOpenSequences && std::ranges::any_of(step.unless, fits));
                               });
}

/// Most events that a rule of one step listens for fail its first lines, and this spares making sequences of them.
bool failsAtOnce(const Rule& rule, const Event& event, const Binding& seed, const Situation& situation)
{
    const auto fails = [&](const Binding& way) {
        return std::ranges::any_of(rule.conditions, [&](const Condition& condition) {
            return includes(way.bound(), condition.slotSet) && condition.cost() < 2
                   && !holds(condition, way, situation);
        });
    };
    return rule.steps.size() == 1 && rule.steps.front().unless.empty() && !rule.isBeat()
           && std::ranges::all_of(waysToMatch(rule, rule.steps.front().on, event, seed, situation.society.lexicon()),
                                  fails);
}

/// In a skip the built-in rules, which are many and wait for no exact moment, take turns.
bool isDueAPoll(const Rule& rule, std::size_t index, Tick now, Polling polling)
{
    constexpr std::size_t secondsApart = 4;
    if (polling != Polling::AtOnce)
        return polling == Polling::InTurn;
    return !rule.isBuiltIn || (index + static_cast<std::size_t>(now / ticksPerSecond)) % secondsApart == 0;
}

/// In a small cast, many ticks are.
bool isNobodysTurn(const Rule& rule, const Cast& cast, Tick now)
{
    const SlotSet roles = rule.needed & rule.variables;
    Sorts wanted = 0;
    forEachSlot(roles, [&](Slot slot) { wanted |= rule.sorts[slot]; });
    return wanted == sorts::person && cast.polledAt(now).empty();
}

} // namespace

Matcher::Matcher(std::shared_ptr<const RuleBook> book, bool pollsStage)
    : m_book(std::move(book)), m_triggers(std::make_shared<const Triggers>(*m_book, pollsStage)),
      m_pollsStage(pollsStage)
{
    for (const Rule& rule : m_book->rules) {
        const bool isPaced = pollsStage && rule.paced;
        m_states.push_back(
            {.needsFullLook = !isPaced, .isPolled = pollsStage && !isPaced && rule.steps.empty() && rule.readsStage()});
    }
    reindex();
}

void Matcher::reindex()
{
    m_awake.clear();
    m_timed.clear();
    m_nextDeadline = eternity;
    for (std::size_t rule = 0; rule < std::min(m_states.size(), m_book->rules.size()); ++rule) {
        m_awake.insert(m_awake.end(), rule);
        noteDeadline(rule);
    }
}

void Matcher::noteDeadline(std::size_t rule)
{
    if (const Seconds deadline = m_states[rule].sequences.nextDeadline(); deadline != eternity) {
        m_nextDeadline = std::min(m_nextDeadline, deadline);
        m_timed.insert(rule);
    }
}

void Matcher::inherit(std::size_t rule, Matcher& earlier, std::size_t earlierRule)
{
    if (earlier.isStopped(earlierRule))
        return; // It gets another try.
    m_states[rule] = std::move(earlier.m_states[earlierRule]);
    m_openMatches += m_states[rule].sequences.size();
    noteDeadline(rule);
}

void Matcher::resume(std::size_t rule, Sequence sequence)
{
    RuleState& state = m_states[rule];
    if (state.isStopped)
        return;
    if (m_book->rules[rule].waitsOnlyForState()) {
        state.complete.push_back(std::move(sequence));
        m_awake.insert(rule);
        return;
    }
    state.sequences.resume(m_book->rules[rule], std::move(sequence));
    noteDeadline(rule);
    ++m_openMatches;
}

void Matcher::dropCued(std::size_t rule, OpeningId opening, const Event* cue)
{
    Sequences& sequences = m_states[rule].sequences;
    m_openMatches -= sequences.size();
    sequences.dropCued(opening, cue);
    m_openMatches += sequences.size();
}

void Matcher::expire(Seconds now)
{
    m_nextDeadline = eternity;
    for (const std::size_t rule : std::exchange(m_timed, {})) {
        RuleState& state = m_states[rule];
        m_openMatches -= state.sequences.size();
        state.sequences.expire(m_book->rules[rule], now, state.complete);
        m_openMatches += state.sequences.size();
        noteDeadline(rule);
        if (!state.complete.empty())
            m_awake.insert(rule);
    }
}

std::vector<Match> Matcher::find(const Situation& situation, const News& news, Tick now, bool mayInvent,
                                 Polling polling)
{
    if (isDue(m_nextDeadline, situation.society.now()))
        expire(situation.society.now());
    if (!news.events.empty()) {
        std::map<std::size_t, TrialBudget> budgets; // By rule.
        for (const EventPtr& event : news.events)
            feed(situation, event, mayInvent, budgets);
    }
    noteChanges(news.changes, situation.society);

    std::vector<Match> matches;
    bool areAllPolled = true;
    for (const std::size_t rule : m_awake) {
        const std::size_t earlier = matches.size();
        try {
            if (!m_states[rule].complete.empty())
                matchSequences(rule, situation, matches);
            else if (m_book->rules[rule].steps.empty() && !m_states[rule].isStopped)
                matchState(rule, situation, now, polling, matches);
        } catch (const Explosion& explosion) {
            matches.resize(earlier);
            stop(rule, explosion);
        }
        areAllPolled = areAllPolled && m_states[rule].isPolled;
    }
    if (areAllPolled)
        return matches;
    auto awake = m_awake.extract_sequence();
    awake.erase(
        std::remove_if(awake.begin(), awake.end(), [this](std::size_t rule) { return !m_states[rule].isPolled; }),
        awake.end());
    m_awake.adopt_sequence(boost::container::ordered_unique_range, std::move(awake));
    return matches;
}

std::vector<Match> Matcher::findTurns(std::size_t index, std::span<const PersonId> people, const Situation& situation)
{
    const Rule& rule = m_book->rules[index];
    const std::optional<Binding> named =
        hasItsTies(rule, situation.society) ? namedPeopleOf(rule, situation.society.cast()) : std::nullopt;
    std::vector<Binding> solutions;
    TrialBudget budget;
    Solver solver = solverFor(index, situation, budget, ~rule.picked);
    const TiesOfRole ties(rule, named ? rule.lead : omitted, situation.society);
    for (const PersonId person : people.first(!named ? 0 : rule.lead == omitted ? 1 : people.size())) {
        if (!ties.mayBeHadBy(person))
            continue;
        if (Binding seed = *named; bindRole(rule, seed, rule.lead, person))
            solver.solve(seed, solutions);
    }
    keepOnly(~rule.picked, solutions);
    std::vector<Match> matches;
    for (const Binding& solution : solutions)
        matches.push_back({index, solution});
    return matches;
}

void Matcher::feed(const Situation& situation, const EventPtr& event, bool mayInvent,
                   std::map<std::size_t, TrialBudget>& budgets)
{
    for (const Triggers::Listener& listener : m_triggers->listenersTo(*event)) {
        const std::size_t index = listener.rule;
        RuleState& state = m_states[index];
        if (!listener.mayBeginWith(*event) && state.sequences.size() == 0)
            continue;
        const Rule& rule = m_book->rules[index];
        if (!mayConcern(rule, *event, state.sequences.size() > 0, situation.society.lexicon()))
            continue;
        const bool isMoot = !rule.isBeat() && rule.steps.size() == 1 && rule.steps.front().unless.empty()
                            && ((rule.isInvented && !mayInvent) || !hasItsTies(rule, situation.society));
        const std::optional<Binding> seed =
            isMoot || state.isStopped ? std::nullopt : namedPeopleOf(rule, situation.society.cast());
        if (!seed || failsAtOnce(rule, *event, *seed, situation))
            continue;
        const std::size_t ofOthers = m_openMatches - state.sequences.size();
        try {
            state.sequences.feed(rule, event, *seed, situation, budgets[index], state.complete);
            if (ofOthers + state.sequences.size() + state.complete.size() > limits::openMatches && !rule.isBuiltIn)
                throw Explosion(limits::openMatches, "open partial matches");
        } catch (const Explosion& explosion) {
            stop(index, explosion);
        }
        m_openMatches = ofOthers + state.sequences.size();
        noteDeadline(index);
        if (!state.complete.empty())
            m_awake.insert(index);
    }
}

void Matcher::noteChanges(const std::vector<Change>& changes, const Society& society)
{
    const Cast& people = society.cast();
    for (const Change& change : changes) {
        m_triggers->forEachReader(change, [&](const Triggers::Reader& reader) {
            const Rule& rule = m_book->rules[reader.rule];
            RuleState& state = m_states[reader.rule];
            if (state.needsFullLook || !hasItsTies(rule, society))
                return;
            std::optional<Binding> seed = namedPeopleOf(rule, people);
            if (!seed || !bindRole(rule, *seed, reader.a, change.a) || !bindRole(rule, *seed, reader.b, change.b)
                || !bindRole(rule, *seed, reader.holder, change.holder))
                return;
            state.seeds.push_back(*seed);
            m_awake.insert(reader.rule);
            state.needsFullLook = state.seeds.size() > people.size(); // By then, one look at everybody is cheaper.
        });
    }
}

void Matcher::wake(std::size_t rule, SlotSet roles, SubjectId subject, const Cast& people)
{
    RuleState& state = m_states[rule];
    const std::optional<Binding> named = namedPeopleOf(m_book->rules[rule], people);
    if (state.isPolled || !named || (m_pollsStage && m_book->rules[rule].paced))
        return;
    m_awake.insert(rule);
    state.needsFullLook = state.needsFullLook || !subject;
    forEachSlot(subject ? roles : 0, [&](Slot slot) {
        if (isOf(m_book->rules[rule].sorts[slot], subject))
            state.seeds.emplace_back(*named).set(slot, subject);
    });
}

void Matcher::matchState(std::size_t index, const Situation& situation, Tick now, Polling polling,
                         std::vector<Match>& matches)
{
    RuleState& state = m_states[index];
    if (!state.isPolled && !state.needsFullLook && state.seeds.empty())
        return;
    const Rule& rule = m_book->rules[index];
    const Cast& cast = situation.society.cast();
    if (state.isPolled && (!isDueAPoll(rule, index, now, polling) || !hasItsTies(rule, situation.society)))
        return;
    if (state.isPolled && polling == Polling::InTurn && !state.needsFullLook && state.seeds.empty()
        && isNobodysTurn(rule, cast, now))
        return;
    const std::optional<Binding> named = namedPeopleOf(rule, cast);
    TrialBudget budget;
    Solver solver = solverFor(index, situation, budget, ~rule.picked);
    std::vector<Binding> solutions;
    if (named && state.isPolled && polling == Polling::InTurn) {
        solver.poll(*named, now, solutions);
    } else if (named && (state.isPolled || state.needsFullLook)) {
        solver.solve(*named, solutions);
    } else {
        sortAndDeduplicate(state.seeds);
        for (const Binding& seed : state.seeds)
            solver.solve(seed, solutions);
    }
    state.seeds.clear();
    state.needsFullLook = false;
    keepOnly(~rule.picked, solutions);
    for (const Binding& people : solutions)
        matches.push_back({index, people});
}

void Matcher::matchSequences(std::size_t index, const Situation& situation, std::vector<Match>& matches)
{
    const Rule& rule = m_book->rules[index];
    TrialBudget budget;
    std::map<std::pair<std::vector<EventPtr>, Binding>, std::size_t> alike; // Only looked up, so its order is harmless.
    std::vector<Binding> solutions;
    const std::size_t earlier = matches.size();
    for (const Sequence& sequence : std::exchange(m_states[index].complete, {})) {
        solutions.clear();
        solverFor(index, situation, budget, sequence.vetoes.empty() ? ~rule.picked : ~SlotSet{0})
            .solve(sequence.binding, solutions);
        std::erase_if(solutions, [&](const Binding& solution) { return sequence.isVetoed(solution); });
        keepOnly(~rule.picked | rule.inSteps, solutions);
        for (const Binding& solution : solutions) {
            const Binding people = solution.only(~rule.picked);
            std::size_t position = matches.size();
            if (rule.eitherWay || (rule.picked & rule.inSteps) != 0)
                position =
                    alike.try_emplace({sequence.trail, rule.eitherWay ? unordered(rule, people) : people}, position)
                        .first->second;
            if (position == matches.size())
                matches.push_back({index, people});
            if (matches[position].people == people)
                matches[position].sequences.emplace_back(sequence).binding = solution;
        }
        if (matches.size() - earlier > limits::firingsInATick && !rule.isBuiltIn)
            throw Explosion(limits::firingsInATick, "firings in a tick");
    }
}

void Matcher::stop(std::size_t index, const Explosion& explosion)
{
    const Rule& rule = m_book->rules[index];
    m_openMatches -= std::min(m_openMatches, m_states[index].sequences.size());
    m_states[index] = {.isStopped = true};
    m_stoppages.push_back({Severity::Error, rule.where,
                           "the rule " + inQuotes(rule.name) + " was stopped, because " + explosion.what()
                               + ". Narrow it with \"when\", \"within\" or \"again\""});
}

} // namespace hearsay
