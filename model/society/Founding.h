#pragma once

#include "scenario/Edit.h"
#include "society/Society.h"

// Turns what the author wrote into a society.

namespace hearsay {

/// The scenario's kinds, with the sense that it gives them.
[[nodiscard]] Lexicon lexiconOf(const Scenario& scenario);

/// The cast, in the scenario's order and all off stage, with its relationships and its backstory.
[[nodiscard]] Society foundSociety(const Scenario& scenario, Lexicon lexicon);

/// Takes up only what an alteration changes, so that what stories have done to the rest stands.
/// `scenario` already has the whole edit.
void amendSociety(Society& society, const Scenario& scenario, const Alteration& alteration);

} // namespace hearsay
