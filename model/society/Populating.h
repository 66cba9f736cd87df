#pragma once

#include "scenario/Edit.h"
#include "society/Society.h"

// Turns what the author wrote into a society.
namespace hearsay {

/// The scenario's kinds, with the sense that it gives them. The words of `earlier` keep their numbers.
[[nodiscard]] Lexicon lexiconOf(const Scenario& scenario, const Lexicon& earlier = {});

/// The cast, in the scenario's order and all off stage, with its relationships and its backstory.
[[nodiscard]] Society societyOf(const Scenario& scenario, Lexicon lexicon);

/// Takes up only what an edit changes, so that what stories have done to the rest stands.
void amendSociety(Society& society, const Scenario& before, const Scenario& after, const Edit& edit);

/// With no confidence, it is forgotten. Does nothing if it names what the society lacks.
void plantBelief(Society& society, const PriorBelief& belief);

/// An id that the society does not know gives a missing subject.
[[nodiscard]] Claim claimIn(Society& society, const WrittenClaim& written);

[[nodiscard]] WrittenClaim writtenFormOf(const Claim& claim, const Society& society);

/// Makes or ends a relationship by the author's hand, leaving strengths alone.
void setTie(Society& society, const Relationship& tie, bool holds);

/// Gives words new meanings, and respells the ties and beliefs whose kind now holds one way, or both.
void redefineWords(Society& society, Lexicon lexicon);

} // namespace hearsay
