#pragma once

#include "story/syntax/Part.h"
#include "story/syntax/Tokens.h"

#include <functional>
#include <optional>
#include <span>

// Rule text as it was written, with every space and comment. It knows nothing of any scenario.

namespace hearsay {
struct RuleForm;
}

namespace hearsay::syntax {

struct Pattern;

struct Node {
    Part part = Part::Clause;
    std::string_view name;            ///< By which the form round it knows it.
    const RuleForm* form = nullptr;   ///< Of a condition, an effect, an event or a number.
    const Pattern* pattern = nullptr; ///< Of any part that has forms of its own.
    std::size_t offset = 0;           ///< In bytes, within its line.
    std::size_t end = 0;
    std::string text; ///< Of one that is a single token, or a piece of a text.
    double value = 0; ///< Of a number. A time is in seconds, and a time of day in minutes.
    bool isRole = false;
    bool mayBeAnybody = false;
    std::vector<Node> parts; ///< Of a blank: its role as `A`, and perhaps a `form` or a `B`.

    /// Null if the line leaves it out.
    [[nodiscard]] const Node* find(std::string_view partName) const;
};

/// What the lines above have begun.
struct Context {
    Clause block = Clause::None;
    Clause clause = Clause::None;
};

struct Fault {
    std::size_t offset = 0;
    std::string cause;
};

struct Line {
    std::string text;
    std::string ending;    ///< Empty at the end of an entry.
    std::size_t entry = 0; ///< Which of the texts that were parsed it is from.
    std::vector<Token> tokens;
    Context context;          ///< With this line.
    bool opensClause = false; ///< With its first token.
    std::optional<Node> node; ///< Unset if it says nothing more, or is faulty.
    std::optional<Fault> fault;

    [[nodiscard]] bool isEmpty() const { return tokens.size() == 1; } ///< It may have a comment.
    [[nodiscard]] bool opensBlock() const { return opensClause && context.clause == context.block; }
    [[nodiscard]] std::string_view textOf(const Node& part) const
    {
        return std::string_view(text).substr(part.offset, part.end - part.offset);
    }
    /// Without its indentation and its comment.
    [[nodiscard]] std::string_view statement() const
    {
        return std::string_view(text).substr(tokens.front().offset, tokens.back().end - tokens.front().offset);
    }
};

/// A rule, a measure, a claim or a set of lines, from its first line to the last that is not empty.
using Block = std::span<const Line>;

/// New text for a stretch of a line.
struct Respelling {
    std::size_t offset = 0;
    std::size_t end = 0;
    std::string text;
};

class Tree {
public:
    /// Each entry is one line or more. Any text has a tree, in which the lines that are at fault say so.
    explicit Tree(std::span<const std::string> entries);
    explicit Tree(std::string_view text) : Tree(std::array{std::string(text)}) {}

    [[nodiscard]] std::span<const Line> lines() const { return m_lines; }
    [[nodiscard]] std::vector<Block> blocks() const;

    /// The entries again, with what `respell` adds for each line. Its stretches must not overlap.
    [[nodiscard]] std::vector<std::string>
    entries(const std::function<void(const Line&, std::vector<Respelling>&)>& respell = {}) const;

private:
    std::vector<Line> m_lines;
};

/// Empty for a claim, and if its first line is at fault.
[[nodiscard]] std::string nameOfBlock(Block block);

/// Parents come before their parts.
void forEachNode(const Line& line, const std::function<void(const Node&)>& visit);

} // namespace hearsay::syntax
