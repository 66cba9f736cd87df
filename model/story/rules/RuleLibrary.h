#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace hearsay {

namespace syntax {
class Tree;
}

/// Rule text, and where it came from.
struct RuleSource {
    std::string file;
    std::vector<std::string> lines;
    bool isBuiltIn = false;
    bool isInScenario = false;                ///< Its lines are entries of the `rules` field.
    std::shared_ptr<const syntax::Tree> tree; ///< In place of its lines, if they have been parsed already.

    [[nodiscard]] static RuleSource fromText(std::string file, std::string_view text);
};

struct Pack {
    /// Made when it is first wanted, and shared by all copies of the pack.
    struct Parsed {
        std::once_flag once;
        RuleSource source;
    };

    std::string name;
    std::string text;
    bool isUsual = true; ///< In force where a scenario names no packs.
    std::shared_ptr<Parsed> parsed = std::make_shared<Parsed>();

    [[nodiscard]] const RuleSource& source() const;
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
