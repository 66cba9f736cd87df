#pragma once

#include "study/Study.h"

namespace hearsay {

struct InputFile {
    std::string name;
    std::vector<InputLine> lines;
};

/// All that a study is made from.
struct StudySources {
    Scenario scenario;
    RuleLibrary library;
    std::string fileBytes; ///< Of the scenario, for its hash.
    std::vector<TimedInput> lure;
    std::string lureFile;
    std::vector<Scenario> others; ///< Of the plan's scenario axis, if it has one: those after the first.
    std::vector<std::pair<std::string, std::string>> otherFiles; ///< The name and bytes of each file but the first.
    std::vector<InputFile> inputs;                               ///< Several are compared, as conditions.
};

/// Checks every combination of values before anything is run. Throws `UsageError` or `InputError`.
[[nodiscard]] Study prepareStudy(Plan plan, StudySources sources, Diagnostics& diagnostics,
                                 const std::stop_token& stop = {});

} // namespace hearsay
