#pragma once

#include "scenario/Edit.h"
#include "society/Society.h"

// Keeps a society's romance guard, and what it bars, in step with the scenario.
namespace hearsay {

/// Whether it differs from the last.
bool guardAsWritten(Society& society, const Scenario& scenario);
/// Works the guard out afresh, and ends what it now bars.
void renewGuard(Society& society, const Scenario& scenario);
/// The same, but as a rule only for the families that an edit touches.
void amendGuard(Society& society, const Scenario& before, const Scenario& after, const Edit& edit);

/// Beliefs, and ties that stories made, which the guard no longer allows. What the author wrote stands.
void dropWhatIsBarred(Society& society);
/// The same, where the guard has changed only for these people.
void dropWhatIsBarred(Society& society, const std::set<std::size_t>& people);

/// Rules look afresh at everybody, as they do at someone who arrives.
void wakeRules(Society& society);

} // namespace hearsay
