#include "story/rules/RuleLibrary.h"

#include "core/Text.h"

namespace hearsay {

RuleSource RuleSource::fromText(std::string file, std::string_view text)
{
    const std::vector<std::string_view> lines = linesOf(text);
    return {std::move(file), {lines.begin(), lines.end()}};
}

RuleSource Pack::source() const
{
    RuleSource source = RuleSource::fromText(name + ".rules", text);
    source.isBuiltIn = true;
    return source;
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
