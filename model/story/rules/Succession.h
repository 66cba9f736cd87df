#pragma once

#include "story/syntax/Tree.h"

#include <map>
#include <ranges>
#include <set>

namespace hearsay {

/// Which rules follow which, and so which variables each inherits. It goes by the text, before any rule is built.
class Succession {
public:
    using Variables = std::set<std::string>;

    struct Inheritance {
        Variables certain;                           ///< Every way to the rule binds them.
        std::map<std::string, std::string> doubtful; ///< Only some ways do. Each is with a rule that binds it.
        bool isReachable = true;                     ///< Some rule that follows none leads to it.
    };

    /// A built-in beat that cannot follow the author's version of a rule, and the variable that it would lack.
    struct Cut {
        std::string beat;
        std::string variable;
    };

    /// A rule takes the place of an earlier one of its name. The first `builtIn` of them are not the author's.
    explicit Succession(std::span<const syntax::Block> rules, std::size_t builtIn = 0);

    [[nodiscard]] Inheritance of(syntax::Block rule) const;
    /// Those of its `after` line that it can follow.
    [[nodiscard]] std::vector<std::string> rulesBefore(syntax::Block rule) const;
    [[nodiscard]] std::vector<Cut> cutsAfter(const std::string& name) const;
    /// Whether it is a beat that nothing leads to, or that lacks a variable, as when the author has replaced a rule
    /// before it.
    [[nodiscard]] bool isStranded(syntax::Block rule) const;
    [[nodiscard]] bool has(const std::string& name) const { return m_entries.contains(name); }
    [[nodiscard]] bool isFollowed(const std::string& name) const { return m_followed.contains(name); }
    [[nodiscard]] bool hasReplacements() const { return m_hasReplacements; }
    [[nodiscard]] auto names() const { return std::views::keys(m_entries); }

private:
    struct Entry {
        syntax::Block block;
        std::vector<std::string> after;
        bool isBuiltIn = false;
        Variables own;
        std::optional<Variables> inherited; ///< Unset until a way to it is found.
        std::vector<Cut> cuts;
    };

    void handDown(const std::vector<Entry*>& inPlots);
    void cutWaysThatLackVariables();
    [[nodiscard]] std::optional<Variables> handedDownBy(const std::vector<std::string>& after) const;

    std::map<std::string, Entry> m_entries;
    std::set<std::string> m_followed;
    bool m_hasReplacements = false;
    std::map<const syntax::Line*, Variables> m_handedAtFirst; ///< To each rule, had none been replaced.
};

} // namespace hearsay
