#include "core/Limits.h"
#include "formats/casts/Attributes.h"
#include "formats/casts/CastReaders.h"
#include "formats/casts/DotLexer.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/files/Files.h"

#include <QRegularExpression>
#include <set>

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

std::string withoutMarkup(const std::string& label, bool hasTags)
{
    if (!hasTags && label.find('&') == std::string::npos)
        return label;
    static const QRegularExpression breaks("<(br|/td)\\b[^>]*>", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tags("<[^>]*>");
    static const QRegularExpression entities(R"(&(#\d{1,6}|amp|lt|gt|quot|apos|nbsp);)");
    static const QHash<QString, char32_t> named{{"amp", '&'},  {"lt", '<'},    {"gt", '>'},
                                                {"quot", '"'}, {"apos", '\''}, {"nbsp", ' '}};
    QString text = QString::fromStdString(label);
    if (hasTags)
        text.replace(breaks, " ").remove(tags);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& entity : entities.globalMatch(text)) {
        const char32_t letter = named.value(entity.captured(1), std::max(entity.captured(1).mid(1).toUInt(), 32U));
        plain += text.mid(done, entity.capturedStart() - done) + QString::fromUcs4(&letter, 1);
        done = entity.capturedEnd();
    }
    return (plain + text.mid(done)).toStdString();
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
        } while (m_lexer.accept(";"), m_lexer.kind() != DotLexer::Kind::End);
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
                Setting setting = parseValue(m_lexer.takeId());
                std::erase_if(settings, [&](const Setting& earlier) { return earlier.name == setting.name; });
                if (settings.size() == limits::columns)
                    throw InputError({m_import.file(), m_lexer.line()},
                                     "this is " + overLimit(limits::columns, "columns or attributes"));
                settings.push_back(std::move(setting));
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
        Settings settings = chain.size() > 1 ? scope.edgeDefaults : Settings();
        parseSettings(settings);
        if (chain.size() > 1)
            addEdges(chain, settings, line);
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
        for (const Setting& setting : settings)
            m_network.people.describe(person, std::array{Cell{m_network.people.columns.called(setting.name),
                                                              textOf(setting, m_network.people.idOf(person))}});
    }

    void addEdges(const std::vector<Members>& chain, const Settings& settings, std::size_t line)
    {
        Attributes attributes;
        std::string_view direction = m_isDirected ? "forward" : "none";
        for (const Setting& setting : settings) {
            if (setting.name == "dir")
                direction = setting.value;
            else
                attributes.set(m_network.columns.called(setting.name), textOf(setting, ""));
        }
        const std::span<const Cell> cells = attributes.cells();
        for (std::size_t i = 1; i < chain.size(); ++i) {
            spend(chain[i - 1].size() * chain[i].size() * (1 + settings.size() / 8));
            for (const std::uint32_t tail : chain[i - 1]) {
                for (const std::uint32_t head : chain[i]) {
                    const bool isRepeat =
                        m_isStrict
                        && !m_joined
                                .insert(m_isDirected ? std::pair(tail, head)
                                                     : std::pair(std::min(tail, head), std::max(tail, head)))
                                .second;
                    if (!isRepeat)
                        m_network.addTie(direction == "back" ? head : tail, direction == "back" ? tail : head,
                                         direction == "forward" || direction == "back", cells, line);
                }
            }
        }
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
    std::set<std::uint32_t> m_grouped; ///< The innermost cluster is the one that counts.
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_joined;
    std::size_t m_work = 0;
};

} // namespace

Scenario parseDot(std::string_view bytes, const Import& import)
{
    return DotParser(decodeText(bytes, import.file()), import).parse();
}

} // namespace hearsay
