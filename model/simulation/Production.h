#pragma once

#include "navigation/Terrain.h"
#include "story/RuleBook.h"

namespace hearsay {

struct Pack {
    std::string name;
    std::string text;

    [[nodiscard]] RuleSource source() const;
};

/// A scenario with its rules read and its stage built: all that a run starts from. Many runs can share one.
struct Production {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const RuleBook> rules;
    std::shared_ptr<const Terrain> terrain;
    Lexicon lexicon;
};

/// Reads the packs in force, then the scenario's own rules, then any others. Faults go to `diagnostics`, and a faulty
/// rule is left out. Throws `InputError` if the stage cannot be built.
[[nodiscard]] Production produce(Scenario scenario, const std::string& file, std::span<const Pack> packs,
                                 std::span<const RuleSource> otherRules, Diagnostics& diagnostics);

} // namespace hearsay
