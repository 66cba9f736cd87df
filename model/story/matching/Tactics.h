#pragma once

#include "story/rules/Rule.h"

#include <memory>

namespace hearsay {

/// What a solver checks, and what it tries next, once certain roles of a rule are filled. None of that depends on who
/// fills them, so each point is worked out once, when it is first reached.
class Tactics {
public:
    struct Check {
        SlotSet slotSet = 0;
        const Condition* condition = nullptr;
    };

    struct Move {
        const Test* offering = nullptr;  ///< It lists the claims for a variable, which comes before all else.
        Slot slot = omitted;             ///< The next role to fill, if any is left.
        const Condition* lead = nullptr; ///< Null to try everybody.
    };

    struct Point {
        SlotSet bound = 0;
        std::vector<Check> checks; ///< The lines that those roles decide, cheapest first.
        std::optional<Move> move;
    };

    /// The rule must always be the same one. A point stays where it is.
    [[nodiscard]] Point& at(const Rule& rule, SlotSet bound)
    {
        for (const auto& [known, point] : m_points) {
            if (known == bound)
                return *point;
        }
        return add(rule, bound);
    }

    [[nodiscard]] static Move moveFrom(const Rule& rule, SlotSet bound);

    std::vector<SubjectId> candidates; ///< A solver's stack, with a run for each role being filled.

private:
    Point& add(const Rule& rule, SlotSet bound);

    std::vector<std::pair<SlotSet, std::unique_ptr<Point>>> m_points;
};

/// Those of each rule of a book. A copy starts with none, so that a snapshot does not pay for them.
class TacticsByRule {
public:
    TacticsByRule() = default;
    TacticsByRule(const TacticsByRule&) {}
    TacticsByRule(TacticsByRule&&) = default;
    TacticsByRule& operator=(TacticsByRule other) noexcept
    {
        m_all = std::move(other.m_all);
        return *this;
    }

    [[nodiscard]] Tactics& operator[](std::size_t rule)
    {
        if (rule >= m_all.size())
            m_all.resize(rule + 1);
        if (!m_all[rule])
            m_all[rule] = std::make_unique<Tactics>();
        return *m_all[rule];
    }

private:
    std::vector<std::unique_ptr<Tactics>> m_all;
};

} // namespace hearsay
