#include "story/rules/LineSetBuilder.h"

#include "core/Text.h"

#include <set>

namespace hearsay {

LineSet::Line buildLine(const syntax::Line& line, const LineSet& set, const BuildContext& context)
{
    LineSet::Line built{{.name = set.name, .where = context.locationOf(line, line.tokens.front().offset)}};
    Rule& rule = built.rule;
    std::set<std::string> names(set.parameters.begin(), set.parameters.end());
    forEachNode(line, [&](const syntax::Node& node) {
        const bool isInText = node.offset < line.node->parts.front().parts.front().end;
        if (node.isRole && node.text != "_" && (!isInText || node.text.starts_with('@')))
            names.insert(node.text);
    });
    for (const std::string& name : names) {
        const bool isClaim = name.starts_with('?');
        std::vector<std::string>& roles = isClaim ? rule.claimVariables : rule.roles;
        if (std::ssize(roles) == (isClaim ? claimSlots : static_cast<Slot>(limits::variables)))
            throw InputError(rule.where,
                             "this is " + overLimit(roles.size(), isClaim ? "claim variables" : "people in one line"));
        const SlotSet slot = setOf(static_cast<Slot>(roles.size()) + (isClaim ? personSlots : 0));
        roles.push_back(name);
        rule.needed |= slot;
        rule.variables |= isClaim || name.starts_with('@') ? 0 : slot;
    }
    rule.mentioned = rule.needed;
    SlotSet given = 0;
    for (const std::string& name : set.parameters) {
        built.given.push_back(name.starts_with('?') ? *named<Slot>(name, rule.claimVariables) + personSlots
                                                    : *named<Slot>(name, rule.roles));
        given |= setOf(built.given.back());
    }
    Variant variant = PartBuilder(context, line, rule, false).variant(line.node->parts.front());
    rule.conditions = std::exchange(variant.conditions, {});
    rule.wordings.push_back(std::move(variant));
    if (!includes(given | claimsFoundBy(rule.conditions), rule.needed & ~allPeople))
        throw InputError(rule.where, "nothing supplies this claim variable. Match it by a plain \"A believes ?News\"");
    return built;
}

LineSet buildLineSet(syntax::Block block, const BuildContext& context,
                     const std::function<bool(const syntax::Line&)>& wanted)
{
    const syntax::Line& head = block.front();
    LineSet set{nameOfBlock(block), context.locationOf(head, head.tokens.front().offset)};
    for (const syntax::Node& role : head.node->parts | std::views::drop(1)) {
        if (role.text == "_" || role.text.starts_with('@') || (set.parameters.empty() && role.text.starts_with('?')))
            context.fail(head, role.offset, "this needs a variable for somebody, such as A");
        if (std::ranges::count(set.parameters, role.text) > 0)
            context.fail(head, role.offset, role.text + " comes twice");
        set.parameters.push_back(role.text);
    }
    if (block.size() == 1)
        throw InputError(set.where, "the set " + inQuotes(set.name) + " needs a line below it, in double quotes");
    for (const syntax::Line& line : block.subspan(1)) {
        if (line.node && (!wanted || wanted(line)))
            set.lines.push_back(buildLine(line, set, context));
    }
    std::ranges::stable_sort(set.lines, std::greater(),
                             [](const LineSet::Line& line) { return line.rule.conditions.size(); });
    return set;
}

} // namespace hearsay
