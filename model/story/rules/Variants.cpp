// The part of a `PartBuilder` that makes the wordings of stories and speech.

#include "core/Random.h"
#include "core/Text.h"
#include "story/rules/PartBuilder.h"
#include "story/syntax/LineParser.h"

#include <charconv>

namespace hearsay {

Variant PartBuilder::variant(const syntax::Node& node)
{
    const syntax::Node& text = node.parts.front();
    std::array<char, 8> digits{};
    const auto hash = static_cast<std::uint32_t>(Random().with(withoutFullNames(text.text)).bits());
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), hash, 16).ptr;
    Variant variant{.wording = wording(text, "name"), .id = m_rule.name + '/' + std::string(digits.data(), end)};
    for (const syntax::Node& each : node.parts | std::views::drop(1))
        variant.conditions.push_back(condition(each));
    if (std::optional<Wording> own = reworded(variant.id))
        variant.wording = *std::move(own);
    return variant;
}

std::optional<Wording> PartBuilder::reworded(const std::string& id) const
{
    const auto found = m_context.rewordings.find(id);
    if (found == m_context.rewordings.end())
        return std::nullopt;
    const syntax::Line line =
        syntax::parseLine("title \"" + syntax::escaped(oneLine(found->second)) + '"', {syntax::Clause::Rule});
    try {
        if (line.fault)
            m_context.fail(line, 0, line.fault->cause);
        return PartBuilder(m_context, line, m_rule, false).wording(line.node.value().parts.front(), "name");
    } catch (const InputError& error) {
        throw InputError({.field = "rewordings." + id}, error.errors().front().cause);
    }
}

} // namespace hearsay
