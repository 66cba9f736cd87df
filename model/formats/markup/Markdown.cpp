#include "formats/markup/Markdown.h"

#include "core/Text.h"
#include "formats/graphs/Markup.h"

#include <QUrl>
#include <md4c.h>

namespace hearsay::notes {
namespace {

/// The parser wants three dashes under each heading of a table, where Obsidian takes one.
std::string withLongRule(std::string_view line)
{
    const bool isRule =
        line.find('|') != std::string_view::npos && line.find_first_not_of("> |:-") == std::string_view::npos;
    std::string longer;
    for (const char letter : line)
        longer.append(isRule && letter == '-' ? 3 : 1, letter);
    return longer;
}

/// Takes out what Obsidian adds to Markdown: comments, wiki links, charts, and the fences of admonitions.
class Extensions {
public:
    Extensions(Links& links, std::vector<FencedChart>& charts) : m_links(links), m_charts(charts) {}

    std::string strip(std::string_view text)
    {
        std::string plain;
        std::size_t number = 0;
        for (const std::string_view line : linesOf(text)) {
            if (!m_commentEnd.empty() || !isFenced(line, ++number))
                plain += gapBeforeTable(line) + m_links.marked(withoutComments(withLongRule(line)));
            plain += '\n';
        }
        return plain;
    }

private:
    /// People begin a table right under a line of text, of which it would else be more.
    std::string gapBeforeTable(std::string_view line)
    {
        const std::string_view margin = line.substr(0, line.find_first_not_of("> "));
        const bool wasInTable = std::exchange(m_isInTable, line.substr(margin.size()).starts_with('|'));

        return m_isInTable && !wasInTable ? std::string(margin) + '\n' : "";
    }

    bool isFenced(std::string_view line, std::size_t number)
    {
        line = trimmed(line.substr(std::min(line.find_first_not_of("> \t"), line.size())));
        const bool isFence = line.starts_with("```") || line.starts_with("~~~");
        const std::string_view fence = isFence ? line.substr(0, line.find_first_not_of(line[0])) : "";
        const std::string language = isFence ? lowercase(trimmed(line.substr(fence.size()))) : "";
        if (!m_fence.empty()) {
            if (language.empty() && fence.starts_with(m_fence))
                m_fence = {};
            else if (m_isChart)
                m_charts.back().text.append(line) += '\n';
            return true;
        }
        if (!isFence || language.find('`') != std::string::npos)
            return false;
        if (language.starts_with("ad-")) {
            ++m_admonitions;
        } else if (language.empty() && m_admonitions > 0) {
            --m_admonitions;
        } else {
            m_fence = fence;
            m_isChart = language.starts_with("mermaid");
            if (m_isChart)
                m_charts.push_back({"", number});
        }
        return true;
    }

    std::string withoutComments(std::string_view line)
    {
        std::string kept;
        for (std::size_t at = 0; at < line.size();) {
            const std::string_view rest = line.substr(at);
            if (!m_commentEnd.empty())
                at += rest.starts_with(m_commentEnd) ? std::exchange(m_commentEnd, {}).size() : 1;
            else if (rest.starts_with("%%") || (rest.starts_with("<!--") && !kept.ends_with('\\')))
                at += (m_commentEnd = rest[0] == '%' ? "%%" : "-->").size();
            else
                kept += line[at++];
        }
        return kept;
    }

    Links& m_links;
    std::vector<FencedChart>& m_charts;
    std::string_view m_fence;
    std::string_view m_commentEnd;
    std::size_t m_admonitions = 0;
    bool m_isChart = false;
    bool m_isInTable = false;
};

class LineGatherer {
public:
    LineGatherer(Links& links, std::vector<MarkdownLine>& lines) : m_links(links), m_lines(lines) {}

    void enter(MD_BLOCKTYPE type, const void* detail)
    {
        if (type == MD_BLOCK_TD || type == MD_BLOCK_TH) {
            m_line.text += trimmed(m_line.text).empty() || trimmed(m_line.text).ends_with(':') ? " " : ": ";
            return;
        }
        const bool opensBullet = type == MD_BLOCK_LI || (m_line.form == Form::Bullet && m_line.text.empty());
        m_lists += type == MD_BLOCK_UL || type == MD_BLOCK_OL ? 1 : 0;
        m_hidden += type == MD_BLOCK_THEAD ? 1 : 0;
        begin(type == MD_BLOCK_H    ? Form::Heading
              : type == MD_BLOCK_TR ? Form::Row
              : opensBullet         ? Form::Bullet
                                    : Form::Opening);
        if (type == MD_BLOCK_H)
            m_line.level = static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level;
    }

    void leave(MD_BLOCKTYPE type)
    {
        if (type == MD_BLOCK_TD || type == MD_BLOCK_TH)
            return;
        m_lists -= type == MD_BLOCK_UL || type == MD_BLOCK_OL ? 1 : 0;
        m_hidden -= type == MD_BLOCK_THEAD ? 1 : 0;
        begin(Form::Opening);
    }

    void enter(MD_SPANTYPE type)
    {
        m_hidden += type == MD_SPAN_DEL ? 1 : 0;
        if (type == MD_SPAN_A || type == MD_SPAN_IMG)
            m_linkStarts.push_back(m_line.text.size());
    }

    void leave(MD_SPANTYPE type, const void* detail)
    {
        m_hidden -= type == MD_SPAN_DEL ? 1 : 0;
        if ((type != MD_SPAN_A && type != MD_SPAN_IMG) || m_linkStarts.empty())
            return;
        const std::size_t start = std::min(m_linkStarts.back(), m_line.text.size());
        m_linkStarts.pop_back();
        const bool isPicture = type == MD_SPAN_IMG;
        const MD_ATTRIBUTE& address = isPicture ? static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src
                                                : static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
        const QByteArray path = QByteArray(address.text, address.size).split('#').front();
        const std::string shown = m_links.plain(std::string_view(m_line.text).substr(start));
        if (path.contains(':') || path.isEmpty() || m_hidden > 0) // It leads to no note.
            m_line.text.resize(isPicture ? start : m_line.text.size());
        else
            m_line.text.replace(start, std::string::npos,
                                m_links.markFor({QUrl::fromPercentEncoding(path).toStdString(), shown, isPicture}));
    }

    void add(MD_TEXTTYPE type, std::string_view text)
    {
        const bool isBreak = type == MD_TEXT_HTML && lowercase(text.substr(0, 3)) == "<br";
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR || (isBreak && m_line.form != Form::Row))
            begin(Form::Sequel);
        else if (m_hidden == 0 && type != MD_TEXT_HTML && type != MD_TEXT_CODE)
            m_line.text += type == MD_TEXT_ENTITY ? withoutMarkup(std::string(text), false) : text;
        else if (isBreak)
            m_line.text += "; ";
    }

private:
    using Form = MarkdownLine::Form;

    void begin(Form form)
    {
        if (m_line.text = std::string(trimmed(m_line.text)); !m_line.text.empty())
            m_lines.push_back(std::move(m_line));
        m_line = {form, m_lists};
    }

    Links& m_links;
    std::vector<MarkdownLine>& m_lines;
    MarkdownLine m_line;
    std::size_t m_lists = 0;
    std::size_t m_hidden = 0;
    std::vector<std::size_t> m_linkStarts;
};

/// No exception may pass through the parser, which is C.
int tellGatherer(void* gatherer, const auto& tell)
try {
    tell(*static_cast<LineGatherer*>(gatherer));
    return 0;
} catch (const std::bad_alloc&) {
    return 1;
}

} // namespace

Markdown markdownOf(std::string_view text, Links& links)
{
    static constexpr MD_PARSER parser{
        .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_NOINDENTEDCODEBLOCKS
                 | MD_FLAG_NOHTMLBLOCKS,
        .enter_block =
            [](MD_BLOCKTYPE type, void* detail, void* to) {
                return tellGatherer(to, [&](LineGatherer& lines) { lines.enter(type, detail); });
            },
        .leave_block = [](MD_BLOCKTYPE type, void*,
                          void* to) { return tellGatherer(to, [&](LineGatherer& lines) { lines.leave(type); }); },
        .enter_span = [](MD_SPANTYPE type, void*,
                         void* to) { return tellGatherer(to, [&](LineGatherer& lines) { lines.enter(type); }); },
        .leave_span =
            [](MD_SPANTYPE type, void* detail, void* to) {
                return tellGatherer(to, [&](LineGatherer& lines) { lines.leave(type, detail); });
            },
        .text =
            [](MD_TEXTTYPE type, const MD_CHAR* letters, MD_SIZE size, void* to) {
                return tellGatherer(to, [&](LineGatherer& lines) { lines.add(type, {letters, size}); });
            }};
    Markdown markdown;
    const QByteArray spaced = QByteArrayView(text).toByteArray().replace("\u00a0", " ");
    const std::string plain = Extensions(links, markdown.charts).strip(spaced.toStdString());
    LineGatherer gatherer(links, markdown.lines);
    if (md_parse(plain.data(), static_cast<MD_SIZE>(plain.size()), &parser, &gatherer) != 0)
        throw std::bad_alloc();
    return markdown;
}

} // namespace hearsay::notes
