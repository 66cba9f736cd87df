#include "story/syntax/Tokens.h"

#include <boost/container/small_vector.hpp>

#include <array>
#include <numeric>
#include <tuple>

namespace hearsay::syntax {
namespace {

using Kind = Token::Kind;

constexpr std::string_view openingQuote = "“";
constexpr std::string_view closingQuote = "”";
constexpr std::string_view hardSpace = "\u00a0";
constexpr std::array<std::string_view, 18> symbols{"..", "<=", ">=", "!=", "+=", "-=", "==", "<", ">",
                                                   "=",  "+",  "-",  "(",  ")",  "[",  "]",  ",", "%"};

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isCapital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

bool isLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || isCapital(letter) || letter == '_' || (letter & 0x80) != 0;
}

std::size_t endOfWord(std::string_view text, std::size_t at)
{
    const auto continues = [&](std::size_t i) {
        return i < text.size() && (isLetter(text[i]) || isDigit(text[i])) && !text.substr(i).starts_with(hardSpace);
    };
    while (continues(at) || (at < text.size() && text[at] == '-' && continues(at + 1)))
        ++at;
    return at;
}

std::size_t endOfNumber(std::string_view text, std::size_t at)
{
    while (
        at < text.size()
        && (isDigit(text[at])
            || (text[at] == '.' && at + 1 < text.size() && isDigit(text[at + 1]) && (at == 0 || text[at - 1] != '.'))))
        ++at;
    return at;
}

/// `offset` is that of its opening quote.
Token scanText(std::string_view line, std::size_t offset, std::vector<std::size_t>* offsets = nullptr)
{
    const bool isCurly = line[offset] != '"';
    const std::string_view closing = isCurly ? closingQuote : "\"";
    Token token{Kind::OpenText, "", offset, line.size()};
    const std::size_t first = offset + (isCurly ? openingQuote.size() : 1);
    if (const std::size_t last = line.find(closing, first);
        last != std::string_view::npos && line.substr(first, last - first).find('\\') == std::string_view::npos) {
        if (offsets != nullptr) {
            offsets->resize(last + 1 - first);
            std::iota(offsets->begin(), offsets->end(), first);
        }
        return {Kind::Text, std::string(line.substr(first, last - first)), offset, last + closing.size()};
    }
    for (std::size_t at = first; at <= line.size(); ++at) {
        if (offsets != nullptr)
            offsets->push_back(at);
        if (line.substr(at).starts_with(closing))
            return {Kind::Text, std::move(token.text), offset, at + closing.size()};
        if (line.substr(at).starts_with("\\\"") || line.substr(at).starts_with("\\\\"))
            ++at;
        token.text += line.substr(at, 1);
    }
    return token;
}

Token scan(std::string_view line, std::size_t offset)
{
    const std::string_view rest = line.substr(offset);
    const auto upTo = [&](Kind kind, std::size_t end) {
        return Token{kind, std::string(line.substr(offset, end - offset)), offset, end};
    };
    if (rest.starts_with('"') || rest.starts_with(openingQuote))
        return scanText(line, offset);
    if (rest.starts_with("@\"")) {
        const Token id = scanText(line, offset + 1);
        return id.kind == Kind::Text ? Token{Kind::Named, '@' + id.text, offset, id.end} : id;
    }
    if ((rest[0] == '@' || rest[0] == '?') && endOfWord(line, offset + 1) > offset + 1)
        return upTo(rest[0] == '@' ? Kind::Named : Kind::ClaimVariable, endOfWord(line, offset + 1));
    if (const std::size_t end = endOfNumber(line, offset); end > offset) { // A time of day is one too.
        const bool hasMinutes = end + 1 < line.size() && line[end] == ':' && isDigit(line[end + 1]);
        return upTo(Kind::Number, hasMinutes ? endOfNumber(line, end + 1) : end);
    }
    if (isLetter(rest[0]))
        return upTo(isCapital(rest[0]) ? Kind::Variable : Kind::Word, endOfWord(line, offset));
    for (const std::string_view symbol : symbols) {
        if (rest.starts_with(symbol))
            return upTo(Kind::Symbol, offset + symbol.size());
    }
    return upTo(Kind::Stray, offset + 1);
}

bool isOneWord(std::string_view id)
{
    return !id.empty() && endOfWord(id, 0) == id.size();
}

} // namespace

std::vector<Token> tokensOf(std::string_view line)
{
    boost::container::small_vector<Token, 32> tokens; // A tree keeps them, so it gets a list with no room to spare.
    for (std::size_t at = 0; at < line.size() && line[at] != '#';) {
        if (line[at] == ' ' || line[at] == '\t')
            ++at;
        else if (line.substr(at).starts_with(hardSpace))
            at += hardSpace.size();
        else
            at = tokens.emplace_back(scan(line, at)).end;
    }
    const std::size_t end = tokens.empty() ? 0 : tokens.back().end;
    tokens.push_back({Kind::End, "", end, end});
    return {std::make_move_iterator(tokens.begin()), std::make_move_iterator(tokens.end())};
}

std::vector<std::size_t> offsetsWithin(const Token& text, std::string_view line)
{
    std::vector<std::size_t> offsets;
    offsets.reserve(text.text.size() + 1);
    std::ignore = scanText(line, text.offset, &offsets);
    return offsets;
}

std::string escaped(std::string_view text)
{
    std::string spelling;
    for (const char letter : text)
        spelling.append(letter == '"' || letter == '\\' ? 1 : 0, '\\') += letter;
    return spelling;
}

std::string spellingOfNamed(std::string_view id)
{
    return isOneWord(id) ? '@' + std::string(id) : "@\"" + escaped(id) + '"';
}

std::string spellingOfId(std::string_view id)
{
    return isOneWord(id) && scan(id, 0).kind == Kind::Word && id != "_" ? std::string(id) : '"' + escaped(id) + '"';
}

} // namespace hearsay::syntax
