#include "art/Drawings.h"
#include "core/Text.h"
#include "formats/books/BookWriters.h"
#include "formats/syntax/MarkdownText.h"

#include <QByteArray>

namespace hearsay::book {
namespace {

class MarkdownWriter {
public:
    std::string operator()(const std::vector<Block>& blocks)
    {
        std::string text;
        for (const Block& block : blocks)
            text += std::visit(*this, block) + '\n';
        return text;
    }

    std::string operator()(const Heading& heading) const { return "### " + markdownText(heading.text) + '\n'; }
    std::string operator()(const Paragraph& paragraph) const { return of(paragraph.words) + '\n'; }

    std::string operator()(const Card& card) const
    {
        std::vector<std::string> lines;
        if (!card.title.empty())
            lines.push_back("> " + of({strong(card.title)}) + '\n');
        for (const Words& words : card.paragraphs)
            lines.push_back("> " + of(words) + '\n');
        return joined(lines, ">\n");
    }

    std::string operator()(const List& list) const
    {
        std::string text;
        for (std::size_t i = 0; const List::Item& item : list.items)
            text += (list.isNumbered ? std::to_string(++i) + ". " : "- ") + of(item.words) + '\n';
        return text;
    }

    std::string operator()(const Table& table) const
    {
        if (!table.hasHeader()) // Markdown has no table without one.
            return listOf(table);
        std::string text = "|", rule = "|";
        for (const Table::Column& column : table.columns) {
            text += ' ' + markdownText(column.title) + " |";
            rule += "---|";
        }
        text += '\n' + rule + '\n';
        for (const std::vector<Words>& row : table.rows) {
            for (const Words& cell : row)
                text += "| " + of(cell) + ' ';
            text += "|\n";
        }
        return text;
    }

    std::string operator()(const Figure& figure)
    {
        return picture(svgOf(figure), "") + (figure.caption.empty() ? "" : '\n' + of({quiet(figure.caption)}) + '\n');
    }

    /// The picture itself goes among the `definitions`, so that the text can be read raw.
    std::string picture(const std::string& svg, const std::string& description)
    {
        const std::string name = "picture" + std::to_string(++m_pictures);
        definitions += '[' + name + "]: data:image/svg+xml;base64,"
                       + QByteArray::fromStdString(svg).toBase64().toStdString() + '\n';
        return "![" + markdownText(description) + "][" + name + "]\n";
    }

    /// A mark of emphasis counts only if it touches the words.
    [[nodiscard]] static std::string of(const Words& words)
    {
        std::string line;
        for (const Span& span : words) {
            const std::string text = oneLine(span.text);
            const std::string_view core = trimmed(text);
            const char* mark = core.empty()                        ? ""
                               : span.style == Span::Style::Strong ? "**"
                               : span.style == Span::Style::Quiet  ? "*"
                                                                   : "";
            const bool isFirst = line.empty();
            line += (!isFirst && text.starts_with(' ') ? " " : "") + std::string(mark)
                    + (isFirst ? markdownParagraph(core) : markdownText(core)) + mark
                    + (!core.empty() && text.ends_with(' ') ? " " : "");
        }
        return line;
    }

    std::string definitions;

private:
    [[nodiscard]] static std::string listOf(const Table& table)
    {
        std::string text;
        for (const std::vector<Words>& row : table.rows) {
            std::vector<std::string> cells;
            std::ranges::transform(row, std::back_inserter(cells), of);
            std::erase(cells, "");
            text += "- " + joined(cells, " · ") + '\n';
        }
        return text;
    }

    std::size_t m_pictures = 0;
};

} // namespace

std::string markdownOf(const std::vector<Block>& blocks)
{
    MarkdownWriter write;
    const std::string text = write(blocks);
    return text + write.definitions;
}

std::string markdownOf(const Book& book)
{
    MarkdownWriter write;
    const auto leadOf = [](const std::string& lead) {
        return lead.empty() ? "" : MarkdownWriter::of({quiet(lead)}) + "\n\n";
    };
    std::string text = "# " + markdownText(book.title) + "\n\n" + leadOf(book.lead);
    text += write(book.opening);
    for (const Chapter& chapter : book.chapters) {
        text += "## " + markdownText(chapter.title) + "\n\n";
        if (chapter.face)
            text += write.picture(hearsay::svgOf(drawingOfFace(*chapter.face, Mood::Calm), faceBounds,
                                                 R"( width="96" height="96")"),
                                  chapter.title)
                    + '\n';
        text += leadOf(chapter.lead);
        text += write(chapter.blocks);
    }
    return text + write.definitions;
}

} // namespace hearsay::book
