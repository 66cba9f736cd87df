#include "formats/markup/Links.h"

#include "core/Text.h"

#include <charconv>

namespace hearsay::notes {
namespace {

constexpr char closingOfMark = '\2';

Link linkWithin(std::string_view text, bool isEmbedded)
{
    const std::size_t bar = text.find('|');
    std::string_view target = text.substr(0, bar);
    target.remove_suffix(target.ends_with('\\') ? 1 : 0); // In a table, the bar is escaped.
    const std::string_view note = trimmed(target.substr(0, target.find_first_of("#^")));
    const std::string_view shown = bar != std::string_view::npos ? text.substr(bar + 1)
                                   : note.empty()                ? target
                                                                 : stemOf(note);
    return {std::string(note), std::string(trimmed(shown)), isEmbedded};
}

} // namespace

std::string Links::markFor(Link link)
{
    m_links.push_back(std::move(link));
    return opening + std::to_string(m_links.size() - 1) + closingOfMark;
}

std::string Links::marked(std::string_view text)
{
    std::string clean(text);
    std::erase_if(clean, [](char letter) { return letter == opening || letter == closingOfMark || letter == '\0'; });
    std::string result;
    std::string_view rest = clean;
    for (std::size_t start = rest.find("[["); start != std::string_view::npos; start = rest.find("[[")) {
        const std::size_t end = rest.find_first_of("[]\n", start + 2);
        if (end == std::string_view::npos || !rest.substr(end).starts_with("]]")
            || (start > 0 && rest[start - 1] == '\\')) {
            result += rest.substr(0, start + 1);
            rest.remove_prefix(start + 1);
            continue;
        }
        const bool isEmbedded = start > 0 && rest[start - 1] == '!';
        result += rest.substr(0, start - (isEmbedded ? 1 : 0));
        result += markFor(linkWithin(rest.substr(start + 2, end - start - 2), isEmbedded));
        rest.remove_prefix(end + 2);
    }
    return result += rest;
}

std::vector<Links::Piece> Links::piecesOf(std::string_view text) const
{
    std::vector<Piece> pieces;
    while (!(text = text.substr(before(text).size())).empty()) {
        std::size_t index = m_links.size();
        const char* end = std::from_chars(text.data() + 1, text.data() + text.size(), index).ptr;
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        text.remove_prefix(text.starts_with(closingOfMark) ? 1 : 0);
        pieces.push_back({index < m_links.size() ? m_links[index] : Link(), before(text)});
    }
    return pieces;
}

std::string Links::plain(std::string_view text) const
{
    std::string result(before(text));
    for (const Piece& piece : piecesOf(text))
        result.append(piece.link.isEmbedded ? "" : piece.link.shown).append(piece.after);
    return std::string(trimmed(result));
}

std::string_view stemOf(std::string_view path)
{
    path.remove_prefix(path.rfind('/') + 1);
    for (const std::string_view ending :
         {".md", ".markdown", ".html"}) { // A site links to the page that a note becomes.
        if (path.size() > ending.size() && lowercase(path.substr(path.size() - ending.size())) == ending)
            path.remove_suffix(ending.size());
    }
    return path;
}

} // namespace hearsay::notes
