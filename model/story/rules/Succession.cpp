#include "story/rules/Succession.h"

#include <algorithm>

namespace hearsay {

namespace {

using syntax::Clause;

std::vector<std::string> rulesFollowedBy(syntax::Block rule)
{
    std::vector<std::string> names;
    for (const syntax::Line& line : rule) {
        if (line.context.clause == Clause::After && line.node)
            std::ranges::transform(line.node->parts, std::back_inserter(names), &syntax::Node::text);
    }
    return names;
}

Succession::Variables variablesBoundBy(syntax::Block rule)
{
    Succession::Variables bound;
    for (const syntax::Line& line : rule) {
        if (line.context.clause == Clause::On || line.context.clause == Clause::When)
            forEachNode(line, [&](const syntax::Node& node) {
                if (node.isRole && node.text != "_" && !node.text.starts_with('@'))
                    bound.insert(node.text);
            });
    }
    return bound;
}

} // namespace

Succession::Succession(std::span<const syntax::Block> rules, std::size_t builtIn)
{
    std::vector<syntax::Block> firstOfEachName;
    for (std::size_t index = 0; const syntax::Block rule : rules) {
        if (m_entries.insert_or_assign(nameOfBlock(rule), Entry{rule, rulesFollowedBy(rule), index++ < builtIn}).second)
            firstOfEachName.push_back(rule);
    }
    m_hasReplacements = firstOfEachName.size() < rules.size();
    if (m_hasReplacements) {
        const Succession unreplaced(firstOfEachName);
        for (const syntax::Block rule : rules)
            m_handedAtFirst[rule.data()] = unreplaced.handedDownBy(rulesFollowedBy(rule)).value_or(Variables());
    }
    for (const syntax::Block rule : rules) // Replaced ones too, or the rule before one would seem to do nothing.
        std::ranges::copy(rulesFollowedBy(rule), std::inserter(m_followed, m_followed.end()));
    std::vector<Entry*> inPlots;
    for (const syntax::Block rule : rules) { // In the order written, which is mostly that of the beats.
        const std::string name = nameOfBlock(rule);
        if (Entry& entry = m_entries.at(name); entry.block.data() == rule.data() && isFollowed(name)) {
            entry.own = variablesBoundBy(rule);
            inPlots.push_back(&entry);
        }
    }
    handDown(inPlots);
    if (m_hasReplacements && builtIn > 0) {
        cutWaysThatLackVariables();
        handDown(inPlots);
    }
}

void Succession::handDown(const std::vector<Entry*>& inPlots)
{
    for (Entry* entry : inPlots)
        entry->inherited.reset();
    for (bool isSettled = false; !std::exchange(isSettled, true);) {
        for (Entry* entry : inPlots) {
            const std::optional<Variables> earlier = std::exchange(entry->inherited, handedDownBy(entry->after));
            isSettled = isSettled && earlier == entry->inherited;
        }
    }
}

void Succession::cutWaysThatLackVariables()
{
    for (auto& [name, beat] : m_entries) {
        std::vector<std::string> kept;
        for (const std::string& way : beat.isBuiltIn ? beat.after : std::vector<std::string>()) {
            const std::optional<Variables> handed = handedDownBy({way});
            std::vector<std::string> lacking;
            if (handed && !m_entries.at(way).isBuiltIn)
                std::ranges::set_difference(m_handedAtFirst.at(beat.block.data()), *handed,
                                            std::back_inserter(lacking));
            if (lacking.empty())
                kept.push_back(way);
            else
                m_entries.at(way).cuts.push_back({name, lacking.front()});
        }
        if (!kept.empty()) // With no way left it is stranded, and must not seem to open a plot.
            beat.after = std::move(kept);
    }
}

std::vector<std::string> Succession::rulesBefore(syntax::Block rule) const
{
    const auto entry = m_hasReplacements ? m_entries.find(nameOfBlock(rule)) : m_entries.end();
    return entry != m_entries.end() && entry->second.block.data() == rule.data() ? entry->second.after
                                                                                 : rulesFollowedBy(rule);
}

std::vector<Succession::Cut> Succession::cutsAfter(const std::string& name) const
{
    return m_entries.at(name).cuts;
}

std::optional<Succession::Variables> Succession::handedDownBy(const std::vector<std::string>& after) const
{
    std::optional<Variables> common = after.empty() ? std::optional(Variables()) : std::nullopt;
    for (const std::string& name : after) {
        const auto earlier = m_entries.find(name);
        if (earlier == m_entries.end() || !earlier->second.inherited)
            continue;
        Variables handed = *earlier->second.inherited;
        handed.insert(earlier->second.own.begin(), earlier->second.own.end());
        if (common)
            std::erase_if(*common, [&](const std::string& variable) { return !handed.contains(variable); });
        else
            common = std::move(handed);
    }
    return common;
}

bool Succession::isStranded(syntax::Block rule) const
{
    const std::vector<std::string> after = rulesBefore(rule);
    const std::optional<Variables> inherited = handedDownBy(after);
    return !inherited
           || (!after.empty() && m_hasReplacements
               && !std::ranges::includes(*inherited, m_handedAtFirst.at(rule.data())));
}

Succession::Inheritance Succession::of(syntax::Block rule) const
{
    std::vector<std::string> unvisited = rulesBefore(rule);
    const std::optional<Variables> certain = handedDownBy(unvisited);
    Inheritance inheritance{certain.value_or(Variables()), {}, certain.has_value()};
    for (std::set<std::string> visited{nameOfBlock(rule)}; !unvisited.empty();) {
        const auto earlier = m_entries.find(unvisited.back());
        unvisited.pop_back();
        if (earlier == m_entries.end() || !earlier->second.inherited || !visited.insert(earlier->first).second)
            continue;
        for (const std::string& variable : earlier->second.own) {
            if (!inheritance.certain.contains(variable) && !earlier->second.inherited->contains(variable))
                inheritance.doubtful.emplace(variable, earlier->first);
        }
        unvisited.insert(unvisited.end(), earlier->second.after.begin(), earlier->second.after.end());
    }
    return inheritance;
}

} // namespace hearsay
