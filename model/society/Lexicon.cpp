#include "society/Lexicon.h"
#include "scenario/WordLists.h"
#include <utility>

namespace hearsay {

Lexicon::Lexicon()
{
    for (const std::string_view text : words::builtIn)
        intern(text);
    (*this)[words::meet] = {.isMutual = true, .interest = 0};
    (*this)[words::tell] = {.interest = 0};
}

Word Lexicon::intern(std::string_view text)
{
    if (const Word known = find(text))
        return known;
    m_texts.emplace_back(text);
    m_meanings.emplace_back().isMisdeed = isListed("misdeed", text);
    return m_words.emplace(text, Word(m_texts.size() - 1)).first->second;
}

void Lexicon::takeAsMeasured(const Lexicon& earlier)
{
    const bool measuresAllKnowing = std::exchange(tracksKnowingOfAll, earlier.tracksKnowingOfAll);
    for (std::size_t i = 0; Meaning & meaning : m_meanings) {
        const Meaning before = i < earlier.size() ? earlier.m_meanings[i] : Meaning();
        meaning.isMeasured = std::exchange(meaning.isAskedAbout, before.isAskedAbout);
        meaning.isKnowingMeasured = std::exchange(meaning.isKnowingAskedAbout, before.isKnowingAskedAbout)
                                    || (measuresAllKnowing && meaning.interest > 0);
        meaning.isCounted = before.isCounted;
        ++i;
    }
    (*this)[words::sighting].isMeasured |= std::exchange(tracksSightings, earlier.tracksSightings);
}

Sorts Lexicon::sortsAt(Word kind, std::size_t position) const
{
    if (const Sorts declared = (*this)[kind].signature[position])
        return declared;
    // Another program's log may use any of these words of people, so a person always fits.
    using namespace words;
    if (position == 1 && (kind == has || kind == take || kind == drop || kind == hide || kind == words::find))
        return sorts::person | sorts::thing;
    if ((position == 1 && kind == owns) || (position == 2 && kind == ask))
        return sorts::any;
    if (position == 2 && (kind == give || kind == sighting))
        return sorts::person | (kind == give ? sorts::thing : sorts::place);
    return sorts::person;
}

Word Lexicon::find(std::string_view text) const
{
    const auto found = m_words.find(text);
    return found == m_words.end() ? Word() : found->second;
}

} // namespace hearsay
