#include "story/telling/Sifter.h"

#include "society/Learning.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

bool readsClaims(const RuleBook& book, const Lexicon& lexicon)
{
    const auto isAskedAbout = [&](std::size_t word) { return lexicon[Word(word)].isAskedAbout; };
    return std::ranges::any_of(std::views::iota(std::size_t{0}, lexicon.size()), isAskedAbout)
           || std::ranges::any_of(book.rules, [](const Rule& rule) { return !rule.claimVariables.empty(); });
}

} // namespace

Sifter::Sifter(Society society, std::shared_ptr<const RuleBook> book, std::uint64_t seed, Listener listener)
    : m_society(std::move(society)), m_storyteller(std::move(book), seed, EventSource::Log), m_seed(seed),
      m_listener(std::move(listener)), m_readsClaims(readsClaims(m_storyteller.book(), m_society.lexicon()))
{
    m_society.stopRecording();
    m_society.dropEventNews(); // The cast's backstory is no part of this log.
    for (std::size_t i = 0; i < m_society.cast().size(); ++i)
        m_society.setAdmitted(PersonId(i), true);
}

PersonId Sifter::person(const std::string& id)
{
    if (const PersonId known = m_society.cast().find(id))
        return known;
    const PersonId newcomer = m_society.addPerson(identityOf({id}, m_seed));
    m_society.setAdmitted(newcomer, true);
    return newcomer;
}

SubjectId Sifter::subject(const std::string& id, Word kind, std::size_t position)
{
    const Sorts allowed = m_society.lexicon().sortsAt(kind, position);
    if (const SubjectId known = m_society.cast().find(id, allowed))
        return known;
    if ((allowed & sorts::person) != 0)
        return person(id);
    const SubjectId entered = m_society.enter(allowed == sorts::thing ? Sort::Thing : Sort::Place,
                                              identityOfProp(id, id, Random(m_seed).with(id)));
    if (allowed == sorts::thing)
        m_society.setThing(entered, {});
    return entered;
}

void Sifter::feed(Event event)
{
    for (Seconds alarm = m_storyteller.nextAlarm(); alarm < event.t; alarm = m_storyteller.nextAlarm())
        step(alarm);
    m_society.setNow(event.t);
    if (event.about) {
        const Stance stance = m_society.stance(event.actor, *event.about);
        event.verdict = verdictOn(m_society.isTrue(*event.about), isFounded(stance.verdict));
        if (stance.isHeld())
            event.toldOf = occurrenceKnownTo(m_society, event.actor, stance.claim);
    }
    const auto happened = std::make_shared<const Event>(std::move(event));
    m_society.announce(happened);
    if (m_readsClaims)
        takeIn(m_society, *happened);
    step(happened->t);
    // What those stories changed may set off more, as it would over the next second of a run.
    for (Tick round = 0; round < ticksPerSecond && !m_society.news().changes.empty(); ++round)
        step(happened->t);
}

void Sifter::step(Seconds now)
{
    m_society.setNow(now);
    std::ranges::for_each(m_storyteller.step({m_society, m_nowhere}, 0), std::cref(m_listener));
    if (!m_storyteller.stoppages().empty())
        throw InputError(m_storyteller.stoppages());
}

} // namespace hearsay
