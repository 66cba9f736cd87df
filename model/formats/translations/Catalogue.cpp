#include "formats/translations/Catalogue.h"

#include "core/Text.h"
#include "formats/translations/PoLexer.h"

#include <utf8.h>

#include <set>
#include <utility>

namespace hearsay {
namespace {

constexpr std::string_view escaped = "\"\\\n\t\r";
constexpr std::string_view escapes = "\"\\ntr";

std::string poString(std::string_view text)
{
    std::string out = "\"";
    for (const char letter : text) {
        const std::size_t special = escaped.find(letter);
        out += special == std::string_view::npos ? std::string{letter} : std::string{'\\', escapes[special]};
    }
    return out + '"';
}

/// Puts the keywords and texts of a file together as entries.
class CatalogueReader {
public:
    CatalogueReader(std::string_view text, const std::string& file) : m_lexer(text, file), m_file(file) {}

    std::vector<CatalogueEntry> read()
    {
        std::vector<CatalogueEntry> entries;
        std::set<std::pair<std::string, std::string>> seen;
        for (advance(); m_token.kind != PoToken::Kind::End;) {
            if (takeKeyword("domain")) {
                takeText();
                continue;
            }
            const bool isUsed = !m_token.isFuzzy && !m_token.isObsolete;
            const bool isLive = !m_token.isObsolete;
            CatalogueEntry entry = takeEntry();
            if (isLive && !seen.emplace(entry.context, entry.source).second)
                throw InputError({m_file, entry.line}, inQuotes(entry.source) + " has an entry already");
            if (isUsed && !entry.source.empty() && !entry.translation.empty())
                entries.push_back(std::move(entry));
        }
        return entries;
    }

private:
    void advance() { m_token = m_lexer.next(); }

    [[noreturn]] void fail() const
    {
        throw InputError({m_file, m_token.line}, "this is no line of a .po file, which has msgctxt, msgid and msgstr");
    }

    bool takeKeyword(std::string_view keyword)
    {
        const bool isThere = m_token.kind == PoToken::Kind::Keyword && m_token.text == keyword;
        if (isThere)
            advance();
        return isThere;
    }

    std::string takeText()
    {
        if (m_token.kind != PoToken::Kind::Text)
            throw InputError({m_file, m_token.line}, std::string(howTextIsWritten));
        const std::size_t line = m_token.line;
        std::string text;
        for (; m_token.kind == PoToken::Kind::Text; advance())
            text += m_token.text;
        if (!utf8::is_valid(text.begin(), text.end()))
            throw InputError({m_file, line}, "the bytes that its escapes give are not UTF-8");
        return text;
    }

    /// Of several plural forms, the first is the translation.
    CatalogueEntry takeEntry()
    {
        CatalogueEntry entry;
        if (takeKeyword("msgctxt"))
            entry.context = takeText();
        if (!takeKeyword("msgid"))
            fail();
        entry.source = takeText();
        const bool hasPlurals = takeKeyword("msgid_plural");
        if (hasPlurals)
            takeText();
        entry.line = m_token.line;
        if (!takeKeyword(hasPlurals ? "msgstr[0]" : "msgstr"))
            fail();
        entry.translation = takeText();
        for (int form = 1; hasPlurals && takeKeyword("msgstr[" + std::to_string(form) + ']'); ++form)
            takeText();
        return entry;
    }

    PoLexer m_lexer;
    const std::string& m_file;
    PoToken m_token;
};

} // namespace

std::string templateText(std::span<const CatalogueEntry> entries)
{
    std::string text =
        "msgid \"\"\nmsgstr \"\"\n\"MIME-Version: 1.0\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
        "\"Content-Transfer-Encoding: 8bit\\n\"\n";
    for (const CatalogueEntry& entry : entries)
        text += (entry.note.empty() ? "" : "\n#. " + oneLine(entry.note)) + "\nmsgctxt " + poString(entry.context)
                + "\nmsgid " + poString(entry.source) + "\nmsgstr " + poString(entry.translation) + '\n';
    return text;
}

std::vector<CatalogueEntry> parseCatalogue(std::string_view text, const std::string& file)
{
    if (!utf8::is_valid(text.begin(), text.end()))
        throw InputError({file}, "it is not in UTF-8");
    text.remove_prefix(utf8::starts_with_bom(text.begin(), text.end()) ? std::size(utf8::bom) : 0);
    return CatalogueReader(text, file).read();
}

} // namespace hearsay
