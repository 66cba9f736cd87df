#include "speech/StockLines.h"

#include "story/rules/LineSetBuilder.h"
#include "story/rules/Roles.h"

namespace hearsay {

std::vector<LineSet> stockLinesFor(const Society& society)
{
    static const syntax::Tree tree = [] {
        const std::map<std::string, std::string_view> files{
#include <Speech.inc>
        };
        std::vector<std::string> texts;
        for (const auto& [name, text] : files)
            texts.emplace_back(text);
        return syntax::Tree(texts);
    }();
    const auto hasItsWords = [&](const syntax::Line& line) {
        bool hasAll = true;
        forEachNode(line, [&](const syntax::Node& node) {
            const bool isWord = node.part == syntax::Part::Kind || node.part == syntax::Part::Trait;
            hasAll = hasAll && (!isWord || society.lexicon().find(node.text));
        });
        return hasAll;
    };
    Lexicon lexicon = society.lexicon();
    std::vector<Mention> mentions;
    const RuleSource source{.file = "speech", .isBuiltIn = true};
    const std::map<std::string, std::string> noRewordings;
    const Succession noRules({});
    const BuildContext context{source, lexicon, mentions, society.canon().words(), noRewordings, noRules};
    std::vector<LineSet> sets;
    for (const syntax::Block block : tree.blocks()) {
        for (const syntax::Line& line : block) {
            if (line.fault)
                context.fail(line, line.fault->offset, line.fault->cause);
        }
        for (LineSet::Line& line : sets.emplace_back(buildLineSet(block, context, hasItsWords)).lines)
            settleRoles(line, lexicon);
    }
    return sets;
}

} // namespace hearsay
