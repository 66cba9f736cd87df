#pragma once

#include "navigation/Terrain.h"
#include "story/RuleBook.h"

namespace hearsay {

struct Pack {
    std::string name;
    std::string text;

    [[nodiscard]] RuleSource source() const;
};

/// The rules that lie outside a scenario, and the name that the scenario goes by in messages.
struct Repertoire {
    std::string file;
    std::vector<Pack> packs;
    std::vector<RuleSource> otherRules;
};

/// A scenario with its rules read and its stage built: all that a run starts from. Many runs can share one.
struct Production {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Repertoire> repertoire;
    std::shared_ptr<const RuleBook> rules;
    std::shared_ptr<const Terrain> terrain;
    Lexicon lexicon;
};

/// Faults go to `diagnostics`, and the rest goes on without what is faulty. `builtEarlier` is used if it still fits.
[[nodiscard]] Production produce(Scenario scenario, Repertoire repertoire, Diagnostics& diagnostics,
                                 std::shared_ptr<const Terrain> builtEarlier = {});

/// The packs in force, then the scenario's own rules, then any others.
[[nodiscard]] std::shared_ptr<const RuleBook> rulesOf(const Scenario& scenario, const Repertoire& repertoire,
                                                      Lexicon& lexicon, Diagnostics& diagnostics);

/// Without its obstacles, if they leave no way to walk.
[[nodiscard]] std::shared_ptr<const Terrain> terrainOf(const Scenario& scenario, const std::string& file,
                                                       Diagnostics& diagnostics);

} // namespace hearsay
