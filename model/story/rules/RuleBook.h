#pragma once

#include "scenario/Scenario.h"
#include "story/rules/LineSet.h"
#include "story/rules/Mention.h"
#include "story/rules/RuleLibrary.h"

#include <map>
#include <span>

namespace hearsay {

/// The rules in force, in the order in which they fire.
struct RuleBook {
    std::vector<Rule> rules;
    ClaimWordings claims;
    std::vector<Mention> mentions; ///< What any rule produces, and what the author's rules rely on.

    std::vector<Diagnostic> misuses; ///< Of built-in words. They matter in a run, and not in a log that is sifted.

    std::vector<Measure> measures;
    std::vector<LineSet> lineSets;

    [[nodiscard]] const Rule* find(std::string_view name) const;
};

/// A faulty rule is reported and left out. One named like a rule of an earlier source takes its place. The
/// scenario gives the words of the setting, and its rewordings.
[[nodiscard]] RuleBook readRules(std::span<const RuleSource> sources, Lexicon& lexicon, Diagnostics& diagnostics,
                                 const Scenario& scenario = {});

} // namespace hearsay
