#include "story/syntax/Excerpts.h"

#include "core/Text.h"
#include "story/syntax/Tree.h"

namespace hearsay {

std::vector<RuleExcerpt> excerptsOf(std::string_view text)
{
    using namespace syntax;
    const Tree tree(text);
    std::vector<RuleExcerpt> excerpts;
    const Line* free = tree.lines().data();
    for (const Block block : tree.blocks()) {
        if (block.front().context.block != Clause::Rule)
            continue;
        const Line* first = block.data();
        while (first > free && !trimmed((first - 1)->text).empty())
            --first;
        free = &block.back() + 1;
        RuleExcerpt& excerpt = excerpts.emplace_back(
            RuleExcerpt{nameOfBlock(block), static_cast<std::size_t>(first - tree.lines().data()) + 1});
        if (first->isEmpty())
            excerpt.caption = trimmed(trimmed(first->text).substr(1));
        for (const Line& line : std::span(first, free)) {
            excerpt.lines.push_back(line.text);
            if (line.context.clause == Clause::After && line.node)
                std::ranges::transform(line.node->parts, std::back_inserter(excerpt.after), &Node::text);
            if (line.context.clause == Clause::Tell && line.node && excerpt.gist.empty())
                excerpt.gist = line.node->parts.front().parts.front().text;
        }
    }
    return excerpts;
}

} // namespace hearsay
