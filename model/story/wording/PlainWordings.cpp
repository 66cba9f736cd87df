#include "story/wording/PlainWordings.h"
#include "core/Text.h"
#include "story/wording/English.h"

namespace hearsay {

Wording wordingFrom(std::string_view text)
{
    Wording wording;
    while (!text.empty()) {
        const std::size_t blank = std::min({text.find("{A}"), text.find("{B}"), text.find("{C}"), text.size()});
        Phrase& phrase = wording.emplace_back(Phrase{std::string(text.substr(0, blank))});
        if (blank < text.size()) {
            phrase.blank = Phrase::Blank::Role;
            phrase.slot = text[blank + 1] - 'A';
            phrase.spelling = text[blank + 1];
        }
        text.remove_prefix(std::min(blank + 3, text.size()));
    }
    return wording;
}

Wording guessedWording(const Claim& claim, const Lexicon& lexicon)
{
    std::string phrase = lexicon.text(claim.kind);
    std::ranges::replace_if(phrase, [](char each) { return each == '_' || each == '-'; }, ' ');
    const Meaning& meaning = lexicon[claim.kind];
    const std::string_view words = trimmed(phrase);
    return wordingFrom(meaning.isRelationship ? sentenceOfTie(words, meaning.isOneWay)
                                              : sentenceOfDeed(words, static_cast<bool>(claim.b), meaning.isMutual));
}

} // namespace hearsay
