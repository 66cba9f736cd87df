#pragma once

#include "document/Problems.h"
#include "story/syntax/Completion.h"

namespace hearsay {

/// The few words that could finish the text: the language's, and the scenario's own.
[[nodiscard]] syntax::Completion completionOf(const QString& textSoFar, const Scenario& scenario,
                                              const Problems::Vocabulary& vocabulary);

} // namespace hearsay
