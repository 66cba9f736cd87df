#include "story/wording/PlainWordings.h"
#include "core/Text.h"
#include "story/wording/English.h"

namespace hearsay {

Wording wordingFrom(std::string_view text)
{
    Wording wording(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t close = text[at] == '{' ? text.find('}', at) : std::string_view::npos;
        const std::string_view inside = close == std::string_view::npos ? "" : text.substr(at + 1, close - at - 1);
        const bool isLetter = !inside.empty() && inside[0] >= 'A' && inside[0] <= 'D';
        const std::string form(inside.substr(std::min<std::size_t>(2, inside.size())));
        if (!isLetter || (inside.size() > 1 && (inside[1] != '.' || std::ranges::count(blankForms(), form) == 0))) {
            wording.back().text += text[at];
            continue;
        }
        wording.back() = {
            std::move(wording.back().text), Phrase::Blank::Role, inside[0] - 'A', form, omitted, std::string(inside)};
        at = close;
        if (at + 1 < text.size())
            wording.emplace_back();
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
