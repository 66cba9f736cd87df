#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay::syntax {

struct Token {
    enum class Kind : std::uint8_t { Word, Variable, Named, ClaimVariable, Number, Text, Symbol, OpenText, Stray, End };

    Kind kind = Kind::End;
    std::string text; ///< A name keeps its `@` or `?`; a text loses its quotes and escapes.
    std::size_t offset = 0;
    std::size_t end = 0;

    [[nodiscard]] bool is(std::string_view word) const
    {
        return text.size() == word.size() && kind != Kind::Text && (word.empty() || text[0] == word[0]) && text == word;
    }
    [[nodiscard]] bool isRole() const { return kind == Kind::Variable || kind == Kind::Named || is("_"); }
};

/// Of any line, however faulty. The last is an `End`, after which there are only spaces and a comment.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view line);

/// Where each byte of a `Text` or an `OpenText` stands in its line, and then where the last one ends.
[[nodiscard]] std::vector<std::size_t> offsetsWithin(const Token& text, std::string_view line);

/// As it would stand between quotes.
[[nodiscard]] std::string escaped(std::string_view text);

/// As a rule names a person, a thing or a place: `@ann` or `@"Jon Snow"`.
[[nodiscard]] std::string spellingOfNamed(std::string_view id);
/// As it names a place, a group or a tag with no `@`.
[[nodiscard]] std::string spellingOfId(std::string_view id);

} // namespace hearsay::syntax
