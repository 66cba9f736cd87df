#pragma once

#include "run/Run.h"
#include "story/rules/LineSet.h"

namespace hearsay {

/// Who is where in a run, worked out only if it is asked: that costs as much as the town is large.
class Senses {
public:
    explicit Senses(const Run& run) : m_run(run) {}

    [[nodiscard]] const Whereabouts& neededBy(const Rule& rule) const
    {
        if (!rule.readsStage() && !namesPlace(rule))
            return m_nowhere;
        return m_perception ? *m_perception : m_perception.emplace(m_run.perception());
    }

    [[nodiscard]] const Whereabouts& neededBy(const LineSet& set) const
    {
        for (const LineSet::Line& line : set.lines) {
            if (const Whereabouts& needed = neededBy(line.rule); &needed != &m_nowhere)
                return needed;
        }
        return m_nowhere;
    }

private:
    [[nodiscard]] static bool namesPlace(const Rule& rule)
    {
        return std::ranges::any_of(rule.wordings, [](const Variant& each) {
            return std::ranges::count(each.wording, Phrase::Blank::Place, &Phrase::blank) > 0;
        });
    }

    const Run& m_run;
    const Whereabouts m_nowhere;
    mutable std::optional<Perception> m_perception;
};

} // namespace hearsay
