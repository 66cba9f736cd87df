#include "story/rules/WorldWords.h"

namespace hearsay {

void settleWorldWords(const ClaimWordings& claims, Lexicon& lexicon)
{
    using namespace words;
    constexpr auto interests = std::to_array<std::pair<Word, float>>(
        {{die, 100}, {dead, 100}, {take, 40}, {hide, 60}, {drop, 10}, {has, 20}, {sighting, 0}, {ask, 0}});
    for (const auto& [word, interest] : interests) {
        if (!claims.contains(word))
            lexicon[word].interest = interest;
    }
    lexicon[die].is = dead;
    lexicon[die].isLasting = lexicon[dead].isLasting = true;
    lexicon[hide].isMisdeed = true;
    lexicon[has].hasOneCulprit = true;
    lexicon.tracksSightings |= lexicon[sighting].isAskedAbout;
}

} // namespace hearsay
