#pragma once

#include "story/explaining/Diagnosis.h"
#include "story/telling/Storyteller.h"

namespace hearsay {

/// `chosen` fixes some of the rule's people, and may be empty.
[[nodiscard]] Diagnosis diagnose(const Storyteller& storyteller, const Rule& rule, const Binding& chosen,
                                 const Situation& situation);

} // namespace hearsay
