#include "story/telling/Storyteller.h"

#include "story/rules/PlotLinks.h"
#include "story/telling/Firing.h"

namespace hearsay {

namespace {

bool castsInfant(const Rule& rule, const Binding& choice, const Society& society)
{
    bool found = false;
    forEachSlot(rule.actors, [&](Slot slot) { found = found || society.isInfant(choice[slot]); });
    return found;
}

/// A guarded rule may follow up what the player has just done, but may not decide for them.
void leavePlayerFree(const Rule& rule, const Match& match, PersonId player, std::vector<Binding>& choices)
{
    if (!rule.isGuarded
        || (!match.trail().empty() && match.trail().back()->actor == player && match.trail().back()->type != words::meet
            && !match.trail().back()->isChangeOfMind()))
        return;
    std::erase_if(choices, [&](const Binding& choice) { return choice.holds(player, rule.doers); });
}

/// The beats that plots have come to, and that the author has rewritten in place, each to be waited for anew.
std::vector<std::pair<OpeningId, BeatCue>> cuesRewritten(const Openings& openings, const RuleBook& before,
                                                         const RuleBook& after)
{
    std::vector<std::pair<OpeningId, BeatCue>> renewed;
    for (const auto& [id, opening] : openings.all()) {
        for (const BeatCue& cue : opening.cues) {
            const Rule& old = before.rules[cue.rule];
            const Rule* rule = after.find(old.name);
            if (rule == nullptr || rule->digest == old.digest || rule->plot.after != old.plot.after)
                continue;
            BeatCue fresh{static_cast<std::size_t>(rule - after.rules.data()), {}, cue.event, cue.opensAt};
            forEachSlot(cue.people.bound(), [&](Slot slot) {
                if (const Slot own = slotInherited(old, slot, *rule); own >= personSlots)
                    fresh.people.set(own, cue.people.claim(slot));
                else if (own >= 0 && isOf(rule->sorts[own], cue.people[slot]))
                    fresh.people.set(own, cue.people[slot]);
            });
            if (includes(fresh.people.bound(), rule->plot.inherited))
                renewed.emplace_back(id, std::move(fresh));
        }
    }
    return renewed;
}

} // namespace

Storyteller::Storyteller(std::shared_ptr<const RuleBook> book, std::uint64_t seed, EventSource source)
    : m_book(std::move(book)), m_source(source), m_matcher(m_book, source == EventSource::Run)
{
    for (const Rule& rule : m_book->rules) {
        if (rule.paced && source == EventSource::Run)
            m_paced.push_back(m_states.size());
        m_states.push_back({Random(seed).with("rule").with(rule.name)});
    }
}

void Storyteller::adopt(std::shared_ptr<const RuleBook> book, std::uint64_t seed, Rewritten rewritten, Tick now)
{
    Storyteller fresh(std::move(book), seed, m_source);
    std::map<std::size_t, std::size_t> unchanged; // From the old index to the new.
    std::map<std::size_t, std::size_t> resting;
    for (std::size_t index = 0; const Rule& rule : fresh.m_book->rules) {
        RuleState& state = fresh.m_states[index];
        const Rule* old = m_book->find(rule.name);
        const std::size_t oldIndex = old != nullptr ? static_cast<std::size_t>(old - m_book->rules.data()) : 0;
        if (old != nullptr && old->digest == rule.digest) {
            unchanged[oldIndex] = resting[oldIndex] = index;
            fresh.m_matcher.inherit(index, m_matcher, oldIndex);
            state = m_states[oldIndex];
        } else if (old != nullptr && rewritten == Rewritten::KeepsResting) {
            resting[oldIndex] = index;
            state = {m_states[oldIndex].luck, m_states[oldIndex].timesFired};
        } else {
            state.luck = state.luck.with(rule.digest).with(now); // So that no rest of an earlier version holds it back.
        }
        ++index;
    }
    const auto renumber = [](auto& queue, const std::map<std::size_t, std::size_t>& newIndex) {
        std::erase_if(queue, [&](const auto& entry) { return !newIndex.contains(entry.second.rule); });
        for (auto& [time, entry] : queue)
            entry.rule = newIndex.at(entry.rule);
    };
    renumber(m_restEnds, resting);
    renumber(m_delayed, unchanged);
    std::vector<std::pair<OpeningId, BeatCue>> renewed;
    if (rewritten == Rewritten::StartsAfresh)
        renewed = cuesRewritten(m_openings, *m_book, *fresh.m_book);
    m_book = std::move(fresh.m_book);
    m_matcher = std::move(fresh.m_matcher);
    m_states = std::move(fresh.m_states);
    m_paced = std::move(fresh.m_paced);
    m_openings.renumber(unchanged, m_matcher);
    for (auto& [id, cue] : renewed) {
        if (m_openings.all().contains(id))
            m_openings[id].cues.push_back(std::move(cue));
    }
    reindex();
}

void Storyteller::reindex()
{
    m_waiting.clear();
    for (const auto& [due, match] : m_delayed) {
        if (match.sequences.empty() && match.rule < m_book->rules.size())
            m_waiting.insert(waitOf(match.rule, match.people));
    }
}

std::vector<Story> Storyteller::step(const Situation& situation, Tick now, Polling polling)
{
    endRests(situation);
    sendToMeetings(situation);
    const bool mayInvent =
        m_source == EventSource::Log || situation.society.news().events.empty() || m_pacer.mayInvent(situation.society);
    std::vector<Match> matches = m_matcher.find(situation, situation.society.news(), now, mayInvent, polling);
    if (constexpr Tick betweenTurns = 3; now % betweenTurns == 0)
        giveTurn(situation, polling != Polling::InTurn, matches);
    situation.society.dropEventNews();
    situation.society.dropChangeNews();
    return tell(situation, std::move(matches));
}

std::vector<Story> Storyteller::tell(const Situation& situation, std::vector<Match> matches)
{
    endRests(situation);
    if (matches.empty() && (m_delayed.empty() || !isDue(m_delayed.begin()->first, situation.society.now())))
        return {};
    chooseBranches(situation, matches);
    std::vector<Match> due;
    while (!m_delayed.empty() && isDue(m_delayed.begin()->first, situation.society.now()))
        due.push_back(std::move(m_delayed.extract(m_delayed.begin()).mapped()));
    std::ranges::stable_sort(due, {}, &Match::rule);

    std::vector<Story> told;
    std::map<std::size_t, TrialBudget> budgets; // By rule.
    for (auto old = due.begin(), fresh = matches.begin(); old != due.end() || fresh != matches.end();) {
        const bool hasWaited = fresh == matches.end() || (old != due.end() && old->rule <= fresh->rule);
        const Match& match = hasWaited ? *old++ : *fresh++;
        try {
            if (!m_matcher.isStopped(match.rule))
                consider(situation, match, hasWaited, budgets[match.rule], told);
        } catch (const Explosion& explosion) {
            m_matcher.stop(match.rule, explosion);
        }
    }
    return told;
}

void Storyteller::consider(const Situation& situation, const Match& match, bool hasWaited, TrialBudget& budget,
                           std::vector<Story>& told)
{
    const Rule& rule = m_book->rules[match.rule];
    const bool waitsOnce = rule.delay && rule.steps.empty(); // A state is matched again and again; an event only once.
    if (waitsOnce && hasWaited)
        m_waiting.erase(waitOf(match.rule, match.people));
    const Key turn = rule.isBeat() ? turnKeyOf(situation, match) : 0;
    if (rule.isBeat() && hasWaited)
        m_openings.setDelayed(match, turn, false);
    if (!isFree(situation, match, hasWaited) || (waitsOnce && isWaiting(match.rule, match.people)))
        return;
    const std::optional<Binding> binding = pick(situation, match, budget);
    if (!binding)
        return;
    const bool isMissed = !hasWaited && rule.chance < 1 && !luckOf(situation, match, "chance").chance(rule.chance);
    if (rule.isInvented && !rule.paced && !hasWaited && !isMissed)
        m_pacer.noteInvention(situation.society.now());
    if (rule.delay && !hasWaited && !isMissed) {
        const Seconds wait =
            rule.delay->first + (rule.delay->second - rule.delay->first) * luckOf(situation, match, "delay").unit();
        m_delayed.emplace(situation.society.now() + wait, match);
        if (m_delayed.size() > limits::openMatches && !rule.isBuiltIn)
            throw Explosion(limits::openMatches, "open matches");
        if (waitsOnce)
            m_waiting.insert(waitOf(match.rule, match.people));
        else if (rule.isBeat())
            m_openings.setDelayed(match, turn, true);
        return;
    }
    if (rule.isBeat())
        m_openings.rest(match, turn, contextOf(situation));
    else if (rule.againAfter)
        beginRest(situation, match, *rule.againAfter);
    if (!isMissed)
        fire(situation, match, *binding, told);
}

bool Storyteller::isFree(const Situation& situation, const Match& match, bool hasWaited)
{
    const Rule& rule = m_book->rules[match.rule];
    if (rule.isBeat())
        return m_openings.allows(match, turnKeyOf(situation, match), hasWaited, contextOf(situation));
    const bool isGated = rule.isInvented && !rule.paced && !hasWaited && m_source == EventSource::Run;
    return !hasEnded(match) && !isResting(situation, match.rule, match.people)
           && (!isGated
               || (m_pacer.mayInvent(situation.society)
                   && luckOf(situation, match, "habit").chance(habitOf(rule, match.people, situation.society))));
}

/// Checks `when` again, and gives the best choice of the picked people.
std::optional<Binding> Storyteller::pick(const Situation& situation, const Match& match, TrialBudget& budget)
{
    const Rule& rule = m_book->rules[match.rule];
    Solver solver = m_matcher.solverFor(match.rule, situation, budget);
    std::vector<Binding> choices;
    if (match.sequences.empty())
        solver.solve(match.people, choices);
    for (const Sequence& sequence : match.sequences) {
        const std::size_t earlier = choices.size();
        solver.solve(sequence.binding, choices);
        const auto isVetoed = [&](const Binding& choice) { return sequence.isVetoed(choice); };
        choices.erase(std::remove_if(choices.begin() + static_cast<std::ptrdiff_t>(earlier), choices.end(), isVetoed),
                      choices.end());
    }
    if (const PersonId player = situation.society.player(); player && situation.society.cast().isPresent(player))
        leavePlayerFree(rule, match, player, choices);
    if (rule.isGuarded)
        std::erase_if(choices, [&](const Binding& choice) { return castsInfant(rule, choice, situation.society); });
    if (choices.empty())
        return std::nullopt;
    for (const Pick& pick : rule.picks) {
        const Random luck = luckOf(situation, match, "pick");
        const auto rankOf = [&](const Binding& choice) {
            const SubjectId person = choice[pick.slot];
            return std::pair(pick.by ? -valueOf(*pick.by, choice, situation)
                                     : luck.with(situation.society.cast()[person].luck).unit(),
                             person);
        };
        const SubjectId best = std::ranges::min(choices, {}, rankOf)[pick.slot];
        std::erase_if(choices, [&](const Binding& choice) { return choice[pick.slot] != best; });
    }
    return choices.front();
}

void Storyteller::fire(const Situation& situation, const Match& match, const Binding& binding, std::vector<Story>& told)
{
    const Rule& rule = m_book->rules[match.rule];
    const Chronicle& chronicle = situation.society.chronicle();
    const std::size_t firstMoment = chronicle.size();
    const Variant* wording = chooseVariant(situation, match, binding, omitted);
    std::vector<const Variant*> lines;
    for (SlotSet spoken = 0; const Variant& line : rule.lines) {
        if ((wording != nullptr || rule.wordings.empty())
            && !includes(std::exchange(spoken, spoken | setOf(line.speaker)), setOf(line.speaker)))
            lines.push_back(chooseVariant(situation, match, binding, line.speaker));
    }
    std::erase(lines, nullptr);
    static const Variant onlySpeech;
    wording = wording == nullptr && !lines.empty() ? &onlySpeech : wording;
    const Random luck = rule.isBeat() ? m_openings[match.opening()].luck : luckOf(situation, match, "words");
    const OpeningId id =
        !rule.opensPlot()
            ? match.opening()
            : m_openings.begin({match.rule, subjectOf(rule, binding, situation.society), luck}, contextOf(situation));
    Opening* opening = id != 0 ? &m_openings[id] : nullptr;

    const Narrator narrator(situation.society, m_book->claims);
    Story story =
        Firing(rule, binding, match.trail(), situation, narrator, m_source)
            .perform(wording, lines, {m_storyCount + 1, opening != nullptr ? opening->root : MomentId(), luck});
    ++m_states[match.rule].timesFired;
    if (rule.isBeat() && rule.isBuiltIn && rule.branch)
        m_pacer.noteBeat(turnKeyOf(match.rule), situation.society.now());
    ++m_firings;
    if (rule.isEnding && id == 0)
        noteEnding(situation, match);
    if (rule.opensPlot())
        opening->root = story.moment;
    if (opening != nullptr && opening->title.empty())
        opening->title = story.title;
    if (wording != nullptr) {
        threadStory(story, opening, chronicle);
        told.push_back(story);
    }
    if (opening != nullptr)
        m_openings.advance(id, match, binding, story, contextOf(situation));
    if (m_source == EventSource::Run && !rule.isBuiltIn) // Sifting keeps no record.
        m_allowance.charge(rule.name, situation.society, firstMoment, story);
}

void Storyteller::threadStory(Story& story, Opening* opening, const Chronicle& chronicle)
{
    ++m_storyCount;
    story.thread = opening != nullptr && opening->thread > 0 ? opening->thread : m_threadCount + 1;
    if (story.moment)
        story.thread =
            m_threads.try_emplace(chronicle[story.moment].root, static_cast<std::uint32_t>(story.thread)).first->second;
    m_threadCount = std::max(m_threadCount, story.thread);
    if (opening != nullptr) {
        opening->thread = story.thread;
        story.plot = m_book->rules[opening->opener].name;
        story.title = opening->title;
    }
}

Storyteller::Key Storyteller::keyOf(const Situation& situation, std::size_t index, const Binding& people) const
{
    const Rule& rule = m_book->rules[index];
    const Binding binding = rule.eitherWay ? unordered(rule, people) : people;
    Random key = m_states[index].luck;
    forEachSlot(binding.bound(), [&](Slot slot) {
        key = slot < personSlots ? key.with(situation.society.cast()[binding[slot]].luck)
                                 : luckOfClaim(key, binding.claim(slot), situation.society);
    });
    return key.bits();
}

Random Storyteller::luckOfClaim(Random luck, const Claim& claim, const Society& society)
{
    const auto luckOf = [&](SubjectId subject) { return subject ? society.cast()[subject].luck : Random(); };
    luck =
        luck.with(society.lexicon().text(claim.kind)).with(luckOf(claim.a)).with(luckOf(claim.b)).with(claim.negated);
    return claim.c ? luck.with(luckOf(claim.c)).with(luckOf(claim.d)) : luck;
}

Random Storyteller::luckOf(const Situation& situation, const Match& match, std::string_view purpose) const
{
    // A sifted log may have no times, so there only its ids tell one occasion from another.
    const bool isFromLog = m_source == EventSource::Log && !match.trail().empty();
    return Random(keyOf(situation, match.rule, match.people))
        .with(purpose)
        .with(std::bit_cast<std::uint64_t>(situation.society.now()))
        .with(isFromLog ? match.trail().back()->id.value_or(0) : 0);
}

bool Storyteller::isWaiting(std::size_t rule, const Binding& people) const
{
    return m_waiting.contains(waitOf(rule, people));
}

Seconds Storyteller::nextAlarm() const
{
    const auto firstOf = [](const auto& queue) { return queue.empty() ? eternity : queue.begin()->first; };
    return std::min({m_matcher.nextDeadline(), m_openings.nextLook(), firstOf(m_delayed), firstOf(m_restEnds)});
}

} // namespace hearsay
