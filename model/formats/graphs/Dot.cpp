#include "core/Limits.h"
#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Labels.h"
#include "formats/files/Files.h"
#include "formats/graphs/DotLexer.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/graphs/Markup.h"

#include <memory>
#include <set>
#include <utility>

namespace hearsay {
namespace {

/// `\n`, `\l` and `\r` break a line, and `\N` is the node's name.
std::string unescaped(std::string_view text, std::optional<std::string_view> node = std::nullopt)
{
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char next = text[i] == '\\' && i + 1 < text.size() ? text[i + 1] : '\0';
        if (next != '\\' && (next == '\0' || !node))
            plain += text[i];
        else
            plain += text[++i] == 'N' ? *node : next == 'n' || next == 'l' || next == 'r' ? " " : text.substr(i, 1);
    }
    return plain;
}

/// "Ann" of "{<port> Ann | miller}".
std::string firstFieldOf(std::string_view record)
{
    for (std::string_view field : partsOf(record, "{|}")) {
        if (const std::size_t port = field.find('>'); field.starts_with('<') && port != std::string_view::npos)
            field = trimmed(field.substr(port + 1));
        if (!field.empty())
            return std::string(field);
    }
    return {};
}

class DotParser {
public:
    DotParser(std::string_view text, const Import& import)
        : m_lexer(text, import.file()), m_import(import), m_network(import)
    {
        m_network.weighsOneUnlessSaid = true;
    }

    Scenario parse()
    {
        int graphs = 0;
        do {
            m_isStrict = m_lexer.accept("strict");
            m_isDirected = m_lexer.accept("digraph");
            if (!m_isDirected && !m_lexer.accept("graph"))
                m_lexer.failExpecting("\"graph\" or \"digraph\"");
            if (m_lexer.isId())
                m_lexer.advance();
            if (++graphs == 2)
                m_import.note("there is more than one graph, and all are merged", m_lexer.line());
            Scope root;
            parseBody(root, 1);
            addStrictEdges();
        } while (m_lexer.accept(";"), m_lexer.kind() != DotLexer::Kind::End);
        nameRecords();
        m_invisible.report(m_import);
        return m_network.finish();
    }

private:
    struct Setting {
        std::string name;
        std::string value;
        bool isHtml = false;
    };
    using Settings = std::vector<Setting>;
    using Members = std::vector<std::uint32_t>;

    /// A graph or a subgraph. Its defaults hold for what is first mentioned after them.
    struct Scope {
        Settings nodeDefaults;
        Settings edgeDefaults;
        std::string label;
        std::set<std::uint32_t> members;
    };

    /// In a strict graph, a later statement may add to an edge, so it waits until the graph ends.
    struct StrictEdge {
        std::uint32_t tail = 0;
        std::uint32_t head = 0;
        std::shared_ptr<const Settings> settings;
        std::size_t line = 0;
    };

    /// What its settings say of an edge.
    struct Drawn {
        Attributes attributes;
        EdgeWay way = EdgeWay::Both;
        bool isBackward = false;
        bool isInvisible = false;
    };

    static void overrule(Settings& settings, Setting setting)
    {
        std::erase_if(settings, [&](const Setting& earlier) { return earlier.name == setting.name; });
        settings.push_back(std::move(setting));
    }

    void parseBody(Scope& scope, std::size_t depth)
    {
        if (depth > limits::nesting)
            throw InputError({m_import.file(), m_lexer.line()},
                             "this is " + overLimit(limits::nesting, "levels of nesting"));
        m_lexer.expect("{");
        while (!m_lexer.accept("}")) {
            if (m_lexer.accept("node"))
                parseSettings(scope.nodeDefaults);
            else if (m_lexer.accept("edge"))
                parseSettings(scope.edgeDefaults);
            else if (m_lexer.accept("graph"))
                takeLabel(scope, parseSettings());
            else if (!m_lexer.accept(";"))
                parseStatement(scope, depth);
        }
    }

    void parseSettings(Settings& settings)
    {
        while (m_lexer.accept("[")) {
            while (!m_lexer.accept("]")) {
                overrule(settings, parseValue(m_lexer.takeId()));
                if (settings.size() > limits::columns)
                    throw InputError({m_import.file(), m_lexer.line()},
                                     "this is " + overLimit(limits::columns, "columns or attributes"));
                std::ignore = m_lexer.accept(",") || m_lexer.accept(";");
            }
        }
    }

    Settings parseSettings()
    {
        Settings settings;
        parseSettings(settings);
        return settings;
    }

    Setting parseValue(std::string name)
    {
        if (!m_lexer.accept("="))
            return {std::move(name), "true"};
        const bool isHtml = m_lexer.kind() == DotLexer::Kind::Html;
        return {std::move(name), m_lexer.takeId(), isHtml};
    }

    static std::string textOf(const Setting& setting, std::string_view node)
    {
        if (setting.name != "label")
            return unescaped(setting.value);
        return simplified(
            withoutMarkup(setting.isHtml ? setting.value : unescaped(setting.value, node), setting.isHtml));
    }

    static void takeLabel(Scope& scope, const Settings& settings)
    {
        if (const auto label = std::ranges::find(settings, "label", &Setting::name); label != settings.end())
            scope.label = textOf(*label, "");
    }

    void parseStatement(Scope& scope, std::size_t depth)
    {
        const std::size_t line = m_lexer.line();
        std::vector<Members> chain;
        const bool startsWithNode = m_lexer.isId();
        if (startsWithNode) {
            std::string id = m_lexer.takeId();
            if (m_lexer.is("="))
                return takeLabel(scope, {parseValue(std::move(id))});
            chain.push_back(parseNodes(std::move(id), scope, depth));
        } else {
            chain.push_back(parseSubgraph(scope, depth));
        }
        while (m_lexer.accept("->") || m_lexer.accept("--"))
            chain.push_back(m_lexer.isId() ? parseNodes(m_lexer.takeId(), scope, depth) : parseSubgraph(scope, depth));
        const Settings settings = parseSettings();
        if (chain.size() > 1)
            addEdges(chain, scope.edgeDefaults, settings, line);
        else if (startsWithNode)
            std::ranges::for_each(chain.front(), [&](std::uint32_t person) { describe(person, settings); });
    }

    /// Graphviz takes "a, b, c" wherever it takes one node.
    Members parseNodes(std::string id, Scope& scope, std::size_t depth)
    {
        for (Members nodes;; id = m_lexer.takeId()) {
            const std::size_t known = m_network.people.size();
            const std::uint32_t person = nodes.emplace_back(m_network.people.mention(unescaped(id), m_lexer.line()));
            if (person == known)
                describe(person, scope.nodeDefaults);
            if (depth > 1)
                scope.members.insert(person);
            while (m_lexer.accept(":")) // A port, or a point of the compass.
                std::ignore = m_lexer.takeId();
            if (!m_lexer.accept(","))
                return nodes;
        }
    }

    Members parseSubgraph(Scope& outer, std::size_t depth)
    {
        if (!m_lexer.is("subgraph") && !m_lexer.is("{"))
            m_lexer.failExpecting("a node, an edge or \"}\"");
        const std::string name = m_lexer.accept("subgraph") && m_lexer.isId() ? m_lexer.takeId() : "";
        Scope inner{outer.nodeDefaults, outer.edgeDefaults};
        if (m_named.contains(name))
            inner = m_named[name]; // A name reopens it.
        if (m_lexer.is("{") || name.empty())
            parseBody(inner, depth + 1);
        spend(inner.members.size() + inner.nodeDefaults.size() + inner.edgeDefaults.size());
        for (const std::uint32_t person : inner.members) {
            if (name.starts_with("cluster") && m_grouped.insert(person).second)
                describe(person, {{"group", inner.label.empty()
                                                ? name.substr(std::min(name.find_first_not_of("_ -", 7), name.size()))
                                                : inner.label}});
            if (depth > 1)
                outer.members.insert(person);
        }
        if (!name.empty())
            m_named[name] = inner;
        return {inner.members.begin(), inner.members.end()};
    }

    void describe(std::uint32_t person, const Settings& settings)
    {
        spend(settings.size());
        for (const Setting& setting : settings) {
            m_network.people.describe(person, std::array{Cell{m_network.people.columns.called(setting.name),
                                                              textOf(setting, m_network.people.idOf(person))}});
            if (setting.name == "shape")
                m_areRecords[person] = lowercase(setting.value).ends_with("record");
        }
    }

    /// Only at the end, as a node's shape may be set after its label.
    void nameRecords()
    {
        PeopleBuilder& people = m_network.people;
        for (const auto& [person, isRecord] : m_areRecords) {
            if (!isRecord)
                continue;
            const std::size_t label = people.columns.called("label");
            people.describe(person, std::array{Cell{label, firstFieldOf(people.cellOf(person, label))}});
        }
    }

    Drawn drawnBy(const Settings& settings)
    {
        Drawn drawn{.way = m_isDirected ? EdgeWay::Forward : EdgeWay::Both};
        for (const Setting& setting : settings) {
            if (setting.name == "dir") {
                drawn.isBackward = setting.value == "back";
                drawn.way = drawn.isBackward || setting.value == "forward" ? EdgeWay::Forward : EdgeWay::Both;
            } else if (setting.name == "style" && setting.value.find("invis") != std::string::npos) {
                drawn.isInvisible = true;
            } else {
                drawn.attributes.set(m_network.columns.called(setting.name), textOf(setting, ""));
            }
        }
        return drawn;
    }

    void addEdge(std::uint32_t tail, std::uint32_t head, Drawn& drawn, std::size_t line)
    {
        if (drawn.isInvisible)
            m_invisible.add(line, [] { return "left out an invisible edge, which only arranges the picture"; });
        else
            m_network.addTie(drawn.isBackward ? head : tail, drawn.isBackward ? tail : head, drawn.way,
                             drawn.attributes.cells(), line);
    }

    static Settings overruled(Settings settings, const Settings& later)
    {
        for (const Setting& setting : later)
            overrule(settings, setting);
        return settings;
    }

    void addEdges(const std::vector<Members>& chain, const Settings& defaults, const Settings& own, std::size_t line)
    {
        const auto shared = m_isStrict ? std::make_shared<const Settings>(overruled(defaults, own)) : nullptr;
        Drawn drawn = m_isStrict ? Drawn() : defaults.empty() ? drawnBy(own) : drawnBy(overruled(defaults, own));
        for (std::size_t i = 1; i < chain.size(); ++i) {
            spend(chain[i - 1].size() * chain[i].size() * (1 + (defaults.size() + own.size()) / 8));
            for (const std::uint32_t tail : chain[i - 1]) {
                for (const std::uint32_t head : chain[i]) {
                    if (m_isStrict)
                        holdBack({tail, head, shared, line}, own);
                    else
                        addEdge(tail, head, drawn, line);
                }
            }
        }
    }

    void holdBack(const StrictEdge& edge, const Settings& own)
    {
        const bool isTurned = !m_isDirected && edge.head < edge.tail;
        const auto [known, isNew] = m_joined.try_emplace(
            isTurned ? std::pair(edge.head, edge.tail) : std::pair(edge.tail, edge.head), m_strictEdges.size());
        if (m_strictEdges.size() > 2 * limits::relationships)
            throw InputError({m_import.file(), edge.line},
                             "this is " + overLimit(limits::relationships, "relationships"));
        if (isNew) {
            m_strictEdges.push_back(edge);
        } else if (!own.empty()) {
            std::shared_ptr<const Settings>& settings = m_strictEdges[known->second].settings;
            for (const Settings* some : {settings.get(), &own})
                std::ranges::for_each(*some, [&](const Setting& setting) { spend(1 + setting.value.size() / 32); });
            settings = std::make_shared<const Settings>(overruled(*settings, own));
        }
    }

    void addStrictEdges()
    {
        Drawn drawn;
        for (const Settings* last = nullptr; const StrictEdge& edge : m_strictEdges) {
            if (std::exchange(last, edge.settings.get()) != edge.settings.get())
                drawn = drawnBy(*edge.settings);
            addEdge(edge.tail, edge.head, drawn, edge.line);
        }
        m_strictEdges.clear();
        m_joined.clear();
    }

    /// A few bytes of subgraphs and defaults can stand for any amount of work.
    void spend(std::size_t work)
    {
        m_work += work;
        if (m_work > limits::dotExpansion)
            throw InputError({m_import.file(), m_lexer.line()},
                             "with its subgraphs and defaults written out, this is "
                                 + overLimit(limits::dotExpansion, "edges and attributes"));
    }

    DotLexer m_lexer;
    const Import& m_import;
    NetworkBuilder m_network;
    bool m_isStrict = false;
    bool m_isDirected = false;
    std::map<std::string, Scope> m_named;
    std::map<std::uint32_t, bool> m_areRecords;
    std::set<std::uint32_t> m_grouped; ///< The innermost cluster is the one that counts.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> m_joined; ///< Places in `m_strictEdges`.
    std::vector<StrictEdge> m_strictEdges;
    Tally m_invisible;
    std::size_t m_work = 0;
};

} // namespace

Scenario parseDot(std::string_view bytes, const Import& import)
{
    return DotParser(decodeText(bytes, import.file()), import).parse();
}

} // namespace hearsay
