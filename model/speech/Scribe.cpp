#include "speech/Scribe.h"

namespace hearsay {
namespace {

bool isOver(const Dialogue& talk, Seconds now, const Run& run)
{
    constexpr Seconds lastWord = 3; // An answer, or a story's line, may come a little late.
    return now > talk.t + run.society().tuning().talk.seconds.most + lastWord;
}

} // namespace

Dialogue* Scribe::openBetween(PersonId one, PersonId other, const Run& run)
{
    const auto latest = m_latest.find(one);
    if (latest == m_latest.end() || latest->second < m_taken)
        return nullptr;
    Dialogue& talk = m_talks[latest->second - m_taken];
    return std::ranges::count(talk.people, other) > 0 && !isOver(talk, run.society().now(), run) ? &talk : nullptr;
}

void Scribe::listen(const Run& run)
{
    const Chronicle& chronicle = run.society().chronicle();
    for (; m_momentsRead < chronicle.size(); ++m_momentsRead) {
        const Moment& moment = chronicle[MomentId(m_momentsRead)];
        std::vector<Turn> turns = m_voices.turnsAt(MomentId(m_momentsRead), run);
        if (turns.empty())
            continue;
        for (Turn& turn : turns)
            turn.t = moment.t;
        const Event* event = moment.event.get();
        const PersonId speaker = turns.front().speech.speaker, listener = turns.front().to;
        Dialogue* talk = event != nullptr && event->type == words::meet ? nullptr : openBetween(speaker, listener, run);
        if (talk == nullptr && event == nullptr) // A story's words outside any talk are in the story.
            continue;
        if (talk == nullptr) {
            talk = &m_talks.emplace_back(
                Dialogue{.t = moment.t,
                         .people = {event->actor},
                         .place = event->place ? run.society().lexicon().text(event->place) : ""});
            if (event->target)
                talk->people.push_back(event->target);
            for (const PersonId person : talk->people)
                m_latest[person] = m_taken + m_talks.size() - 1;
        }
        std::set<PersonId> hearers(talk->hearers.begin(), talk->hearers.end());
        std::ranges::copy(event != nullptr && event->type != words::meet ? event->witnesses
                                                                         : hearersOf(turns.front(), run),
                          std::inserter(hearers, hearers.end()));
        talk->hearers.assign(hearers.begin(), hearers.end());
        std::ranges::move(turns, std::back_inserter(talk->turns));
        if (event != nullptr)
            talk->events.push_back(*event->id);
    }
}

std::vector<Dialogue> Scribe::takeFinished(const Run& run)
{
    std::vector<Dialogue> finished;
    for (; !m_talks.empty() && isOver(m_talks.front(), run.society().now(), run); m_talks.pop_front(), ++m_taken)
        finished.push_back(std::move(m_talks.front()));
    return finished;
}

std::vector<Dialogue> Scribe::takeAll()
{
    m_taken += m_talks.size();
    std::deque<Dialogue> all = std::exchange(m_talks, {});
    return {std::make_move_iterator(all.begin()), std::make_move_iterator(all.end())};
}

bool belongsTo(const Dialogue& talk, const Story& story)
{
    const auto isOfIt = [&](EventId event) {
        return std::ranges::count(story.because, event) > 0
               || std::ranges::count(story.outcomes, std::optional(event), &Outcome::event) > 0;
    };
    return std::ranges::count(talk.turns, story.id, &Turn::story) > 0 || std::ranges::any_of(talk.events, isOfIt);
}

} // namespace hearsay
