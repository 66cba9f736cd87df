#include "whatif/Tweaker.h"

#include "core/Text.h"

namespace hearsay {

Tweaker::Tweaker(const Run& run)
    : m_run(run), m_society(run.society()), m_narrator(Narrator(m_society, run.rules().claims).everyday())
{
}

bool Tweaker::isHere(SubjectId person) const
{
    // Those who arrive by and by are not on stage yet.
    return isPerson(person) && m_run.has(person) && m_society.cast().fateOf(person) == Fate::Living;
}

bool Tweaker::canWalk(PersonId person) const
{
    return isHere(person) && !m_run.host() && !m_run.agendaOf(person).stays;
}

bool Tweaker::isAlterable(PersonId person) const
{
    const Person* entry = isPerson(person) ? m_run.scenario().find(id(person)) : nullptr;
    return entry != nullptr && !entry->fixed;
}

bool Tweaker::isSeemly(const Claim& claim) const
{
    const bool isRomantic =
        m_society.lexicon()[claim.kind].isRomantic || m_run.scenario().isRomantic(m_society.lexicon().text(claim.kind));
    return claim.a && (!isRomantic || m_society.allowsRomance(claim));
}

bool Tweaker::isOfKinship(Word kind) const
{
    const std::string& word = m_society.lexicon().text(kind);
    return m_run.scenario().countsAs(word, "family") || kinSenseOf(m_run.scenario(), word).relation.has_value();
}

const Place* Tweaker::written(SubjectId place) const
{
    if (sortOf(place) != Sort::Place || !m_run.scenario().stage)
        return nullptr;
    const std::vector<Place>& places = m_run.scenario().stage->places;
    const auto found = std::ranges::find(places, id(place), &Place::id);
    return found != places.end() ? &*found : nullptr;
}

Tweak Tweaker::about(std::initializer_list<SubjectId> subjects, float size, std::string sentence) const
{
    Tweak tweak{.sentence = sentence, .size = size, .gist = std::move(sentence)};
    for (const SubjectId subject : subjects) {
        if (isPerson(subject))
            tweak.people.push_back(id(subject));
    }
    return tweak;
}

Tweak Tweaker::moving(std::initializer_list<SubjectId> subjects, const std::string& what, float from, float to) const
{
    const std::string gist = (to > from ? "raise " : "lower ") + what;
    Tweak tweak = about(subjects, 1.2F + std::abs(to - from) / 100, gist);
    tweak.sentence += " from " + numberText(from, 0) + " to " + numberText(to, 0);
    return tweak;
}

} // namespace hearsay
