#pragma once

#include <string>
#include <vector>

namespace hearsay {

/// Rule text, and where it came from.
struct RuleSource {
    std::string file;
    std::vector<std::string> lines;
    bool isBuiltIn = false;
    bool isInScenario = false; ///< Its lines are entries of the `rules` field.

    [[nodiscard]] static RuleSource fromText(std::string file, std::string_view text);
};

struct Pack {
    std::string name;
    std::string text;
    bool isUsual = true; ///< In force where a scenario names no packs.

    [[nodiscard]] RuleSource source() const;
};

/// The names of those that are in force where a scenario names none.
[[nodiscard]] std::vector<std::string> usualAmong(const std::vector<Pack>& packs);

/// The rules that lie outside a scenario, and the name that the scenario goes by in messages.
struct RuleLibrary {
    std::string file;
    std::vector<Pack> packs;
    std::vector<RuleSource> otherRules;
};

} // namespace hearsay
