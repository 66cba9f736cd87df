#include "formats/translations/PoLexer.h"

#include "core/Text.h"

#include <charconv>

namespace hearsay {
namespace {

constexpr std::string_view poBlanks = " \t\f\v";

bool flagsAsFuzzy(std::string_view comment)
{
    if (!comment.starts_with("#,") && !comment.starts_with("#!"))
        return false;
    std::string flags = ' ' + std::string(comment.substr(2)) + ' ';
    std::ranges::replace_if(flags, [](char letter) { return letter == ',' || letter == '\t'; }, ' ');
    return flags.find(" fuzzy ") != std::string::npos;
}

} // namespace

PoToken PoLexer::next()
{
    const bool isFuzzy = skipBlanksAndComments();
    PoToken token{.line = m_where.line, .isFuzzy = isFuzzy, .isObsolete = m_isObsolete};
    if (!m_rest.empty()) {
        token.kind = m_rest.front() == '"' ? PoToken::Kind::Text : PoToken::Kind::Keyword;
        token.text = token.kind == PoToken::Kind::Text ? takeText() : takeKeyword();
    }
    return token;
}

bool PoLexer::takeLineEnd()
{
    if (!m_rest.starts_with('\n') && !m_rest.starts_with('\r'))
        return false;
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : 1);
    ++m_where.line;
    return true;
}

bool PoLexer::skipBlanksAndComments()
{
    for (bool isFuzzy = false;;) {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(poBlanks), m_rest.size()));
        if (takeLineEnd()) {
            m_isObsolete = false;
        } else if (m_rest.starts_with("#~") && !m_rest.starts_with("#~|")) {
            m_isObsolete = true;
            m_rest.remove_prefix(2);
        } else if (m_rest.starts_with('#')) {
            const std::string_view comment = m_rest.substr(0, m_rest.find_first_of("\r\n"));
            isFuzzy = isFuzzy || flagsAsFuzzy(comment);
            m_rest.remove_prefix(comment.size());
        } else {
            return isFuzzy;
        }
    }
}

std::string PoLexer::takeKeyword()
{
    std::string keyword(m_rest.substr(0, m_rest.find_first_of("\"#\r\n")));
    m_rest.remove_prefix(keyword.size());
    std::erase_if(keyword, [](char letter) { return poBlanks.find(letter) != std::string_view::npos; });
    return keyword;
}

std::string PoLexer::takeText()
{
    std::string text;
    m_rest.remove_prefix(1);
    while (!m_rest.empty() && m_rest.front() != '\n' && m_rest.front() != '\r') {
        const char letter = m_rest.front();
        m_rest.remove_prefix(1);
        if (letter == '"')
            return text.substr(0, text.find('\0')); // As in C.
        if (letter != '\\')
            text += letter;
        else if (!takeLineEnd())
            text += takeEscape();
    }
    throw InputError(m_where, std::string(howTextIsWritten));
}

/// After the backslash. A number gives one byte: an octal one has up to three digits, and a hexadecimal one any number.
char PoLexer::takeEscape()
{
    constexpr std::string_view letters = "ntbrfva\\\"";
    constexpr std::string_view meanings = "\n\t\b\r\f\v\a\\\"";
    if (const std::size_t index = m_rest.empty() ? letters.npos : letters.find(m_rest.front()); index != letters.npos) {
        m_rest.remove_prefix(1);
        return meanings[index];
    }
    const bool isHex = m_rest.starts_with('x');
    std::string_view digits = isHex ? m_rest.substr(1) : m_rest.substr(0, 3);
    digits = digits.substr(0, digits.find_first_not_of(isHex ? "0123456789abcdefABCDEF" : "01234567"));
    if (digits.empty())
        throw InputError(m_where, R"(this backslash begins no escape. A backslash itself is written \\)");
    m_rest.remove_prefix(digits.size() + (isHex ? 1 : 0));
    if (isHex && digits.size() > 2)
        digits.remove_prefix(digits.size() - 2);
    unsigned byte = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), byte, isHex ? 16 : 8);
    return static_cast<char>(byte);
}

} // namespace hearsay
