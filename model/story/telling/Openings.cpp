#include "story/telling/Openings.h"

#include "story/rules/PlotLinks.h"

namespace hearsay {

namespace {

constexpr Seconds betweenLooks = 1;

Sequence sequenceOf(OpeningId id, const BeatCue& cue, const Rule& rule)
{
    return {cue.people, {cue.event}, cue.opensAt + rule.within, {}, id};
}

bool areAlternatives(const Rule& one, const Rule& other)
{
    return one.branch && other.branch && one.branch->name == other.branch->name;
}

bool isAboutTheGoingOf(PersonId person, const BeatCue& cue, const Rule& rule)
{
    return rule.plot.isAboutAnybodyGone || (rule.plot.aboutGone & ~cue.people.bound()) != 0
           || cue.people.holds(person, rule.plot.aboutGone);
}

/// Of a rule whose last step is a meeting. Both must be known, or the one known and the other picked.
bool waitsForMeeting(const Sequence& sequence, const Rule& rule)
{
    const EventPattern& last = rule.steps.back().on;
    const SlotSet pair = setOf(last.actor, last.target);
    return sequence.trail.size() + 1 == rule.steps.size() && last.witness == omitted && std::popcount(pair) == 2
           && (pair & sequence.binding.bound()) != 0 && includes(sequence.binding.bound() | rule.picked, pair);
}

/// Those who acted in a firing, or noticed what set it off, and those who had done so earlier.
std::vector<PersonId> witnessesOf(const Match& match, const Binding& binding, const Rule& rule)
{
    std::set<PersonId> witnesses;
    forEachSlot(binding.bound() & allPeople, [&](Slot slot) {
        const PersonId person = binding[slot];
        const auto noticed = [&](const EventPtr& event) {
            return !event->isChangeOfMind() && event->isNoticedBy(person);
        };
        if (isPerson(person) && ((rule.actors & setOf(slot)) != 0 || std::ranges::any_of(match.trail(), noticed)))
            witnesses.insert(person);
    });
    return {witnesses.begin(), witnesses.end()};
}

/// Unset if it names somebody who is not in the cast.
std::optional<Binding> peopleHandedTo(const Rule& beat, const Rule& earlier, const Binding& binding, const Cast& cast)
{
    std::optional<Binding> people = namedPeopleOf(beat, cast);
    forEachSlot(people ? binding.bound() : 0, [&](Slot slot) {
        if (const Slot own = slotInherited(earlier, slot, beat); own >= personSlots)
            people->set(own, binding.claim(slot));
        else if (own >= 0 && isOf(beat.sorts[own], binding[slot]))
            people->set(own, binding[slot]);
    });
    return people && includes(people->bound(), beat.plot.inherited) ? people : std::nullopt;
}

} // namespace

std::vector<Match> Openings::look(const Context& context)
{
    const Seconds now = context.society.now();
    std::vector<Match> meetings;
    while (isDue(nextLook(), now)) {
        const OpeningId id = m_agenda.begin()->second;
        if (!review(id, context))
            continue;
        dropCues(id, context.matcher, [&](const BeatCue& cue) {
            const Rule& rule = context.book.rules[cue.rule];
            return cue.isOpen && cue.delayed.empty()
                   && (rule.waitsOnlyForState() ? now > cue.opensAt + rule.within
                                                : !context.matcher.hasSequences(cue.rule, id));
        });
        Opening& opening = m_open.at(id);
        Seconds next = now + betweenLooks;
        for (BeatCue& cue : opening.cues) {
            if (!cue.isOpen || !cue.delayed.empty())
                opening.quietSince = now;
            if (isDue(cue.opensAt, now))
                attend(id, cue, context, meetings);
            else
                next = std::min(next, cue.opensAt);
        }
        if (opening.cues.empty() || now - opening.quietSince > context.book.rules[opening.opener].plot.lapse)
            close(id, context.matcher);
        else
            schedule(id, next);
    }
    return meetings;
}

void Openings::attend(OpeningId id, BeatCue& cue, const Context& context, std::vector<Match>& meetings)
{
    const Rule& rule = context.book.rules[cue.rule];
    if (const SlotSet unnamed = rule.needed & allPeople & ~rule.variables & ~cue.people.bound()) { // It was rewritten.
        const std::optional<Binding> named = namedPeopleOf(rule, context.society.cast());
        if (!named) {
            cue.isOpen = true;
            return;
        }
        forEachSlot(unnamed, [&](Slot slot) { cue.people.set(slot, (*named)[slot]); });
    }
    const bool isHeldUp = !cue.delayed.empty() && !rule.plot.repeats;
    if (!std::exchange(cue.isOpen, true) || (rule.waitsOnlyForState() && !isHeldUp))
        context.matcher.resume(cue.rule, sequenceOf(id, cue, rule));
    if (rule.steps.back().on.type != words::meet)
        return;
    for (const Sequence* sequence : context.matcher.sequencesOf(cue.rule, id)) {
        if (sequence->trail.front() == cue.event && waitsForMeeting(*sequence, rule))
            meetings.push_back({cue.rule, sequence->binding.only(~rule.picked), {*sequence}});
    }
}

bool Openings::review(OpeningId id, const Context& context)
{
    Opening& opening = m_open.at(id);
    const auto isAbout = [&](PersonId person, const BeatCue& cue) {
        return isAboutTheGoingOf(person, cue, context.book.rules[cue.rule]);
    };
    const auto isGone = [&](PersonId person) { return !context.society.cast().isOnStage(person); };
    bool isIntact = std::ranges::all_of(
        opening.ties, [&](const Claim& tie) { return context.society.relationships().tie(tie) != nullptr; });
    for (auto gone = std::ranges::find_if(opening.people, isGone); isIntact && gone != opening.people.end();
         gone = std::ranges::find_if(opening.people, isGone)) {
        const PersonId person = *gone;
        isIntact = std::ranges::any_of(opening.cues, [&](const BeatCue& cue) { return isAbout(person, cue); });
        dropCues(id, context.matcher, [&](const BeatCue& cue) {
            return cue.people.holds(person, context.book.rules[cue.rule].mentioned) && !isAbout(person, cue);
        });
        m_people.erase(m_people.find(person));
        opening.people.erase(gone);
    }
    if (!isIntact)
        close(id, context.matcher);
    return isIntact;
}

BeatCue* Openings::cueOf(const Match& match)
{
    const auto found = m_open.find(match.opening());
    if (found == m_open.end())
        return nullptr;
    const auto cue = std::ranges::find_if(found->second.cues, [&](const BeatCue& each) {
        return each.rule == match.rule && each.event == match.trail().front();
    });
    return cue == found->second.cues.end() ? nullptr : &*cue;
}

bool Openings::allows(const Match& match, std::uint64_t key, bool hasWaited, const Context& context)
{
    const BeatCue* cue = m_open.contains(match.opening()) && review(match.opening(), context) ? cueOf(match) : nullptr;
    if (cue == nullptr || hasWaited)
        return cue != nullptr;
    const Opening& opening = m_open.at(match.opening());
    const Rule& rule = context.book.rules[match.rule];
    // One that has been drawn holds back the others of its draw. One that waits for something else can still overtake
    // it.
    const auto holdsItBack = [&](const BeatCue& other) {
        const Rule& rival = context.book.rules[other.rule];
        return other.rule == match.rule
                   ? std::ranges::count(other.delayed, key) > 0
                   : !other.delayed.empty() && other.event == cue->event && areAlternatives(rule, rival)
                         && (rule.steps.size() == 1) == (rival.steps.size() == 1);
    };
    const auto rest = opening.rests.find(key);
    return std::ranges::none_of(opening.cues, holdsItBack)
           && (rest == opening.rests.end() || isDue(rest->second, context.society.now()));
}

void Openings::setDelayed(const Match& match, std::uint64_t key, bool isDelayed)
{
    if (BeatCue* cue = cueOf(match))
        isDelayed ? cue->delayed.push_back(key) : void(std::erase(cue->delayed, key));
}

void Openings::rest(const Match& match, std::uint64_t key, const Context& context)
{
    const Rule& rule = context.book.rules[match.rule];
    if (rule.plot.repeats)
        m_open.at(match.opening()).rests[key] =
            context.society.now() + std::max(rule.againAfter.value_or(0), secondsAt(1));
    else if (rule.waitsOnlyForState())
        dropCues(match.opening(), context.matcher, [&](const BeatCue& cue) { return cue.rule == match.rule; });
}

OpeningId Openings::begin(Opening opening, const Context& context)
{
    opening.looksAt = opening.quietSince = context.society.now();
    m_subjects.insert(opening.subject);
    m_people.insert(opening.people.begin(), opening.people.end());
    m_agenda.emplace(opening.looksAt, ++m_lastId);
    m_open.emplace(m_lastId, std::move(opening));
    return m_lastId;
}

void Openings::advance(OpeningId id, const Match& match, const Binding& binding, const Story& story,
                       const Context& context)
{
    const Rule& rule = context.book.rules[match.rule];
    if (rule.isEnding)
        return close(id, context.matcher);
    const Society& society = context.society;
    Opening& opening = m_open.at(id);
    opening.quietSince = society.now();

    std::set<PersonId> people(opening.people.begin(), opening.people.end());
    for (const std::string& named : rule.plot.namedPeople)
        people.insert(society.cast().find(named));
    forEachSlot(binding.bound(), [&](Slot slot) {
        if (slot < personSlots)
            people.insert(binding[slot]);
        else if (std::ranges::count(opening.ties, binding.claim(slot)) == 0)
            opening.ties.push_back(binding.claim(slot));
    });
    std::erase_if(people, [&](PersonId person) { return !isPerson(person) || !society.cast().isOnStage(person); });
    std::erase_if(opening.ties,
                  [&](const Claim& tie) { return tie.negated || society.relationships().tie(tie) == nullptr; });
    setPeople(opening, {people.begin(), people.end()});

    if (rule.isBeat() && !rule.plot.repeats)
        opening.done.push_back(match.rule);
    dropCues(id, context.matcher, [&](const BeatCue& cue) {
        return std::ranges::count(opening.done, cue.rule) > 0
               || (cue.event == match.trail().front() && areAlternatives(rule, context.book.rules[cue.rule]));
    });
    cueFollowers(id, match, binding, story, context);
    schedule(id, society.now() + secondsAt(1));
}

void Openings::cueFollowers(OpeningId id, const Match& match, const Binding& binding, const Story& story,
                            const Context& context)
{
    const Rule& rule = context.book.rules[match.rule];
    const Seconds now = context.society.now();
    Opening& opening = m_open.at(id);
    const float haste = opening.luck.with(rule.name).with(std::bit_cast<std::uint64_t>(now)).unit();
    EventPtr event;
    for (const std::size_t index : rule.plot.followers) {
        const Rule& beat = context.book.rules[index];
        const std::optional<Binding> people = peopleHandedTo(beat, rule, binding, context.society.cast());
        if (!people || std::ranges::count(opening.done, index) > 0)
            continue;
        if (!event)
            event = std::make_shared<const Event>(Event{.t = now,
                                                        .moment = story.moment,
                                                        .type = beat.steps.front().on.type,
                                                        .witnesses = witnessesOf(match, binding, rule)});
        dropCues(id, context.matcher,
                 [&](const BeatCue& cue) { return cue.rule == index && cue.people == *people && cue.delayed.empty(); });
        const auto [shortest, longest] = beat.plot.wait;
        BeatCue& cue =
            opening.cues.emplace_back(BeatCue{index, *people, event, now + shortest + (longest - shortest) * haste});
        // So that it is in time for what this very firing has brought about.
        cue.isOpen = longest == 0 && !beat.waitsOnlyForState();
        if (cue.isOpen)
            context.matcher.resume(index, sequenceOf(id, cue, beat));
    }
}

void Openings::dropCues(OpeningId id, Matcher& matcher, const std::function<bool(const BeatCue&)>& isOver)
{
    std::erase_if(m_open.at(id).cues, [&](const BeatCue& cue) {
        const bool goes = isOver(cue);
        if (goes)
            matcher.dropCued(cue.rule, id, cue.event.get());
        return goes;
    });
}

void Openings::close(OpeningId id, Matcher& matcher)
{
    dropCues(id, matcher, [](const BeatCue&) { return true; });
    Opening& opening = m_open.at(id);
    setPeople(opening, {});
    m_subjects.erase(m_subjects.find(opening.subject));
    m_agenda.erase({opening.looksAt, id});
    m_open.erase(id);
}

void Openings::setPeople(Opening& opening, std::vector<PersonId> people)
{
    for (const PersonId person : std::exchange(opening.people, std::move(people)))
        m_people.erase(m_people.find(person));
    m_people.insert(opening.people.begin(), opening.people.end());
}

void Openings::schedule(OpeningId id, Seconds at)
{
    auto entry = m_agenda.extract({std::exchange(m_open.at(id).looksAt, at), id});
    entry.value().first = at;
    m_agenda.insert(m_agenda.end(), std::move(entry));
}

void Openings::renumber(const std::map<std::size_t, std::size_t>& newIndex, Matcher& matcher)
{
    std::vector<OpeningId> lost;
    for (auto& [id, opening] : m_open) {
        std::erase_if(opening.cues, [&](const BeatCue& cue) { return !newIndex.contains(cue.rule); });
        std::erase_if(opening.done, [&](std::size_t rule) { return !newIndex.contains(rule); });
        for (BeatCue& cue : opening.cues)
            cue.rule = newIndex.at(cue.rule);
        for (std::size_t& rule : opening.done)
            rule = newIndex.at(rule);
        if (newIndex.contains(opening.opener))
            opening.opener = newIndex.at(opening.opener);
        else
            lost.push_back(id);
    }
    for (const OpeningId id : lost)
        close(id, matcher);
}

void Openings::reindex()
{
    m_agenda.clear();
    m_subjects.clear();
    m_people.clear();
    for (const auto& [id, opening] : m_open) {
        m_agenda.emplace(opening.looksAt, id);
        m_subjects.insert(opening.subject);
        m_people.insert(opening.people.begin(), opening.people.end());
    }
}

} // namespace hearsay
