#include "saves/StateReader.h"

namespace hearsay {

void StateReader::read(SubjectId& subject)
{
    read<SubjectTag>(subject);
    if (!subject)
        return;

    std::size_t& needed = m_subjectsNeeded[static_cast<std::size_t>(sortOf(subject))];
    needed = std::max(needed, ordinalOf(subject) + 1);
}

void StateReader::read(Word& word)
{
    const std::uint64_t value = number();
    if (value > m_words.size())
        fail("it uses a word that it does not list");
    word = value > 0 ? m_words[value - 1] : Word();
}

void StateReader::read(EventPtr& event)
{
    const std::uint64_t value = number();
    if (value == m_events.size() + 1) {
        auto fresh = std::make_shared<Event>();
        read(*fresh);
        m_events.push_back(std::move(fresh));
    }
    if (value > m_events.size())
        fail("it uses an event that it does not hold");
    event = value > 0 ? m_events[value - 1] : nullptr;
}

void StateReader::read(Cast& cast)
{
    const Cast asWritten = cast;
    read<Cast>(cast);
    for (std::size_t person = 0; person < asWritten.size(); ++person) {
        if (!cast.find(asWritten[PersonId(person)].id))
            fail("somebody of its scenario is not in its cast");
    }
    m_cast = &cast;
}

void StateReader::checkSubjects() const
{
    for (const Sort sort : allSorts) {
        if (m_subjectsNeeded[static_cast<std::size_t>(sort)] > m_cast->count(sort))
            fail("it names somebody who is not in its cast");
    }
}

void StateReader::read(Deeds& deeds)
{
    DeedListing listing;
    read(listing);
    if (m_cast == nullptr || listing.byPerson.size() != m_cast->size())
        fail("its deeds are not those of its cast");
    checkSubjects();
    deeds.restore(listing);
}

void StateReader::read(Relationships& relationships)
{
    if (m_cast == nullptr)
        fail("it has no cast");
    relationships = {};
    for (std::size_t person = 0; person < m_cast->size(); ++person)
        relationships.addPerson();
    for (std::size_t person = 0; person < m_cast->size(); ++person) {
        for (std::size_t left = count(); left > 0; --left) {
            PersonId other;
            Bond bond;
            read(other);
            read(bond);
            if (other.index() >= m_cast->size())
                fail("it has a tie to nobody");
            relationships.restore(PersonId(person), other, std::move(bond));
        }
    }
}

const Lexicon& StateReader::readWords(const std::map<std::string, std::string>& renamings)
{
    for (std::size_t left = count(); left > 0; --left) {
        const std::string word(text());
        m_words.push_back(m_lexicon.intern(renamings.contains(word) ? renamings.at(word) : word));
    }
    for (const Word word : m_words)
        read(m_lexicon[word]);
    readAll(std::tie(m_lexicon.tracksKnowing, m_lexicon.tracksKnowingOfAll, m_lexicon.tracksSightings));
    return m_lexicon;
}

void StateReader::readRemnants()
{
    const std::uint64_t size = number();
    Chronicle::Remnants remnants;
    std::size_t left = count();
    remnants.reserve(std::min<std::size_t>(left, 1 << 18));
    for (std::size_t index = 0; left > 0; --left) {
        index += number();
        Moment& moment = remnants.emplace_back(MomentId(index), Moment()).second;
        std::optional<Claim> claim;
        std::optional<Event> event;
        readAll(std::tie(moment.kind, moment.how, moment.verdict, moment.t, claim, moment.who, moment.from, moment.rule,
                         moment.story, event, moment.root));
        moment.claim = claim.value_or(Claim());
        moment.event = event ? std::make_shared<const Event>(*std::move(event)) : nullptr;
    }
    std::vector<ThreadNumbers::value_type> threads;
    read(threads);

    if (m_chronicle == nullptr || m_cast == nullptr || !isAtEnd())
        fail("its parts do not add up");
    checkSubjects();
    *m_chronicle = Chronicle(size, std::move(remnants));
    if (m_threads != nullptr)
        *m_threads = {threads.begin(), threads.end()};
}

} // namespace hearsay
