#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Labels.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/syntax/Xml.h"

#include <utility>

namespace hearsay {
namespace {

class GraphMlReader final : public XmlReader {
public:
    explicit GraphMlReader(const Import& import) : XmlReader(import.file()), m_import(import), m_network(import) {}

    Scenario finish()
    {
        m_hyperedges.report(m_import);
        return m_network.finish();
    }

private:
    struct Key {
        std::string name;
        std::string scope;
        bool isDrawing = false;
    };

    struct Node {
        std::uint32_t person = 0;
        std::size_t line = 0;
        Attributes attributes;
        std::string id;
        std::string drawnLabel; ///< As yEd shows it.
    };

    Columns& columnsOf(bool isNode) { return isNode ? m_network.people.columns : m_network.columns; }

    void open(std::string_view element) override
    {
        if (element == "data") {
            const std::string_view id = required("key");
            const auto known = m_keys.find(id);
            m_key = known != m_keys.end() ? &known->second
                                          : &(m_keys[std::string(id)] = {std::string(id)}); // Gephi leaves some out.
        } else if (element == "edge" && parent() == "graph") {
            m_line = line();
            m_ends = {m_network.people.mention(required("source"), m_line),
                      m_network.people.mention(required("target"), m_line)};
            const std::string_view said = attribute("directed");
            m_isDirected = said.empty() ? m_graphsDirected.back() : said == "true" || said == "1";
            m_edge = m_edgeDefaults;
            m_isInEdge = true;
        } else if (element == "node" && parent() == "graph") {
            m_nodes.push_back({m_network.people.mention(required("id"), line()), line(), m_nodeDefaults,
                               std::string(attribute("id"))});
        } else if (element == "graph") {
            m_graphsDirected.push_back(attribute("edgedefault") != "undirected");
            if (parent() == "node" && !m_nodes.empty())
                m_network.people.markAsGroup(m_nodes.back().person);
        } else if (element == "key") {
            const std::string id(required("id"));
            const std::string_view name = attribute("attr.name");
            m_key = &(m_keys[id] = {name.empty() ? id : std::string(name), std::string(attribute("for")),
                                    !attribute("yfiles.type").empty()});
        } else if (element == "hyperedge") {
            m_hyperedges.add(line(), [] { return "left out a hyperedge, which joins more than two"; });
        } else if (element == "Label" && !attribute("Text").empty()) {
            takeDrawnLabel(attribute("Text"));
        } else if (parent() == "NodeLabel" || parent() == "EdgeLabel") {
            takeDrawnLabel(textAbove());
        }
    }

    void close(std::string_view element, std::string_view text) override
    {
        if (element == "data" && !m_key->isDrawing && !trimmed(text).empty()) {
            if (parent() == "edge" && m_isInEdge)
                m_edge.set(m_network.columns.called(m_key->name), text);
            else if (parent() == "node" && !m_nodes.empty())
                describeNode(text);
        } else if (element == "edge" && std::exchange(m_isInEdge, false)) {
            m_network.addTie(m_ends.first, m_ends.second, m_isDirected ? EdgeWay::Forward : EdgeWay::Both,
                             m_edge.cells(), m_line);
        } else if (element == "node" && parent() == "graph") {
            closeNode();
        } else if (element == "graph") {
            m_graphsDirected.pop_back();
        } else if (element == "default" && parent() == "key" && !m_key->isDrawing) {
            for (const bool isNode : {true, false}) {
                if (m_key->scope.empty() || m_key->scope == "all" || m_key->scope == (isNode ? "node" : "edge"))
                    (isNode ? m_nodeDefaults : m_edgeDefaults).set(columnsOf(isNode).called(m_key->name), text);
            }
        } else if (element == "NodeLabel" || element == "EdgeLabel" || element == "Label.Text") {
            takeDrawnLabel(text);
        }
    }

    void describeNode(std::string_view text)
    {
        const std::size_t column = m_network.people.columns.called(m_key->name);
        const bool keepsLines = m_network.people.columns[column].role == ColumnRole::Notes;
        m_nodes.back().attributes.set(column, keepsLines ? std::string(text) : simplified(text));
    }

    /// The first that has any text: a group has a second, for when it is closed.
    void takeDrawnLabel(std::string_view text)
    {
        if (trimmed(text).empty())
            return;
        if (m_isInEdge && m_edge[m_network.columns.called("label")].empty())
            m_edge.set(m_network.columns.called("label"), simplified(text));
        else if (!m_isInEdge && !m_nodes.empty() && m_nodes.back().drawnLabel.empty())
            m_nodes.back().drawnLabel = simplified(text);
    }

    void closeNode()
    {
        Columns& columns = m_network.people.columns;
        Node node = std::move(m_nodes.back());
        m_nodes.pop_back();
        if (!node.drawnLabel.empty())
            node.attributes.set(columns.called("label"), node.drawnLabel);
        if (!m_nodes.empty())
            node.attributes.set(columns.called("group"),
                                m_nodes.back().drawnLabel.empty() ? m_nodes.back().id : m_nodes.back().drawnLabel);
        m_network.people.declare(node.id, node.attributes.cells(), node.line);
    }

    const Import& m_import;
    NetworkBuilder m_network;
    std::map<std::string, Key, std::less<>> m_keys;
    const Key* m_key = nullptr;
    Attributes m_nodeDefaults;
    Attributes m_edgeDefaults;
    std::vector<bool> m_graphsDirected;
    std::vector<Node> m_nodes; ///< Outermost first.
    bool m_isInEdge = false;
    Attributes m_edge;
    std::pair<std::uint32_t, std::uint32_t> m_ends;
    bool m_isDirected = false;
    std::size_t m_line = 0;
    Tally m_hyperedges;
};

} // namespace

Scenario parseGraphMl(std::string_view bytes, const Import& import)
{
    GraphMlReader reader(import);
    reader.read(bytes, "graphml");
    return reader.finish();
}

} // namespace hearsay
