#pragma once

#include "core/Diagnostics.h"
#include "core/Time.h"

#include <optional>
#include <span>
#include <string_view>

namespace hearsay {

struct Token {
    enum class Kind : std::uint8_t { End, Word, Variable, Named, Tale, Number, Text, Symbol };

    Kind kind = Kind::End;
    std::string text; ///< A name keeps its `@` or `?`; a text loses its quotes.
    std::size_t offset = 0;
    std::size_t end = 0;
};

/// One line of rule text as tokens, and a place among them. Whatever does not fit throws `InputError`.
class Line {
public:
    Line(std::string_view text, Location where);

    [[nodiscard]] std::span<const Token> tokens() const { return m_tokens; }
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    [[nodiscard]] bool isAtEnd() const { return peek().kind == Token::Kind::End; }
    [[nodiscard]] bool isNext(std::string_view text, std::size_t ahead = 0) const;

    /// As written, from the next token to the last.
    [[nodiscard]] std::string rest() const;

    const Token& take();
    const Token& take(Token::Kind kind, std::string_view expected);
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void expectEnd(std::initializer_list<std::string_view> couldFollow = {}) const;

    /// Takes the next word, which must be one of these, and gives its position among them.
    std::size_t choose(std::initializer_list<std::string_view> choices);
    float number();
    Seconds duration();

    [[nodiscard]] Location locationOf(std::size_t offset) const;
    [[noreturn]] void fail(const Token& token, const std::string& cause) const;
    [[noreturn]] void failExpecting(std::string_view expected, const std::string& hint = "") const;

private:
    [[nodiscard]] Token scan(std::size_t offset) const;
    [[nodiscard]] Token scanText(std::size_t offset) const;

    std::string m_text;
    Location m_where;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
};

} // namespace hearsay
