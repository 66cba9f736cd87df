#pragma once

#include "document/Problems.h"

namespace hearsay {

/// The unfinished word at the end of a line.
[[nodiscard]] QString stemOf(const QString& lineSoFar);

/// The words that could finish it: clauses at the start of a line, and then the language's and the scenario's own.
[[nodiscard]] QStringList completionsOf(const QString& lineSoFar, const Scenario& scenario,
                                        const Problems::Vocabulary& vocabulary);

} // namespace hearsay
