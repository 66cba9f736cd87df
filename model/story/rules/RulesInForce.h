#pragma once

#include "scenario/Scenario.h"
#include "story/rules/RuleBook.h"

#include <memory>

namespace hearsay {

/// The packs in force, then the scenario's own rules, then any others.
[[nodiscard]] std::shared_ptr<const RuleBook> rulesOf(const Scenario& scenario, const RuleLibrary& library,
                                                      Lexicon& lexicon, Diagnostics& diagnostics);

} // namespace hearsay
