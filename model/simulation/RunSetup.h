#pragma once

#include "navigation/Terrain.h"
#include "run/RunBasis.h"

namespace hearsay {

/// With the stage built: all that a run with the crowd starts from. Many runs can share one.
struct RunSetup : RunBasis {
    std::shared_ptr<const Terrain> terrain;
};

/// Faults go to `diagnostics`, and the rest goes on without what is faulty. `builtEarlier` is used if it still fits.
[[nodiscard]] RunSetup setUpRun(Scenario scenario, RuleLibrary library, Diagnostics& diagnostics,
                                std::shared_ptr<const Terrain> builtEarlier = {});

[[nodiscard]] RunSetup withSeed(RunSetup setup, std::uint64_t seed);

[[nodiscard]] RunSetup staged(RunBasis basis, Diagnostics& diagnostics,
                              std::shared_ptr<const Terrain> builtEarlier = {});

/// Without its obstacles, if they leave no way to walk.
[[nodiscard]] std::shared_ptr<const Terrain> terrainOf(const Scenario& scenario, const std::string& file,
                                                       Diagnostics& diagnostics, const Terrain* earlier);

} // namespace hearsay
