#include "life/Reticence.h"

namespace hearsay {

bool isDamaging(const Claim& claim, const Lexicon& lexicon)
{
    const Meaning& meaning = lexicon[claim.kind];
    return !claim.negated && (meaning.isMisdeed || meaning.isSecret || meaning.isRelationship || meaning.isRomantic);
}

bool isGuiltySecret(const Belief& belief, PersonId holder, const Society& society)
{
    return !belief.claim.negated && (belief.isLasting || isDamaging(belief.claim, society.lexicon()))
           && society.isOwnAffair(belief.claim, holder);
}

bool isShielding(const Belief& belief, PersonId holder, const Society& society)
{
    constexpr float dear = 50;
    return isDamaging(belief.claim, society.lexicon()) && !belief.claim.involves(holder)
           && society.relationships().strength(holder, belief.claim.a) >= dear;
}

bool isGossip(const Belief& belief, PersonId holder, const Society& society)
{
    const Meaning& meaning = society.lexicon()[belief.claim.kind];
    return society.isHeld(belief) && !belief.isStifled && meaning.interest > 0
           && !(meaning.isRomantic && (belief.claim.involves(holder) || !society.guard().isAdult(holder.index())))
           && !society.isOwnAffair(belief.claim, holder);
}

} // namespace hearsay
