#include "formats/catalogue/NoteFormats.h"

#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/notes/Sorting.h"

#include <QRegularExpression>

namespace hearsay {

std::string_view extensionOfNotes(const std::string& opening, std::string_view byContent, const std::string& path)
{
    static const QRegularExpression mermaid(
        R"(^\s*+(?:---\s[\s\S]*?\n---)?+(?:\s++|%%\{[\s\S]*?\}%%|%%[^\n]*+)*+)"
        R"((?:(?:graph|flowchart)[ \t]++(?:LR|RL|TD|TB|BT)\b|(?:graph|flowchart)[ \t]*+[;\r\n](?!\s*[{\[/#])|)"
        R"((?:class|er|sequence|state)Diagram\b|mindmap\s*\n))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression card(R"re("fromNode"\s*:|"type"\s*:\s*"(?:text|file|group)")re");
    static const QRegularExpression yaml(R"(^(?:\s++|#[^\n]*+|---)*+(?:[\w ]++:[ \t]*+\r?\n\s*+-? ?|- )[\w ]++:\s)");
    static const QRegularExpression table(R"(^(?:\s++|#[^\n]*+)*+\|)");
    const QString head = QString::fromStdString(opening);
    const std::string extension = extensionOf(path);
    if (byContent == ".json"
        && (extension == ".canvas"
            || (head.contains(card) && head.contains(u"\"nodes\"") && head.contains(u"\"width\"")
                && !head.contains(u"\"source\""))))
        return ".canvas";
    if (byContent.empty() && head.contains(mermaid))
        return ".mmd";
    if (extension == ".md" || extension == ".markdown") // One that is only a table is read as any other.
        return head.contains(table) && !head.contains(u"[[") ? "" : ".md";
    if (!byContent.empty())
        return {};
    if (head.contains(u"```mermaid"))
        return ".md";
    if (extension == ".yaml" || extension == ".yml"
        || (extension != ".csv" && extension != ".tsv" && head.contains(yaml)))
        return ".yaml";
    return extension == ".mmd" || extension == ".mermaid" ? ".mmd" : "";
}

bool holdsNodesOrLinks(std::string_view bytes, const std::string& path)
{
    const std::string decoded = Encoding::of(bytes).lineFeed.size() > 1 ? decodeText(bytes, path) : std::string();
    const std::string_view text = decoded.empty() ? bytes : decoded;
    bool hasLinks = false;
    bool hasPeople = false;
    for (std::size_t at = 0, depth = 0; (at = text.find_first_of("{}[]\"", at)) != std::string_view::npos; ++at) {
        if (text[at] != '"') {
            depth += text[at] == '{' || text[at] == '[' ? 1 : -1;
            continue;
        }
        const std::size_t start = ++at;
        while (at < text.size() && text[at] != '"')
            at += text[at] == '\\' ? 2 : 1;
        if (at >= text.size())
            break;
        if (depth != 1 || !trimmed(text.substr(at + 1, 20)).starts_with(':'))
            continue;
        const std::string_view key = text.substr(start, at - start);
        if (key == "nodes")
            return true;
        hasLinks = hasLinks || key == "links" || key == "edges";
        hasPeople = hasPeople || notes::sortOfHolder(key) == NoteSort::Person;
    }
    return hasLinks && !hasPeople;
}

} // namespace hearsay
