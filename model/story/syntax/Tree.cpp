#include "story/syntax/Tree.h"

#include "story/syntax/LineParser.h"

#include <algorithm>

namespace hearsay::syntax {
namespace {

bool endsLine(char letter)
{
    return letter == '\r' || letter == '\n';
}

void visitAll(const Node& node, const std::function<void(const Node&)>& visit)
{
    visit(node);
    for (const Node& part : node.parts)
        visitAll(part, visit);
}

} // namespace

const Node* Node::find(std::string_view partName) const
{
    const auto found = std::ranges::find(parts, partName, &Node::name);
    return found == parts.end() ? nullptr : &*found;
}

Tree::Tree(std::span<const std::string> entries)
{
    Context context;
    m_lines.reserve(entries.size());
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        std::string_view rest = entries[entry];
        do {
            const std::size_t size = static_cast<std::size_t>(std::ranges::find_if(rest, endsLine) - rest.begin());
            Line& line = m_lines.emplace_back(parseLine(rest.substr(0, size), context));
            line.ending = rest.substr(size, rest.substr(size).starts_with("\r\n") ? 2 : 1);
            line.entry = entry;
            context = line.context;
            rest.remove_prefix(size + line.ending.size());
        } while (!m_lines.back().ending.empty());
    }
}

std::vector<Block> Tree::blocks() const
{
    std::vector<Block> all;
    for (const Line& line : m_lines) {
        if (line.opensBlock() || (all.empty() && !line.isEmpty()))
            all.emplace_back(&line, 1);
        else if (!line.isEmpty())
            all.back() = {all.back().data(), &line + 1};
    }
    return all;
}

std::vector<std::string> Tree::entries(const std::function<void(const Line&, std::vector<Respelling>&)>& respell) const
{
    std::vector<std::string> all(m_lines.empty() ? 0 : m_lines.back().entry + 1);
    for (const Line& line : m_lines) {
        std::vector<Respelling> changes;
        if (respell)
            respell(line, changes);
        std::ranges::sort(changes, {}, &Respelling::offset);
        std::size_t done = 0;
        for (const Respelling& change : changes) {
            all[line.entry].append(line.text, done, change.offset - done) += change.text;
            done = change.end;
        }
        all[line.entry].append(line.text, done) += line.ending;
    }
    return all;
}

std::string nameOfBlock(Block block)
{
    const Node* name = block.front().opensBlock() && block.front().node ? block.front().node->find("name") : nullptr;
    return name != nullptr ? name->text : "";
}

void forEachNode(const Line& line, const std::function<void(const Node&)>& visit)
{
    if (line.node)
        visitAll(*line.node, visit);
}

} // namespace hearsay::syntax
