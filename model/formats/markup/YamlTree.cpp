#include "core/Text.h"
#include "formats/markup/TreeBuilder.h"

#include <map>
#include <set>
#include <yaml.h>

namespace hearsay::notes {
namespace {

struct TreeSize {
    std::size_t values = 1;
    std::size_t bytes = 0;
    std::size_t depth = 0;
};

TreeSize sizeOf(const DataTree& tree)
{
    TreeSize size{1, 1 + tree.key.size() + tree.text.size(), tree.isText() ? 0U : 1U};
    for (const DataTree& item : tree.items) {
        const TreeSize within = sizeOf(item);
        size = {size.values + within.values, size.bytes + within.bytes, std::max(size.depth, within.depth + 1)};
    }
    return size;
}

/// `<<: *base` gives a map whatever it does not say itself.
void applyMerges(DataTree& map)
{
    std::vector<DataTree> bases;
    for (DataTree& item : map.items) {
        if (item.key == "<<")
            std::ranges::move(item.isList() ? std::span(item.items) : std::span(&item, 1), std::back_inserter(bases));
    }
    if (bases.empty())
        return;
    std::set<std::string> said;
    std::erase_if(map.items, [](const DataTree& item) { return item.key.empty() || item.key == "<<"; });
    for (const DataTree& item : map.items)
        said.insert(item.key);
    for (DataTree& base : bases) {
        for (DataTree& item : base.items) {
            if (said.insert(item.key).second)
                map.items.push_back(std::move(item));
        }
    }
}

class YamlReader {
public:
    YamlReader(std::string_view text, const Location& where)
        : m_text(text), m_where(where), m_tree(where.file),
          m_bytesToSpare(std::min(limits::aliasGrowth * text.size(), limits::fileMegabytes << 20))
    {
        if (yaml_parser_initialize(&m_parser) == 0)
            throw std::bad_alloc();
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }

    YamlReader(const YamlReader&) = delete;

    ~YamlReader()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    DataTree read()
    {
        while (m_event.type != YAML_STREAM_END_EVENT) {
            yaml_event_delete(&m_event);
            if (yaml_parser_parse(&m_parser, &m_event) == 0)
                failAsParserSays();
            takeEvent();
        }
        return m_tree.finish();
    }

private:
    static std::string textOf(const yaml_char_t* text)
    {
        return text == nullptr ? "" : reinterpret_cast<const char*>(text);
    }

    [[nodiscard]] std::size_t lineAt(std::size_t line) const { return line + std::max<std::size_t>(m_where.line, 1); }
    [[nodiscard]] std::size_t line() const { return lineAt(m_event.start_mark.line); }

    [[noreturn]] void failAsParserSays() const
    {
        const std::size_t line = m_parser.error == YAML_READER_ERROR
                                     ? std::ranges::count(m_text.substr(0, m_parser.problem_offset), '\n')
                                     : m_parser.problem_mark.line;
        // Neither can be seen, and the parser may notice only on the next line.
        const std::vector<std::string_view> lines = linesOf(m_text);
        for (const std::size_t suspect : {line, m_parser.context_mark.line}) {
            const std::string_view text = suspect < lines.size() ? lines[suspect] : "";
            const bool hasTab = text.find('\t') < text.find_first_not_of(" \t");
            if (hasTab || text.find(":\u00a0") != std::string_view::npos)
                throw InputError({m_where.file, lineAt(suspect)},
                                 hasTab
                                     ? "this is not valid YAML: it is indented with a tab. Use spaces"
                                     : "this is not valid YAML: a no-break space follows the colon. Use a plain one");
        }
        throw InputError({m_where.file, lineAt(line)},
                         std::string("this is not valid YAML: ") + (m_parser.problem ? m_parser.problem : "too large"));
    }

    void takeEvent()
    {
        const yaml_event_type_t type = m_event.type;
        if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) {
            const bool isMap = type == YAML_MAPPING_START_EVENT;
            m_tree.open(isMap ? DataTree::Shape::Map : DataTree::Shape::List, line());
            m_openAnchors.push_back(
                textOf(isMap ? m_event.data.mapping_start.anchor : m_event.data.sequence_start.anchor));
        } else if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) {
            DataTree whole = m_tree.close();
            applyMerges(whole);
            add(std::move(whole), m_openAnchors.back());
            m_openAnchors.pop_back();
        } else if (type == YAML_SCALAR_EVENT) {
            std::string text = textOf(m_event.data.scalar.value);
            if (m_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && (text == "~" || lowercase(text) == "null"))
                text.clear();
            add({.line = static_cast<std::uint32_t>(line()), .text = std::move(text)},
                textOf(m_event.data.scalar.anchor));
        } else if (type == YAML_ALIAS_EVENT) {
            const auto anchor = m_anchors.find(textOf(m_event.data.alias.anchor));
            if (anchor == m_anchors.end())
                throw InputError({m_where.file, line()}, "no anchor before this is called "
                                                             + inQuotes(textOf(m_event.data.alias.anchor))
                                                             + ". Put text that begins with * in quotes");
            const TreeSize size = chargeFor(anchor->second);
            m_tree.checkDepth(size.depth, line());
            m_tree.add(anchor->second, size.values);
        }
    }

    void add(DataTree value, const std::string& anchor)
    {
        if (!anchor.empty()) {
            chargeFor(value);
            m_anchors[anchor] = value;
        }
        m_tree.add(std::move(value));
    }

    /// Before a copy is made.
    TreeSize chargeFor(const DataTree& value)
    {
        const TreeSize size = sizeOf(value);
        m_valuesCopied += size.values;
        if (size.bytes > m_bytesToSpare || m_valuesCopied > limits::values)
            throw InputError({m_where.file, line()}, "its aliases make it "
                                                         + overLimit(limits::aliasGrowth, "times its own size")
                                                         + ", or " + withThousands(limits::values) + " values");
        m_bytesToSpare -= size.bytes;
        return size;
    }

    std::string_view m_text;
    const Location& m_where;
    TreeBuilder m_tree;
    std::size_t m_bytesToSpare;
    std::size_t m_valuesCopied = 0;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::vector<std::string> m_openAnchors;
    std::map<std::string, DataTree> m_anchors;
};

} // namespace

DataTree yamlTreeOf(std::string_view text, const Location& where)
{
    return text.empty() ? DataTree() : YamlReader(text, where).read();
}

} // namespace hearsay::notes
