#pragma once

#include "story/matching/Conditions.h"

// A lead is a way to list the few people who could fill a role, by walking the graph, a mind or the stage, so that no
// rule has to try everybody. A list may hold people who turn out not to fit, but never misses one who does.

namespace hearsay {

/// The lead that a condition gives to `slot`, once the `bound` slots are known.
[[nodiscard]] Lead leadTo(Slot slot, const Condition& condition, SlotSet bound);

/// Appends the candidates. False if they turn out to be everybody.
[[nodiscard]] bool followLead(Slot slot, Sorts wanted, const Condition& condition, const Binding& binding,
                              const Situation& situation, std::vector<SubjectId>& candidates);

} // namespace hearsay
