#pragma once

#include "navigation/Terrain.h"
#include "scenario/Scenario.h"
#include "story/rules/RuleBook.h"

namespace hearsay {

/// A scenario with its rules read and its stage built: all that a run starts from. Many runs can share one.
struct RunSetup {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const RuleLibrary> library;
    std::shared_ptr<const RuleBook> rules;
    std::shared_ptr<const Terrain> terrain;
    Lexicon lexicon;
};

/// Faults go to `diagnostics`, and the rest goes on without what is faulty. `builtEarlier` is used if it still fits.
[[nodiscard]] RunSetup setUpRun(Scenario scenario, RuleLibrary library, Diagnostics& diagnostics,
                                std::shared_ptr<const Terrain> builtEarlier = {});

/// Without its obstacles, if they leave no way to walk.
[[nodiscard]] std::shared_ptr<const Terrain> terrainOf(const Scenario& scenario, const std::string& file,
                                                       Diagnostics& diagnostics);

} // namespace hearsay
