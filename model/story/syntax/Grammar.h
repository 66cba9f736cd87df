#pragma once

#include "story/syntax/Part.h"

#include <span>
#include <vector>

namespace hearsay {
struct RuleForm;
}

namespace hearsay::syntax {

/// One step of a form's syntax.
struct Item {
    enum class Kind : std::uint8_t { Words, Part, Optional, Repeated };

    Kind kind = Kind::Words;
    std::vector<std::string_view> words; ///< Any one of them.
    bool isNoted = false;                ///< The tree has which word it was.
    bool isCall = false;                 ///< A bracket follows.
    Part part = Part::Keyword;
    std::string_view name;
    bool mayBeAnybody = false;
    std::vector<Item> items;
};

struct Pattern {
    const RuleForm* form = nullptr;
    std::vector<Item> items;
    /// As a `RuleForm` has it. `{parts}` is all that it has, in order, and `{name or}` all of one name with that word
    /// between.
    std::string_view sentence;
};

struct ClauseSyntax {
    Clause clause = Clause::None;
    std::string_view word;
    std::string_view heading; ///< What its sentence stands under.
    bool repeats = false;     ///< It may run over several lines, and come more than once.
    std::vector<Pattern> patterns;
};

/// Empty for a part that has no forms of its own.
[[nodiscard]] std::span<const Pattern> patternsOf(Part part);

[[nodiscard]] std::span<const ClauseSyntax> clauses();
[[nodiscard]] const ClauseSyntax& syntaxOf(Clause clause);

/// What follows the first line of a `claim`.
[[nodiscard]] std::span<const Pattern> patternsOfMoreOptions();
/// What follows the first line of a set of `lines`.
[[nodiscard]] std::span<const Pattern> patternsOfLineInSet();

/// Whether a condition that opens with this word and a bracket has a form of its own, and so is no claim.
[[nodiscard]] bool opensOwnForm(std::string_view word);

} // namespace hearsay::syntax
