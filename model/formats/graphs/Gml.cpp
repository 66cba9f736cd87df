#include "core/Limits.h"
#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Labels.h"
#include "formats/files/Encoding.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/graphs/Markup.h"
#include "formats/graphs/Memberships.h"

#include <QString>

namespace hearsay {
namespace {

/// Goes through keys and their values, any of which may be a list of more.
class GmlCursor {
public:
    GmlCursor(std::string_view text, const std::string& file) : m_rest(text), m_file(file) {}

    /// To the end of the list that has just begun, or of the file. A list that `visit` does not enter is passed over.
    void forEach(const auto& visit)
    {
        for (const std::size_t depth = m_depth; step(depth);) {
            if (m_depth - (m_isList ? 1 : 0) == depth)
                visit(std::string_view(m_key));
        }
    }

    [[nodiscard]] bool isList() const { return m_isList; }
    [[nodiscard]] std::string text() const { return withoutMarkup(std::string(m_value), false); }
    [[nodiscard]] std::size_t line() const { return m_line; }
    [[noreturn]] void fail(const std::string& cause) const { throw InputError({m_file, m_line}, cause); }

private:
    /// False once the list at that depth has ended.
    bool step(std::size_t depth)
    {
        for (m_key = token(); m_key == "]"; m_key = token()) {
            if (m_depth == 0)
                fail("this ] closes nothing");
            if (m_depth-- == depth)
                return false;
        }
        if (m_key.empty() && m_depth > 0)
            fail("the file ends before its last ]");
        if (m_key.empty())
            return false;
        if (std::isalpha(static_cast<unsigned char>(m_key[0])) == 0 && m_key[0] != '_')
            fail("expected a key of GML, not " + inQuotes(m_key));
        m_value = token();
        if (m_value.empty() || m_value == "]")
            fail(inQuotes(m_key) + " has no value");
        m_isList = m_value == "[";
        if (m_isList && ++m_depth > limits::nesting)
            fail("this is " + overLimit(limits::nesting, "levels of nesting"));
        if (m_value.starts_with('"'))
            m_value = m_value.substr(1, m_value.size() - 2);
        return true;
    }

    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_line += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeWhile(const auto& holds)
    {
        return take(static_cast<std::size_t>(std::ranges::find_if_not(m_rest, holds) - m_rest.begin()));
    }

    /// Empty at the end.
    std::string_view token()
    {
        const auto isBlank = [](unsigned char letter) { return letter <= ' '; };
        for (takeWhile(isBlank); m_rest.starts_with('#'); takeWhile(isBlank))
            takeWhile([](char letter) { return letter != '\n' && letter != '\r'; });
        if (m_rest.starts_with('[') || m_rest.starts_with(']'))
            return take(1);
        if (!m_rest.starts_with('"'))
            return takeWhile(
                [&](char letter) { return !isBlank(letter) && letter != '[' && letter != ']' && letter != '"'; });
        const std::size_t end = m_rest.find('"', 1);
        if (end == std::string_view::npos)
            fail("this quote is never closed");
        return take(end + 1);
    }

    std::string_view m_rest;
    const std::string& m_file;
    std::size_t m_line = 1;
    std::size_t m_depth = 0;
    std::string_view m_key;
    std::string_view m_value;
    bool m_isList = false;
};

class GmlReader {
public:
    GmlReader(std::string_view text, const Import& import)
        : m_cursor(text, import.file()), m_import(import), m_network(import)
    {
        m_network.weighsOneUnlessSaid = true;
    }

    Scenario read()
    {
        std::size_t graphs = 0;
        m_cursor.forEach([&](std::string_view key) {
            if (key == "graph" && m_cursor.isList() && ++graphs == 1)
                readGraph();
        });
        if (graphs == 0)
            throw InputError({m_import.file()}, "expected \"graph [\", as GML has it");
        if (graphs > 1)
            m_import.note("left out all but the first of its " + withThousands(graphs) + " graphs");
        return m_network.finish();
    }

private:
    /// Edges are read last, since "directed" may come anywhere.
    void readGraph()
    {
        GmlCursor start = m_cursor;
        m_cursor.forEach([&](std::string_view key) {
            if (key == "node" && m_cursor.isList())
                readNode();
            else if (key == "directed")
                m_isDirected = m_cursor.text() == "1";
        });
        m_memberships.applyTo(m_network.people);
        start.forEach([&](std::string_view key) {
            if (key == "edge" && start.isList())
                readEdge(start);
        });
    }

    /// yEd may keep a label only with its drawing.
    static void takeAttribute(GmlCursor& cursor, std::string_view key, Columns& columns, Attributes& attributes)
    {
        if (!cursor.isList()) {
            const std::string text = cursor.text();
            const std::size_t column = columns.called(key);
            if (text == "_networkx_list_start")
                return;
            attributes.append(column, attributes[column].empty() ? "" : "; "); // A list is a key that repeats.
            attributes.append(column, key == "label" ? simplified(text) : text);
        } else if (key == "LabelGraphics") {
            cursor.forEach([&](std::string_view inner) {
                if (inner == "text" && attributes[columns.called("label")].empty())
                    attributes.set(columns.called("label"), simplified(cursor.text()));
            });
        } else if (key != "graphics") {
            columns.sample({columns.called(std::string(key) + "…", ColumnRole::Nothing), "…"});
        }
    }

    void readNode()
    {
        const std::size_t line = m_cursor.line();
        Attributes attributes;
        std::string id;
        std::string holder;
        m_cursor.forEach([&](std::string_view key) {
            if (key == "id" || key == "gid")
                (key == "id" ? id : holder) = m_cursor.text();
            else if (key != "isGroup")
                takeAttribute(m_cursor, key, m_network.people.columns, attributes);
        });
        const std::uint32_t person = m_network.people.declare(id, attributes.cells(), line);
        if (!holder.empty())
            m_memberships.add(person, holder);
    }

    /// Nothing if the drawing does not say.
    static std::optional<std::pair<bool, bool>> arrowheadsIn(GmlCursor& cursor)
    {
        std::optional<std::pair<bool, bool>> heads;
        cursor.forEach([&](std::string_view key) {
            if (key != "arrow" && key != "sourceArrow" && key != "targetArrow")
                return;
            const std::string shape = cursor.text();
            heads = heads.value_or(std::pair(false, false));
            if (key == "arrow")
                heads = std::pair(shape == "first" || shape == "both", shape == "last" || shape == "both");
            else
                (key == "sourceArrow" ? heads->first : heads->second) = shape != "none";
        });
        return heads;
    }

    void readEdge(GmlCursor& cursor)
    {
        const std::size_t line = cursor.line();
        Attributes attributes;
        std::string source;
        std::string target;
        EdgeWay way = m_isDirected ? EdgeWay::Forward : EdgeWay::Unsaid;
        std::optional<std::pair<bool, bool>> heads;
        cursor.forEach([&](std::string_view key) {
            if (key == "source" || key == "target")
                (key == "source" ? source : target) = cursor.text();
            else if (key == "directed")
                way = cursor.text() == "1" || lowercase(cursor.text()) == "true" ? EdgeWay::Forward : EdgeWay::Both;
            else if (key == "graphics" && cursor.isList())
                heads = arrowheadsIn(cursor);
            else if (key == "key" && !cursor.isList() && !numberIn(cursor.text())) // Of a multigraph in networkx.
                takeAttribute(cursor, "label", m_network.columns, attributes);
            else if (key != "id" && key != "key")
                takeAttribute(cursor, key, m_network.columns, attributes);
        });
        if (source.empty() || target.empty())
            throw InputError({m_import.file(), line},
                             source.empty() ? "this edge has no source" : "this edge has no target");
        if (heads)
            way = heads->first != heads->second ? EdgeWay::Forward : heads->first ? EdgeWay::Both : EdgeWay::Unsaid;
        if (heads == std::pair(true, false))
            std::swap(source, target);
        const std::uint32_t from = m_network.people.mention(source, line);
        m_network.addTie(from, m_network.people.mention(target, line), way, attributes.cells(), line);
    }

    GmlCursor m_cursor;
    const Import& m_import;
    NetworkBuilder m_network;
    Memberships m_memberships;
    bool m_isDirected = false;
};

} // namespace

Scenario parseGml(std::string_view bytes, const Import& import)
{
    std::string text;
    try {
        text = decodeText(bytes, import.file());
    } catch (const InputError&) { // GML's own encoding is Latin-1.
        text = Encoding{.name = "ISO-8859-1"}.decode(bytes, {import.file(), 1});
        import.note("took it for Latin-1, as it is not UTF-8");
    }
    return GmlReader(text, import).read();
}

} // namespace hearsay
