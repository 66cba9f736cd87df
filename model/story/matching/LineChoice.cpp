#include "story/matching/LineChoice.h"

#include "story/matching/Solver.h"

namespace hearsay {
namespace {

std::optional<Binding> castFor(const LineSet::Line& line, std::span<const Given> about, const Situation& situation)
try {
    const Rule& rule = line.rule;
    std::optional<Binding> seed = namedPeopleOf(rule, situation.society.cast());
    if (!seed || about.size() < line.given.size())
        return std::nullopt;
    for (std::size_t i = 0; i < line.given.size(); ++i) {
        const Slot slot = line.given[i];
        const auto* subject = std::get_if<SubjectId>(&about[i]);
        if ((subject != nullptr) != (slot < personSlots)
            || (subject != nullptr && !isOf(rule.sorts[slot], *subject)
                && std::ranges::count(rule.uses, slot, &RoleUse::slot) > 0))
            return std::nullopt;
        std::visit([&](const auto& each) { seed->set(slot, each); }, about[i]);
    }
    if (rule.conditions.empty())
        return seed;
    std::vector<Binding> casts;
    TrialBudget budget;
    Solver(rule, situation, budget, 0).solve(*seed, casts);
    return casts.empty() ? std::nullopt : std::optional(std::ranges::min(casts));
} catch (const Explosion&) {
    return std::nullopt;
}

} // namespace

std::vector<FittingLine> fittingLines(const LineSet& set, std::span<const Given> about, const Situation& situation)
{
    std::vector<FittingLine> fitting;
    for (const LineSet::Line& line : set.lines) {
        if (!fitting.empty() && line.rule.conditions.size() < fitting.front().line->rule.conditions.size())
            break;
        if (const std::optional<Binding> binding = castFor(line, about, situation))
            fitting.push_back({&line, *binding});
    }
    return fitting;
}

} // namespace hearsay
