#include "story/rules/RuleLibrary.h"

#include "core/Text.h"
#include "story/syntax/Tree.h"

namespace hearsay {

RuleSource RuleSource::fromText(std::string file, std::string_view text)
{
    const std::vector<std::string_view> lines = linesOf(text);
    return {std::move(file), {lines.begin(), lines.end()}};
}

const RuleSource& Pack::source() const
{
    std::call_once(parsed->once, [this] {
        const auto tree = std::make_shared<const syntax::Tree>(RuleSource::fromText({}, text).lines);
        parsed->source = {.file = name + ".rules", .isBuiltIn = true, .tree = tree};
    });
    return parsed->source;
}

std::vector<std::string> usualAmong(const std::vector<Pack>& packs)
{
    std::vector<std::string> names;
    for (const Pack& pack : packs) {
        if (pack.isUsual)
            names.push_back(pack.name);
    }
    return names;
}

} // namespace hearsay
