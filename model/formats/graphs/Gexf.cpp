#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Labels.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/graphs/Memberships.h"
#include "formats/syntax/Xml.h"

namespace hearsay {
namespace {

class GexfReader final : public XmlReader {
public:
    explicit GexfReader(const Import& import) : XmlReader(import.file()), m_import(import), m_network(import)
    {
        m_network.weighsOneUnlessSaid = true;
    }

    Scenario finish()
    {
        m_memberships.applyTo(m_network.people);
        m_times.report(m_import);
        return m_network.finish();
    }

private:
    /// The attributes that are declared for nodes, or for edges.
    struct Class {
        Columns& columns;
        std::map<std::string, std::string, std::less<>> titles; ///< By id.
        Attributes defaults;

        std::size_t columnOf(std::string_view id)
        {
            const auto title = titles.find(id);
            return columns.called(title == titles.end() ? id : title->second);
        }
    };

    struct Node {
        std::string id;
        std::size_t line = 0;
        Attributes attributes;
    };

    void open(std::string_view element) override
    {
        if (element == "edge") {
            openEdge();
        } else if (element == "attvalue") {
            const std::string_view id = attribute("for").empty() ? required("id") : attribute("for"); // "id" is 1.0's.
            if (parent(2) == "edge")
                m_edge.set(m_ofEdges.columnOf(id), attribute("value"));
            else if (!m_nodes.empty())
                m_nodes.back().attributes.set(m_ofNodes.columnOf(id), attribute("value"));
        } else if (element == "node") {
            openNode();
        } else if (element == "parent" && !m_nodes.empty()) {
            m_memberships.add(m_network.people.mention(m_nodes.back().id, line()), required("for"));
        } else if (element == "attributes") {
            m_class = attribute("class") == "edge" ? &m_ofEdges : &m_ofNodes;
        } else if (element == "attribute") {
            m_attribute = required("id");
            m_class->titles[m_attribute] = attribute("title").empty() ? m_attribute : attribute("title");
        } else if (element == "graph") {
            m_usualWay = edgeWayCalled(attribute("defaultedgetype")).value_or(EdgeWay::Unsaid);
        }
        if (element == "spell" || element == "slice" || !attribute("start").empty() || !attribute("timestamp").empty())
            m_times.add(line(),
                        [] { return "left out the times: all that ever holds is taken to hold from the start"; });
    }

    void openNode()
    {
        Node node{std::string(required("id")), line(), m_ofNodes.defaults};
        const std::uint32_t person = m_network.people.mention(node.id, node.line);
        if (const std::string label = simplified(attribute("label")); !label.empty())
            node.attributes.set(m_ofNodes.columns.called("label"), label);
        if (!attribute("pid").empty() || !m_nodes.empty())
            m_memberships.add(person, m_nodes.empty() ? attribute("pid") : m_nodes.back().id);
        m_nodes.push_back(std::move(node));
    }

    void openEdge()
    {
        m_line = line();
        m_ends = {m_network.people.mention(required("source"), m_line),
                  m_network.people.mention(required("target"), m_line)};
        const std::optional<EdgeWay> way = edgeWayCalled(attribute("type"));
        m_way = way.value_or(m_usualWay);
        m_edge = m_ofEdges.defaults;
        if (!way && !attribute("type").empty()) // networkx puts an attribute of that name here.
            m_edge.set(m_ofEdges.columns.called("type"), attribute("type"));
        for (const std::string_view name : {"weight", "kind", "label"}) {
            if (const std::string_view value = attribute(name); !value.empty())
                m_edge.set(m_ofEdges.columns.called(name), value);
        }
    }

    void close(std::string_view element, std::string_view text) override
    {
        if (element == "edge") {
            m_network.addTie(m_ends.first, m_ends.second, m_way, m_edge.cells(), m_line);
        } else if (element == "node") {
            m_network.people.declare(m_nodes.back().id, m_nodes.back().attributes.cells(), m_nodes.back().line);
            m_nodes.pop_back();
        } else if (element == "default" && parent() == "attribute") {
            m_class->defaults.set(m_class->columnOf(m_attribute), text);
        }
    }

    const Import& m_import;
    NetworkBuilder m_network;
    Class m_ofNodes{m_network.people.columns};
    Class m_ofEdges{m_network.columns};
    Class* m_class = &m_ofNodes;
    std::string m_attribute;
    EdgeWay m_usualWay = EdgeWay::Unsaid;
    std::vector<Node> m_nodes; ///< Outermost first.
    Memberships m_memberships;
    Attributes m_edge;
    std::pair<std::uint32_t, std::uint32_t> m_ends;
    EdgeWay m_way = EdgeWay::Unsaid;
    std::size_t m_line = 0;
    Tally m_times;
};

} // namespace

Scenario parseGexf(std::string_view bytes, const Import& import)
{
    GexfReader reader(import);
    reader.read(bytes, "gexf");
    return reader.finish();
}

} // namespace hearsay
