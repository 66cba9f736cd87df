#include "story/telling/SpokenLines.h"

namespace hearsay {
namespace {

std::uint64_t keyOfLine(const FittingLine& fit, PersonId speaker, const Situation& situation)
{
    return situation.society.cast()[speaker].luck.with(fit.variant().id).bits();
}

} // namespace

std::optional<FittingLine> SpokenLines::next(const LineSet& set, std::span<const SubjectId> about,
                                             const Situation& situation) const
{
    const std::vector<FittingLine> fitting =
        fittingLines(set, std::vector<Given>(about.begin(), about.end()), situation);
    const auto lastSaid = [&](const FittingLine& fit) {
        const auto found = m_lastSaid.find(keyOfLine(fit, about.front(), situation));
        return found == m_lastSaid.end() ? 0 : found->second;
    };
    return fitting.empty() ? std::nullopt : std::optional(*std::ranges::min_element(fitting, {}, lastSaid));
}

void SpokenLines::say(const LineSet& set, std::span<const SubjectId> about, const Situation& situation)
{
    if (const std::optional<FittingLine> fit = next(set, about, situation))
        m_lastSaid[keyOfLine(*fit, about.front(), situation)] = ++m_count;
}

} // namespace hearsay
