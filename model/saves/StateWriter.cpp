#include "saves/StateWriter.h"

namespace hearsay {
namespace {

/// As much as is read of an event once it is no longer news. Who saw a deed matters for good, but small talk is no
/// deed.
std::optional<Event> remnantOfEvent(const Moment& moment, const Lexicon& lexicon)
{
    if (moment.kind != Moment::Kind::Happened)
        return std::nullopt;
    const Event& whole = *moment.event;
    Event event = Event::of(whole.deed());
    event.id = whole.id;
    event.t = whole.t;
    event.targetNotices = whole.targetNotices;
    if ((whole.type != words::tell && whole.type != words::meet) || lexicon[whole.type].isAskedAbout)
        event.witnesses = whole.witnesses;
    return event;
}

} // namespace

void StateWriter::write(const EventPtr& event)
{
    if (!event) {
        number(0);
        return;
    }
    const auto [known, isNew] = m_events.try_emplace(event.get(), m_events.size() + 1);
    number(known->second);
    if (isNew)
        write(*event);
}

void StateWriter::write(const Relationships& relationships)
{
    for (std::size_t person = 0; person < m_society.cast().size(); ++person) {
        const std::vector<Acquaintance> bonds = relationships.bondsOf(PersonId(person));
        number(bonds.size());
        for (const auto& [other, bond] : bonds) {
            write(other);
            write(*bond);
        }
    }
}

void StateWriter::writeWords()
{
    const Lexicon& lexicon = m_society.lexicon();
    number(lexicon.size());
    for (std::size_t word = 0; word < lexicon.size(); ++word)
        text(lexicon.text(Word(word)));
    for (std::size_t word = 0; word < lexicon.size(); ++word)
        write(lexicon[Word(word)]);
    write(std::tie(lexicon.tracksKnowing, lexicon.tracksKnowingOfAll, lexicon.tracksSightings));
}

void StateWriter::writeRemnants()
{
    const Chronicle& chronicle = m_society.chronicle();
    std::vector<bool> isKept(chronicle.size());
    for (const MomentId id : std::exchange(m_moments, {})) {
        if (id)
            isKept[id.index()] = true;
    }
    number(chronicle.size());
    number(static_cast<std::size_t>(std::ranges::count(isKept, true)));
    std::vector<bool> isRoot(chronicle.size());
    for (std::size_t index = 0, last = 0; index < isKept.size(); ++index) {
        if (!isKept[index])
            continue;
        const Moment& moment = chronicle[MomentId(index)];
        const std::optional<Event> event = remnantOfEvent(moment, m_society.lexicon());
        const std::optional<Claim> claim = moment.claim.kind ? std::optional(moment.claim) : std::nullopt;
        number(index - std::exchange(last, index));
        write(std::tie(moment.kind, moment.how, moment.verdict, moment.t, claim, moment.who, moment.from, moment.rule,
                       moment.story, event, moment.root));
        if (moment.root)
            isRoot[moment.root.index()] = true;
    }
    std::vector<ThreadNumbers::value_type> threads;
    if (m_threads != nullptr)
        std::ranges::copy_if(*m_threads, std::back_inserter(threads),
                             [&](const auto& thread) { return thread.first && isRoot[thread.first.index()]; });
    write(threads);
}

} // namespace hearsay
