#pragma once

#include "study/Study.h"

namespace hearsay {

/// All that a study is made from.
struct StudySources {
    Scenario scenario;
    RuleLibrary library;
    std::string fileBytes; ///< Of the scenario, for its hash.
    std::vector<TimedInput> lure;
    std::string lureFile;
};

/// Checks every combination of values before anything is run. Throws `UsageError` or `InputError`.
[[nodiscard]] Study prepareStudy(const Plan& plan, StudySources sources, Diagnostics& diagnostics,
                                 const std::stop_token& stop = {});

} // namespace hearsay
