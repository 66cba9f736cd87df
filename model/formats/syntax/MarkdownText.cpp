#include "formats/syntax/MarkdownText.h"

#include "core/Text.h"

namespace hearsay {

// CommonMark lets any punctuation be escaped. Only what could mean something is, so that the file reads well raw.
std::string markdownText(std::string_view text)
{
    std::string escaped;
    for (const char letter : oneLine(text)) {
        // Doubled, these make Obsidian's comments, highlights and fields.
        const bool isDoubled = escaped.ends_with(letter) && std::string_view("%=:").find(letter) != std::string::npos;
        if (isDoubled || std::string_view("\\`*_{}[]<>#|&~$").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string markdownParagraph(std::string_view text)
{
    std::string escaped = markdownText(trimmed(text));
    if (const std::size_t mark = escaped.find_first_not_of("0123456789");
        mark != std::string::npos && std::string_view("-+=.)").find(escaped[mark]) != std::string_view::npos)
        escaped.insert(mark, "\\");
    return escaped;
}

} // namespace hearsay
