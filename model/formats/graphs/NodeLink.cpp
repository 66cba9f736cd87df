#include "core/Limits.h"
#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Headings.h"
#include "formats/files/Files.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/json/JsonField.h"

namespace hearsay {
namespace {

/// A link's end was a number that is nobody's id, so all such numbers must be positions.
struct NotById {};

/// Streams `{"nodes": [...], "links": [...]}`. Links are read only once the nodes and "directed" have been, on a
/// second pass if need be.
class NodeLinkReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    NodeLinkReader(std::string_view text, const Import& import, bool isByPosition)
        : m_text(text), m_import(import), m_network(import), m_isByPosition(isByPosition)
    {
    }

    Scenario read()
    {
        nlohmann::json::sax_parse(m_text, this);
        m_hasNodes = m_isSecondPass = true;
        m_awaitsDirection = false;
        if (m_skippedLinks)
            nlohmann::json::sax_parse(m_text, this);
        if (m_network.people.size() == 0)
            throw InputError({m_import.file()}, "expected \"nodes\" and \"links\", as d3 and networkx write them");
        if (m_isByPosition || m_usedPositions)
            m_import.note("took the numbers in its links for positions among the nodes");
        if (!m_otherKeys.empty())
            m_import.note("left out " + listed(m_otherKeys));
        return m_network.finish();
    }

    bool null() override { return value({}, false); }
    bool boolean(bool flag) override { return value(flag ? "true" : "false", false); }
    bool number_integer(number_integer_t number) override { return value(std::to_string(number), false); }
    bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number), true); }
    bool number_float(number_float_t, const string_t& text) override { return value(text, false); }
    bool string(string_t& text) override { return value(text, false); }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override
    {
        if (m_depth == 1)
            beginSection(name);
        else if (m_depth == 3 || (m_depth == 2 && m_section == Section::Options))
            m_key = name;
        else if (m_depth == 4)
            m_innerKey = name;
        return true;
    }

    bool parse_error(std::size_t byte, const std::string&, const nlohmann::json::exception& error) override
    {
        failParsing(m_text, {m_import.file()}, byte, error.what());
    }

private:
    enum class Section : std::uint8_t { Other, Directed, Options, Nodes, Links };

    struct End {
        std::string text;
        bool isWhole = false;
    };

    void beginSection(const std::string& name)
    {
        const bool isRepeat = name == "edges_repeat_links" || (name == "edges" && m_edgesRepeatLinks);
        const bool isLinks = !isRepeat && (name == "links" || name == "edges");
        m_hasNodes = m_hasNodes || m_section == Section::Nodes;
        m_awaitsDirection = m_awaitsDirection && name != "directed" && name != "options";
        const bool readsLinks = m_isSecondPass || (m_hasNodes && !m_awaitsDirection && !m_skippedLinks);
        m_skippedLinks = m_skippedLinks || (isLinks && !readsLinks);
        m_section = isLinks && readsLinks                ? Section::Links
                    : name == "nodes" && !m_isSecondPass ? Section::Nodes
                    : name == "options"                  ? Section::Options
                    : name == "directed"                 ? Section::Directed
                                                         : Section::Other;
        m_sectionName = name;
        m_index = 0;
        if (m_section == Section::Other && !isLinks && !isRepeat && !m_isSecondPass && name != "multigraph"
            && name != "graph" && m_otherKeys.size() < 10)
            m_otherKeys.push_back(inQuotes(name));
    }

    bool enter()
    {
        if (++m_depth == 3) {
            m_attributes = {};
            m_ends = {};
            m_id.clear();
            m_key.clear();
            m_position = 0;
        } else if (m_depth == 4) {
            m_innerKey.clear();
        }
        return true;
    }

    bool leave()
    {
        if (m_depth-- == 3)
            finishEntry();
        return true;
    }

    bool value(std::string_view text, bool isWhole)
    {
        if (m_section == Section::Directed && m_depth == 1)
            m_way = text == "true" ? EdgeWay::Forward : EdgeWay::Both;
        if (m_section == Section::Options && m_depth == 2 && m_key == "type") // As graphology writes it.
            m_way = text == "undirected" ? EdgeWay::Both : EdgeWay::Forward;
        if (m_section != Section::Nodes && m_section != Section::Links)
            return true;
        if (m_depth == 2) { // A bare name.
            enter();
            m_id = text;
            return leave();
        }
        const bool isWrapped = m_depth == 4 && (m_key == "attributes" || m_key == "data");
        const bool isEndItself =
            m_depth == 4 && m_section == Section::Links && (m_innerKey == "id" || m_innerKey == "index");
        if (m_depth == 3 || isWrapped || isEndItself)
            take(isWrapped ? m_innerKey : m_key, text, isWhole);
        else if (m_section == Section::Nodes && m_depth == 4 && m_innerKey.empty() && mayList(m_key))
            addToList(columns().called(m_key), text);
        else if (m_depth > 3) // A list or an object, which can be nothing but left out.
            columns().sample({columns().called(m_key + "…", ColumnRole::Nothing), text});
        return true;
    }

    Columns& columns() { return m_section == Section::Nodes ? m_network.people.columns : m_network.columns; }

    bool mayList(const std::string& key)
    {
        const auto [known, isNew] = m_mayList.try_emplace(key);
        if (isNew)
            known->second = personRoleOf(key) == ColumnRole::Groups || personRoleOf(key) == ColumnRole::Relation;
        return known->second;
    }

    void addToList(std::size_t column, std::string_view text)
    {
        m_attributes.append(column, m_attributes[column].empty() ? "" : ";");
        m_attributes.append(column, text);
    }

    void take(const std::string& key, std::string_view text, bool isWhole)
    {
        if (m_section == Section::Links && key.empty()) { // [source, target, weight]
            if (m_position < 2)
                m_ends[m_position] = {std::string(text), isWhole};
            else
                m_attributes.set(columns().called(m_position == 2 ? "label" : "…"), text);
            ++m_position;
            return;
        }
        const std::size_t column = columns().called(key);
        const ColumnRole role = columns()[column].role;
        if (role == ColumnRole::Id)
            m_id = text;
        else if (End& end = m_ends[role == ColumnRole::Target ? 1 : 0];
                 (role == ColumnRole::Source || role == ColumnRole::Target) && (end.text.empty() || m_innerKey == "id"))
            end = {std::string(text), isWhole};
        if (key != "key")
            m_attributes.set(column, text);
        else if (m_section == Section::Links && m_isMultigraph
                 && text.find_first_of("0123456789") == std::string_view::npos)
            m_attributes.set(columns().called("multigraph key"), text); // networkx tells parallel edges apart by it.
    }

    void finishEntry()
    {
        try {
            if (m_section == Section::Nodes)
                finishNode();
            else if (m_section == Section::Links)
                m_network.addTie(personAt(m_ends[0], "source"), personAt(m_ends[1], "target"), m_way,
                                 m_attributes.cells(), 0);
        } catch (const InputError& error) {
            throw InputError({.file = m_import.file(), .field = m_sectionName + '[' + std::to_string(m_index) + ']'},
                             error.errors().front().cause);
        }
        ++m_index;
    }

    void finishNode()
    {
        PeopleBuilder& people = m_network.people;
        const std::span<const Cell> cells = m_attributes.cells();
        const auto name = std::ranges::find(cells, ColumnRole::Name,
                                            [&](const Cell& cell) { return people.columns[cell.column].role; });
        const std::string_view called = name != cells.end() ? trimmed(name->text) : "";
        m_hasNumberedIds = m_hasNumberedIds || numberIn(m_id);
        m_nodes.push_back(!m_id.empty()
                              ? people.declare(m_id, cells, 0)
                              : people.declareNamed(called.empty() ? std::to_string(m_index) : called, cells, 0));
        if (!called.empty())
            m_byName.try_emplace(std::string(called), m_nodes.back());
    }

    std::uint32_t personAt(const End& end, const char* side)
    {
        if (end.text.empty())
            throw InputError({}, std::string("this link has no ") + inQuotes(side));
        PeopleBuilder& people = m_network.people;
        if (end.isWhole && !m_nodes.empty() && (m_isByPosition || !m_hasNumberedIds)) {
            const double position = *numberIn(end.text);
            if (position >= static_cast<double>(m_nodes.size()))
                throw InputError({}, "no node has the id or the position " + end.text);
            m_usedPositions = true;
            return m_nodes[static_cast<std::size_t>(position)];
        }
        const std::size_t known = people.size();
        if (const auto named = m_byName.empty() || people.knows(end.text) ? m_byName.end() : m_byName.find(end.text);
            named != m_byName.end())
            return named->second;
        const std::uint32_t person = people.mention(end.text, 0);
        if (person == known && end.isWhole && *numberIn(end.text) < static_cast<double>(m_nodes.size()))
            throw NotById();
        return person;
    }

    std::string_view m_text;
    const Import& m_import;
    NetworkBuilder m_network;
    bool m_isByPosition;
    bool m_usedPositions = false;
    EdgeWay m_way = EdgeWay::Unsaid;
    bool m_isMultigraph =
        m_text.substr(0, 1000).find("\"multigraph\"") != std::string_view::npos
        || m_text.substr(m_text.size() - std::min<std::size_t>(m_text.size(), 1 << 16)).find("\"multigraph\"")
               != std::string_view::npos;
    bool m_awaitsDirection =
        m_text.find("\"directed\"") != std::string_view::npos || m_text.find("\"options\"") != std::string_view::npos;
    /// As Hearsay writes it, for programs that know only one of the two names.
    /// Release 0.3.0 wrote each tie under both keys.
    bool m_edgesRepeatLinks = m_text.substr(0, 1000).find("\"edges_repeat_links\"") != std::string_view::npos
                              && m_text.find("\"links\"") != std::string_view::npos;
    bool m_isSecondPass = false;
    bool m_hasNodes = false;
    bool m_hasNumberedIds = false;
    bool m_skippedLinks = false;
    Section m_section = Section::Other;
    std::string m_sectionName;
    std::size_t m_depth = 0;
    std::size_t m_index = 0;
    std::size_t m_position = 0;
    std::string m_key;
    std::string m_innerKey;
    std::string m_id;
    std::array<End, 2> m_ends;
    Attributes m_attributes;
    std::vector<std::uint32_t> m_nodes;
    std::unordered_map<std::string, std::uint32_t> m_byName;
    std::map<std::string, bool> m_mayList; ///< By key.
    std::vector<std::string> m_otherKeys;
};

} // namespace

Scenario parseNodeLink(std::string_view bytes, const Import& import)
{
    const std::string text = decodeText(bytes, import.file());
    checkJsonDepth(text, {import.file()});
    try {
        return NodeLinkReader(text, import, false).read();
    } catch (const NotById&) {
        import.reading.kinds.clear();
        return NodeLinkReader(text, import, true).read();
    }
}

} // namespace hearsay
