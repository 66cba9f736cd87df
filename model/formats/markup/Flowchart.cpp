#include "core/Limits.h"
#include "core/Text.h"
#include "formats/markup/Chart.h"
#include "formats/markup/FrontMatter.h"

#include <QRegularExpression>
#include <unordered_map>

namespace hearsay::notes {
namespace {

bool isLetterOfId(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || (letter & 0x80) != 0;
}

/// Without its quotes and icons, and with Mermaid's `#quot;` as HTML has it.
std::string labelOfChart(std::string_view written)
{
    for (const char quote : {'"', '`'}) {
        if (written = trimmed(written); written.size() > 1 && written.front() == quote && written.back() == quote)
            written = written.substr(1, written.size() - 2);
    }
    if (written.find_first_of("#:\\") == std::string_view::npos)
        return std::string(written);
    static const QRegularExpression icon(R"(\bfa\w?:fa-[\w-]+)");
    static const QRegularExpression numbered(R"((?<!&)#(\d+);)");
    static const QRegularExpression called(R"((?<!&)#([a-zA-Z]+);)");
    return QString::fromUtf8(written)
        .remove(icon)
        .replace(numbered, "&#\\1;")
        .replace(called, "&\\1;")
        .replace("\\n", "\n")
        .trimmed()
        .toStdString();
}

class FlowchartReader {
public:
    FlowchartReader(std::string_view text, const Location& where)
        : m_rest(frontMatterOf(text, where.file).rest), m_counted(m_rest.empty() ? m_rest : text), m_where(where)
    {
        ++m_where.line;
    }

    Chart read()
    {
        readHeader();
        while (skipToStatement())
            readStatement();
        return std::move(m_chart);
    }

private:
    struct Stroke {
        std::string label;
        bool pointsBack = false;
        bool pointsOn = false;
        bool isHidden = false;
    };

    std::size_t line()
    {
        const std::size_t passed = m_counted.size() - m_rest.size();
        m_where.line += static_cast<std::size_t>(std::ranges::count(m_counted.substr(0, passed), '\n'));
        m_counted.remove_prefix(passed);
        return m_where.line;
    }

    [[noreturn]] void fail(const std::string& cause) { throw InputError({m_where.file, line()}, cause); }

    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeAny(std::string_view letters) { return take(m_rest.find_first_not_of(letters)); }
    std::string_view takeUpTo(std::string_view letters) { return take(m_rest.find_first_of(letters)); }
    bool skip(std::string_view text) { return m_rest.starts_with(text) && !take(text.size()).empty(); }
    [[nodiscard]] char at(std::size_t place) const { return place < m_rest.size() ? m_rest[place] : '\n'; }

    bool endsStatement()
    {
        takeAny(" \t\r");
        return at(0) == '\n' || at(0) == ';' || m_rest.starts_with("%%");
    }

    bool skipToStatement()
    {
        for (takeAny(" \t\r\n;"); m_rest.starts_with("%%"); takeAny(" \t\r\n;")) {
            if (m_rest.starts_with("%%{")) // Settings, which may take several lines.
                take(m_rest.find("}%%"));
            takeUpTo("\n");
        }
        return !m_rest.empty();
    }

    [[nodiscard]] std::string_view nextId() const
    {
        std::size_t end = 0;
        while (isLetterOfId(at(end))
               || (end > 0 && (at(end) == '-' || at(end) == '.' || at(end) == '\'') && isLetterOfId(at(end + 1))))
            ++end;
        return m_rest.substr(0, end);
    }

    void readHeader()
    {
        skipToStatement();
        const std::string type = lowercase(nextId());
        if (type != "graph" && !type.starts_with("flowchart"))
            fail(type.empty() ? "a Mermaid chart begins with \"flowchart\" or \"graph\""
                              : "this is a Mermaid diagram of the type " + inQuotes(nextId())
                                    + ", which is not read. Draw the cast as a \"flowchart\"");
        take(type.size());
        takeAny(" \t");
        if (nextId().size() == 2)
            take(2);
    }

    void readStatement()
    {
        const std::string_view word = nextId();
        const bool standsAlone = std::string_view(" \t\r\n;:").find(at(word.size())) != std::string_view::npos;
        constexpr std::array styling{"style", "classDef",  "class",    "linkStyle",
                                     "click", "direction", "accTitle", "accDescr"};
        if (standsAlone && word == "subgraph") {
            take(word.size());
            readFrame();
        } else if (standsAlone && word == "end" && !m_frames.empty()) {
            take(word.size());
            m_frames.erase(m_frames.begin());
        } else if (standsAlone && std::ranges::count(styling, word) > 0) {
            if (takeUpTo(word == "accDescr" ? "{\n" : ";\n"); at(0) == '{')
                takeEnclosed('{', '}');
        } else {
            readChain();
        }
    }

    void readFrame()
    {
        if (m_frames.size() == limits::nesting)
            fail("this is nested " + overLimit(limits::nesting, "levels"));
        const std::size_t frame = boxCalled(labelOfChart(takeUpTo("[;\n")));
        readShape(frame);
        m_chart.boxes[frame].isFrame = true;
        m_frames.insert(m_frames.begin(), frame);
    }

    void readChain()
    {
        for (std::vector<std::size_t> from = readBoxes(); !endsStatement();) {
            const Stroke stroke = readStroke();
            std::vector<std::size_t> to = readBoxes();
            if (m_chart.arrows.size() + from.size() * to.size() > limits::relationships)
                fail("this is " + overLimit(limits::relationships, "relationships"));
            const bool isTurned = stroke.pointsBack && !stroke.pointsOn;
            for (const std::size_t one : stroke.isHidden ? std::span<std::size_t>() : from) {
                for (const std::size_t other : to)
                    m_chart.arrows.push_back({isTurned ? other : one, isTurned ? one : other, stroke.label,
                                              stroke.pointsBack != stroke.pointsOn, false, line()});
            }
            from = std::move(to);
        }
    }

    std::size_t boxCalled(const std::string& id)
    {
        const auto [known, isNew] = m_places.try_emplace(id, m_chart.boxes.size());
        if (isNew && m_chart.boxes.size() == limits::beings)
            fail("this is " + overLimit(limits::beings, "beings"));
        if (isNew)
            m_chart.boxes.push_back({.id = id, .text = id, .line = line()});
        // It lies in the first frame that names it, or one within that.
        std::vector<std::size_t>& frames = m_chart.boxes[known->second].frames;
        if (frames.empty() || std::ranges::count(m_frames, frames.front()) > 0)
            frames = m_frames;
        return known->second;
    }

    std::vector<std::size_t> readBoxes()
    {
        std::vector<std::size_t> boxes;
        do {
            takeAny(" \t\r\n");
            if (nextId().empty())
                fail("expected the id of a node"
                     + (m_rest.empty() ? "" : ", not " + inQuotes(m_rest.substr(0, m_rest.find('\n')))));
            boxes.push_back(boxCalled(std::string(take(nextId().size()))));
            readShape(boxes.back());
            if (skip(":::"))
                take(nextId().size());
            takeAny(" \t");
        } while (skip("&"));
        return boxes;
    }

    /// Up to the letter that closes it, which may itself stand within quotes or brackets.
    std::string_view takeEnclosed(char opening, char closing)
    {
        std::size_t end = 1;
        bool isQuoted = false;
        for (int depth = 1; depth > 0; ++end) {
            if (end == m_rest.size())
                fail("nothing closes this " + inQuotes(m_rest.substr(0, 1)));
            isQuoted = isQuoted != (m_rest[end] == '"');
            depth += isQuoted ? 0 : m_rest[end] == closing ? -1 : m_rest[end] == opening ? 1 : 0;
        }
        return take(end).substr(1, end - 2);
    }

    void readShape(std::size_t box)
    {
        constexpr std::string_view openings = "[({>/\\";
        constexpr std::string_view closings = "])}]/\\";
        takeAny(" \t");
        if (m_rest.starts_with("@{")) {
            static const QRegularExpression label(R"(\blabel\s*:\s*("[^"]*"|[^,]*))");
            take(1);
            if (const auto found = label.match(QString::fromUtf8(takeEnclosed('{', '}'))); found.hasMatch())
                m_chart.boxes[box].text = labelOfChart(found.captured(1).toStdString());
        } else if (const std::size_t shape = openings.substr(0, 4).find(at(0)); shape != std::string_view::npos) {
            std::string_view text = takeEnclosed(shape == 3 ? '[' : at(0), closings[shape]);
            while (text.size() > 1 && openings.find(text.front()) != std::string_view::npos
                   && closings.find(text.back()) != std::string_view::npos)
                text = text.substr(1, text.size() - 2);
            m_chart.boxes[box].text = labelOfChart(text);
        }
    }

    /// Such as `-->`, `<==>`, `-. fears .->` or `---|twins|`.
    Stroke readStroke()
    {
        constexpr std::string_view shafts = "-=.~";
        if (const std::size_t size = nextId().size(); size > 0 && at(size) == '@')
            take(size + 1);
        const std::string_view start = m_rest;
        Stroke stroke{.pointsBack = skip("<") || skip("o") || skip("x")};
        const std::string_view shaft = takeAny(shafts);
        if (shaft.size() < 2)
            fail("expected a link such as \"-->\", not " + inQuotes(start.substr(0, start.find('\n')))
                 + ". Put a name with spaces in brackets, as in a[Ann Weir]");
        const auto takeHead = [&] { return skip(">") || (!isLetterOfId(at(1)) && (skip("o") || skip("x"))); };
        stroke.isHidden = shaft[0] == '~';
        stroke.pointsOn = takeHead();
        if (shaft.size() == 2 && !stroke.pointsOn && !stroke.isHidden && at(0) != '|') {
            takeAny(" \t");
            const std::size_t end = m_rest.find(shaft == "-." ? ".-" : shaft, at(0) == '"' ? m_rest.find('"', 1) : 0);
            if (end == std::string_view::npos
                || (at(0) != '"' && m_rest.substr(0, end).find('\n') != std::string_view::npos))
                fail("nothing ends this link");
            stroke.label = labelOfChart(take(end));
            takeAny(shafts);
            stroke.pointsOn = takeHead();
        }
        if (takeAny(" \t"); at(0) == '|')
            stroke.label = labelOfChart(takeEnclosed('|', '|'));
        stroke.label = firstLetters(stroke.label, limits::lettersInName);
        return stroke;
    }

    std::string_view m_rest;
    std::string_view m_counted; ///< From where lines have been counted to.
    Location m_where;
    Chart m_chart;
    std::unordered_map<std::string, std::size_t> m_places;
    std::vector<std::size_t> m_frames; ///< Those that are open, from the innermost.
};

} // namespace

Chart flowchartIn(std::string_view text, const Location& where)
{
    std::string lines;
    for (const std::string_view line : linesOf(text))
        lines.append(line) += '\n';
    return FlowchartReader(lines, where).read();
}

} // namespace hearsay::notes
