#include "core/Limits.h"
#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Headings.h"
#include "formats/files/Encoding.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/graphs/Memberships.h"
#include "formats/json/JsonField.h"

namespace hearsay {
namespace {

/// Streams the "data" of each element, whether they stand in "nodes" and "edges" or in one list. It goes through
/// them twice, since an edge may come before its ends, and "directed" after both.
class CytoscapeReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit CytoscapeReader(const Import& import) : m_import(import), m_network(import)
    {
        m_network.weighsOneUnlessSaid = true;
    }

    Scenario read(std::string_view text)
    {
        nlohmann::json::sax_parse(m_text = text, this);
        m_memberships.applyTo(m_network.people);
        m_readsEdges = true;
        nlohmann::json::sax_parse(text, this);
        return m_network.finish();
    }

    bool null() override { return true; }
    bool boolean(bool flag) override { return value(flag ? "true" : "false"); }
    bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
    bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
    bool number_float(number_float_t, const string_t& text) override { return value(text); }
    bool string(string_t& text) override { return value(text); }
    bool binary(binary_t&) override { return true; }
    bool start_array(std::size_t) override { return enter(std::string(inList)); }
    bool end_array() override { return leave(); }
    bool end_object() override { return leave(); }

    bool start_object(std::size_t) override
    {
        if (m_dataDepth == 0 && isAtData()) {
            m_dataDepth = m_path.size() + 1;
            m_data.clear();
        }
        return enter({});
    }

    bool key(string_t& name) override
    {
        m_path.back() = name;
        return true;
    }

    bool parse_error(std::size_t byte, const std::string&, const nlohmann::json::exception& error) override
    {
        failParsing(m_text, {m_import.file()}, byte, error.what());
    }

private:
    static constexpr std::string_view inList = "[]";

    [[nodiscard]] bool isAtData() const
    {
        const auto holdsElements = [](std::string_view key) {
            return key == "elements" || key == "nodes" || key == "edges";
        };
        return m_path.size() >= 2 && m_path.back() == "data" && m_path.end()[-2] == inList
               && std::all_of(m_path.begin(), m_path.end() - 2, holdsElements);
    }

    bool enter(std::string key)
    {
        m_path.push_back(std::move(key));
        return true;
    }

    bool leave()
    {
        if (m_path.size() == m_dataDepth) {
            m_dataDepth = 0;
            finishElement();
        }
        m_path.pop_back();
        return true;
    }

    bool value(std::string_view text)
    {
        if (m_path.size() == 1 && m_path.front() == "directed")
            m_isDirected = text == "true";
        if (m_dataDepth == 0)
            return true;
        const std::string& name = m_path[m_dataDepth - 1];
        const bool isPlain =
            m_path.size() == m_dataDepth || (m_path.size() == m_dataDepth + 1 && m_path.back() == inList);
        std::string& kept = m_data[isPlain ? name : name + "…"];
        kept.append(kept.empty() ? "" : "; ").append(text);
        if (m_data.size() > limits::columns)
            throw InputError({m_import.file()}, "this is " + overLimit(limits::columns, "columns or attributes"));
        return true;
    }

    std::string take(const std::string& name)
    {
        auto entry = m_data.extract(name);
        return entry ? std::move(entry.mapped()) : "";
    }

    Attributes rest(Columns& columns) const
    {
        Attributes attributes;
        for (const auto& [name, text] : m_data) {
            if (name != "SUID" && name != "selected" && !name.starts_with("shared_")) // Cytoscape's own records.
                attributes.set(name.ends_with("…") ? columns.called(name, ColumnRole::Nothing) : columns.called(name),
                               text);
        }
        return attributes;
    }

    void finishElement()
    {
        const std::string_view list = m_path.size() > 3 ? m_path.end()[-4] : std::string_view();
        const bool isEdge =
            list == "edges" || (list != "nodes" && m_data.contains("source") && m_data.contains("target"));
        if (isEdge != m_readsEdges)
            return;
        std::size_t& index = isEdge ? m_edges : m_nodes;
        try {
            isEdge ? addEdge() : addNode();
        } catch (const InputError& error) {
            throw InputError(
                {.file = m_import.file(), .field = (isEdge ? "edges[" : "nodes[") + std::to_string(index) + ']'},
                error.errors().front().cause);
        }
        ++index;
    }

    void addNode()
    {
        const std::string id = take("id");
        const std::string holder = take("parent"); // A compound node, and no mother or father.
        if (const auto same = m_data.find("value"); same != m_data.end() && same->second == id)
            m_data.erase(same); // networkx repeats the id.
        if (!m_data.contains("name") && m_data.contains("shared_name"))
            m_data["name"] = take("shared_name");
        const std::uint32_t person = m_network.people.declare(id, rest(m_network.people.columns).cells(), 0);
        if (!holder.empty())
            m_memberships.add(person, holder);
    }

    /// "interaction" is the kind, unless it is only Cytoscape's default or something else gives one.
    void nameKind()
    {
        const std::string interaction = take("interaction");
        const std::string key = take("key");
        const std::string name = take("name"); // Cytoscape's own reads "Ann (interacts with) Bram".
        for (const std::string& kind :
             {interaction, numberIn(key) ? "" : key, name.find('(') == std::string::npos ? name : ""}) {
            if (!kind.empty() && kind != "interacts with" && kind != "pp" && kind != "-") {
                m_data["label"] = kind;
                return;
            }
            if (m_data.contains("label"))
                return;
        }
    }

    void addEdge()
    {
        const std::string source = take("source");
        const std::string target = take("target");
        if (source.empty() || target.empty())
            throw InputError({}, source.empty() ? "this edge has no source" : "this edge has no target");
        m_data.erase("id");
        nameKind();
        const std::optional<bool> isDirected = yesOrNo(take("directed"));
        const EdgeWay way = isDirected.value_or(m_isDirected) ? EdgeWay::Forward
                            : isDirected                      ? EdgeWay::Both
                                                              : EdgeWay::Unsaid;
        const std::uint32_t from = m_network.people.mention(source, 0);
        m_network.addTie(from, m_network.people.mention(target, 0), way, rest(m_network.columns).cells(), 0);
    }

    const Import& m_import;
    NetworkBuilder m_network;
    Memberships m_memberships;
    std::string_view m_text;
    std::vector<std::string> m_path; ///< The key that is open at each level.
    std::size_t m_dataDepth = 0;     ///< 0 outside an element's data.
    std::map<std::string, std::string> m_data;
    bool m_readsEdges = false;
    bool m_isDirected = true; ///< As every edge is in Cytoscape itself.
    std::size_t m_nodes = 0;
    std::size_t m_edges = 0;
};

} // namespace

Scenario parseCytoscape(std::string_view bytes, const Import& import)
{
    const std::string text = decodeText(bytes, import.file());
    checkJsonDepth(text, {import.file()});
    return CytoscapeReader(import).read(text);
}

} // namespace hearsay
