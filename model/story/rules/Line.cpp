#include "story/rules/Line.h"

#include "core/Text.h"

#include <array>

namespace hearsay {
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

} // namespace

Line::Line(std::string_view text, Location where) : m_text(text), m_where(std::move(where))
{
    for (std::size_t at = 0; at < text.size() && text[at] != '#';) {
        if (text[at] == ' ' || text[at] == '\t')
            ++at;
        else if (text.substr(at).starts_with(hardSpace))
            at += hardSpace.size();
        else
            at = m_tokens.emplace_back(scan(at)).end;
    }
    const std::size_t end = m_tokens.empty() ? 0 : m_tokens.back().end;
    m_tokens.push_back({Kind::End, "", end, end});
}

Token Line::scan(std::size_t offset) const
{
    const std::string_view rest = std::string_view(m_text).substr(offset);
    const auto upTo = [&](Kind kind, std::size_t end) {
        return Token{kind, m_text.substr(offset, end - offset), offset, end};
    };
    if (rest.starts_with('"') || rest.starts_with(openingQuote))
        return scanText(offset);
    if (rest.starts_with("@\"")) {
        const Token id = scanText(offset + 1);
        return {Kind::Named, '@' + id.text, offset, id.end};
    }
    if ((rest[0] == '@' || rest[0] == '?') && endOfWord(m_text, offset + 1) > offset + 1)
        return upTo(rest[0] == '@' ? Kind::Named : Kind::Tale, endOfWord(m_text, offset + 1));
    if (const std::size_t end = endOfNumber(m_text, offset); end > offset) // A time of day is one too.
        return upTo(Kind::Number, m_text[end] == ':' && isDigit(m_text[end + 1]) ? endOfNumber(m_text, end + 1) : end);
    if (isLetter(rest[0]))
        return upTo(isCapital(rest[0]) ? Kind::Variable : Kind::Word, endOfWord(m_text, offset));
    for (const std::string_view symbol : symbols) {
        if (rest.starts_with(symbol))
            return upTo(Kind::Symbol, offset + symbol.size());
    }
    fail({.offset = offset}, inQuotes(rest.substr(0, 1)) + " has no meaning here"
                                 + (rest[0] == '\'' ? ". A text goes in double quotes" : ""));
}

Token Line::scanText(std::size_t offset) const
{
    const bool isCurly = m_text[offset] != '"';
    const std::string_view closing = isCurly ? closingQuote : "\"";
    Token token{.kind = Kind::Text, .offset = offset};
    for (std::size_t at = offset + (isCurly ? openingQuote.size() : 1); at < m_text.size(); ++at) {
        if (std::string_view(m_text).substr(at).starts_with(closing)) {
            token.end = at + closing.size();
            return token;
        }
        if (m_text[at] == '\\' && at + 1 < m_text.size() && (m_text[at + 1] == '"' || m_text[at + 1] == '\\'))
            ++at;
        token.text += m_text[at];
    }
    fail(token, "this text has no closing quote on its line");
}

const Token& Line::peek(std::size_t ahead) const
{
    return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
}

bool Line::isNext(std::string_view text, std::size_t ahead) const
{
    return peek(ahead).kind != Kind::Text && peek(ahead).text == text;
}

std::string Line::rest() const
{
    return m_text.substr(peek().offset, m_tokens.back().end - peek().offset);
}

const Token& Line::take()
{
    const Token& token = peek();
    ++m_next;
    return token;
}

const Token& Line::take(Token::Kind kind, std::string_view expected)
{
    if (peek().kind != kind)
        failExpecting(expected);
    return take();
}

bool Line::accept(std::string_view text)
{
    const bool found = isNext(text);
    m_next += found ? 1 : 0;
    return found;
}

void Line::expect(std::string_view text)
{
    choose({text});
}

void Line::expectEnd(std::initializer_list<std::string_view> couldFollow) const
{
    if (isAtEnd())
        return;
    if (isNext(",") && peek(1).kind == Kind::Number)
        fail(peek(), "a number takes a decimal point, not a comma");
    failExpecting("the end of the line",
                  isNext("and") ? ". Give each part a line of its own" : didYouMean(peek().text, couldFollow));
}

std::size_t Line::choose(std::initializer_list<std::string_view> choices)
{
    std::vector<std::string> quoted;
    for (const std::string_view choice : choices) {
        if (accept(choice))
            return quoted.size();
        quoted.push_back(inQuotes(choice));
    }
    failExpecting(listed(quoted, "or"),
                  peek().text.size() > 1 && choices.size() > 1 ? didYouMean(peek().text, choices) : "");
}

float Line::number()
{
    const Token& token = take(Kind::Number, "a number");
    const std::optional<double> value = numberIn(token.text);
    if (!value || *value > 1e9)
        fail(token, inQuotes(token.text) + " is not a number that a rule can use");
    return static_cast<float>(*value);
}

Seconds Line::duration()
{
    static const std::array<std::pair<Seconds, std::vector<std::string_view>>, 3> units{{
        {1, {"s", "sec", "second", "seconds"}},
        {60, {"m", "min", "minute", "minutes"}},
        {3600, {"h", "hour", "hours"}},
    }};
    const std::string written = peek().text;
    if (peek().kind != Kind::Number)
        failExpecting("a time, such as 40s or 5m");
    number();
    for (const auto& [length, names] : units) {
        if (std::ranges::count(names, lowercase(peek().text)) > 0) {
            take();
            return *numberIn(written) * length;
        }
    }
    if (isNext(","))
        expectEnd();
    failExpecting("a unit: s, m or h");
}

Location Line::locationOf(std::size_t offset) const
{
    Location where = m_where;
    where.column = 1 + lettersIn(std::string_view(m_text).substr(0, offset));
    return where;
}

void Line::fail(const Token& token, const std::string& cause) const
{
    throw InputError(locationOf(token.offset), cause);
}

void Line::failExpecting(std::string_view expected, const std::string& hint) const
{
    fail(peek(), "expected " + std::string(expected)
                     + (isAtEnd() ? ", but the line ends" : ", not " + inQuotes(peek().text)) + hint);
}

} // namespace hearsay
