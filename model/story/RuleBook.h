#pragma once

#include "story/Narration.h"
#include "story/PhraseParser.h"

namespace hearsay {

/// Rule text, and where it came from.
struct RuleSource {
    std::string file;
    std::vector<std::string> lines;
    bool isBuiltIn = false;
    bool isInScenario = false; ///< Its lines are entries of the `rules` field.

    [[nodiscard]] static RuleSource fromText(std::string file, std::string_view text);
};

/// The rules in force, in the order in which they fire.
struct RuleBook {
    std::vector<Rule> rules;
    ClaimWordings claims;
    std::vector<Mention> mentions; ///< What any rule produces, and what the author's rules rely on.

    [[nodiscard]] const Rule* find(std::string_view name) const;
};

/// A faulty rule is reported and left out. One named like a rule of an earlier source takes its place.
[[nodiscard]] RuleBook readRules(std::span<const RuleSource> sources, Lexicon& lexicon, Diagnostics& diagnostics);

} // namespace hearsay
