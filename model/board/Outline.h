#pragma once

#include "story/rules/RuleLibrary.h"
#include "story/syntax/Tree.h"

#include <algorithm>
#include <set>

// Rules as plots of beats. It goes by their text alone, so a faulty rule has its place too.

namespace hearsay::board {

using Lines = std::vector<std::string>;

struct Beat {
    std::string name;
    std::string title;
    syntax::Block block;
    const Pack* pack = nullptr; ///< Null for the author's own.
    std::vector<std::string> after;
    bool isEnding = false;
    bool onlyCasts = false; ///< It opens its plot, and only says who plays whom. It has no card.
    int column = 0;
    int row = 0;

    [[nodiscard]] bool follows(const std::string& other) const { return std::ranges::count(after, other) > 0; }
    /// Those that say something, in order.
    [[nodiscard]] std::vector<const syntax::Line*> linesOf(syntax::Clause clause) const;
    /// The variables that its own lines give somebody or something to.
    [[nodiscard]] std::set<std::string> bound() const;
};

struct Plot {
    std::vector<Beat> beats; ///< Each comes after one that it follows.

    /// Null if it has no such beat.
    [[nodiscard]] const Beat* find(std::string_view name) const;
    [[nodiscard]] std::vector<const Beat*> followersOf(const Beat& beat) const;
    /// By one step or several.
    [[nodiscard]] bool leads(const Beat& from, const Beat& to) const;
    /// The first line that gives it a title, if any does.
    [[nodiscard]] const syntax::Line* titleLine() const;
    [[nodiscard]] bool hasOwn() const;
    [[nodiscard]] bool isAllOwn() const;
};

class Outline {
public:
    /// Each of the author's `lines` is one line. The packs must outlive it.
    Outline(const Lines& lines, std::span<const Pack> packs);

    [[nodiscard]] const syntax::Tree& own() const { return *m_own; }
    /// The author's come first. A rule that stands alone is a plot of one beat.
    [[nodiscard]] const std::vector<Plot>& plots() const { return m_plots; }
    [[nodiscard]] const Plot* plotOf(std::string_view rule) const;
    /// Whether any rule has the name, or had it before it was replaced.
    [[nodiscard]] bool has(const std::string& rule) const { return plotOf(rule) != nullptr; }

private:
    std::shared_ptr<const syntax::Tree> m_own;
    std::vector<Plot> m_plots;
};

/// What a line such as `Rebel is @ann` says.
struct Casting {
    std::string role;
    std::string person; ///< `@` and an id, or `_`.
};
[[nodiscard]] std::optional<Casting> castingIn(const syntax::Line& line);
/// `@ann`, of a line such as `@ann is _`, which only lets a blank name her. Empty for any other.
[[nodiscard]] std::string mentionIn(const syntax::Line& line);

/// "the-oath" is "The oath".
[[nodiscard]] std::string titleOfName(std::string_view name);
/// Where a name cannot give a beat's title, a comment in quotes after it does. This is where that begins.
[[nodiscard]] std::optional<std::size_t> titleCommentIn(const syntax::Line& head);

} // namespace hearsay::board
