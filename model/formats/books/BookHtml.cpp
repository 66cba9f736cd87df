#include "art/Drawings.h"
#include "core/Text.h"
#include "formats/books/BookWriters.h"
#include "formats/pages/WebPage.h"
#include "formats/syntax/Xml.h"

namespace hearsay::book {
namespace {

class HtmlWriter {
public:
    explicit HtmlWriter(const Book& book)
    {
        for (std::size_t i = 0; i < book.chapters.size(); ++i) {
            if (!book.chapters[i].key.empty())
                m_anchors.emplace(book.chapters[i].key, anchorOf(i));
        }
    }

    static std::string anchorOf(std::size_t chapter) { return "part" + std::to_string(chapter + 1); }

    static std::string element(const std::string& tag, const std::string& html)
    {
        return html.empty() && tag != "td" && tag != "th" ? "" : '<' + tag + " dir=\"auto\">" + html + "</" + tag + '>';
    }

    /// Each is drawn once, among the `faces`.
    std::string faceOf(const Looks& looks)
    {
        const auto [entry, isNew] = m_faces.try_emplace(looks, "face" + std::to_string(m_faces.size()));
        if (isNew)
            faces += "<g id=\"" + entry->second + "\">" + drawingOfFace(looks, Mood::Calm) + "</g>\n";
        return hearsay::svgOf("<use href=\"#" + entry->second + "\"/>", faceBounds,
                              R"( class="face" aria-hidden="true")");
    }

    std::string operator()(const std::vector<Block>& blocks)
    {
        std::string html;
        for (const Block& block : blocks)
            html += std::visit(*this, block) + '\n';
        return html;
    }

    std::string operator()(const Heading& heading) const { return element("h3", markupText(heading.text)); }
    std::string operator()(const Paragraph& paragraph) const { return element("p", of(paragraph.words)); }

    std::string operator()(const Card& card) const
    {
        std::string html = element("h4", markupText(card.title));
        for (const Words& words : card.paragraphs)
            html += element("p", of(words));
        return element("aside", html);
    }

    std::string operator()(const List& list)
    {
        std::string html;
        for (const auto& [words, face] : list.items)
            html += face ? "<li class=\"somebody\">" + faceOf(*face) + element("div", of(words)) + "</li>\n"
                         : element("li", of(words)) + '\n';
        return element(list.isNumbered ? "ol" : "ul", html);
    }

    std::string operator()(const Table& table) const
    {
        float whole = 0;
        for (const Table::Column& column : table.columns)
            whole += column.share;
        std::string widths, header, body;
        for (const auto& [title, share] : table.columns) {
            widths += "<col style=\"width:" + numberText(100 * share / whole, 1) + "%\">";
            header += element("th", markupText(title));
        }
        for (const std::vector<Words>& row : table.rows) {
            body += "<tr>";
            for (const Words& cell : row)
                body += element("td", of(cell));
            body += "</tr>\n";
        }

        return "<table>" + widths + (table.hasHeader() ? "<thead><tr>" + header + "</tr></thead>" : "") + body
               + "</table>";
    }

    std::string operator()(const Figure& figure) const
    {
        return "<figure>" + svgOf(figure) + element("figcaption", markupText(figure.caption)) + "</figure>";
    }

    std::string faces;

private:
    [[nodiscard]] std::string of(const Words& words) const
    {
        std::string html;
        for (const auto& [text, style, link] : words) {
            std::string span = markupText(text);
            if (const auto anchor = m_anchors.find(link); anchor != m_anchors.end())
                span = "<a href=\"#" + anchor->second + "\">" + span + "</a>";
            html += style == Span::Style::Strong  ? "<b>" + span + "</b>"
                    : style == Span::Style::Quiet ? "<small>" + span + "</small>"
                                                  : span;
        }
        return html;
    }

    std::map<std::string, std::string> m_anchors; ///< By key.
    std::map<Looks, std::string> m_faces;
};

} // namespace

std::string htmlOf(const Book& book)
{
    HtmlWriter write(book);
    std::string body = write(book.opening);
    for (std::size_t i = 0; const Chapter& chapter : book.chapters)
        body += "<section id=\"" + HtmlWriter::anchorOf(i++) + (book.startsPage(chapter) ? "\" class=\"page" : "")
                + "\"><header>" + (chapter.face ? write.faceOf(*chapter.face) : "") + "<div>"
                + HtmlWriter::element("h2", markupText(chapter.title))
                + HtmlWriter::element("p", markupText(chapter.lead)) + "</div></header>\n" + write(chapter.blocks)
                + "</section>\n";
    return webPage(book.title, book.lead, "book.css",
                   "<svg class=\"store\"><defs>" + write.faces + "</defs></svg>\n" + body);
}

} // namespace hearsay::book
