#pragma once

#include "society/Lexicon.h"

// What a deed counts for, in a case with one culprit.
namespace hearsay {

/// Whether it looks bad in somebody who is suspected of something else.
[[nodiscard]] inline bool isSuspicious(const Claim& deed, const Meaning& meaning)
{
    if (words::isOfWorld(deed.kind))
        return deed.kind == words::take || deed.kind == words::hide;
    return !meaning.hasOneCulprit && !meaning.isRelationship && !meaning.isRomantic
           && meaning.interest >= Meaning().interest && (meaning.isMisdeed || !isPerson(deed.b));
}

/// Whether it is weighty enough to be a motive for the one to whom it was done.
[[nodiscard]] inline bool mayBeMotive(const Claim& deed, const Meaning& meaning)
{
    return meaning.interest >= Meaning().interest && !words::isOfWorld(deed.kind);
}

} // namespace hearsay
