#pragma once

#include "core/Limits.h"
#include "story/matching/Conditions.h"
#include "story/matching/Tactics.h"

namespace hearsay {

/// How many combinations of people may be tried, by all the solvers that share it.
struct TrialBudget {
    std::size_t limit = limits::trialsInATick;
    std::size_t spent = 0;
};

/// Finds the ways to fill a rule's open roles so that its `when` lines hold. It chooses its own order of roles and
/// lines, so the author's order does not matter. Throws `Explosion` past its budget.
class Solver {
public:
    /// Of the solutions that differ only outside the `distinct` roles, it may give as few as one. Whoever solves
    /// one rule often keeps its `tactics`.
    Solver(const Rule& rule, const Situation& situation, TrialBudget& budget, SlotSet distinct = ~SlotSet{0},
           Tactics* tactics = nullptr);

    /// Appends each full binding that extends the seed, in no set order.
    void solve(const Binding& seed, std::vector<Binding>& solutions);

    /// The same for a share of the people, so that `Cast::pollPeriod` ticks in a row cover everybody.
    void poll(const Binding& seed, Tick now, std::vector<Binding>& solutions);

private:
    using Point = Tactics::Point;

    [[nodiscard]] Point& here() const { return m_tactics.at(m_rule, m_binding.bound()); }
    [[nodiscard]] bool holdsNowThat(const Point& point, SlotSet justBound) const;
    void extend(Point& point, const Tick* turn);
    void extendByOffer(const Test& test, const Tick* turn);
    void extendByClaim();
    /// Whether the roles so far have had all the solutions that are wanted, given how many there were before.
    [[nodiscard]] bool hasEnough(std::size_t before) const
    {
        return m_solutions->size() > before && includes(m_binding.bound(), m_rule.needed & m_distinct);
    }
    void tryEverybody(Slot slot, Point& next, const Tick* turn);
    void trySubject(Slot slot, SubjectId subject, Point& next);
    void start(const Binding& seed, const Tick* turn, std::vector<Binding>& solutions);

    const Rule& m_rule;
    const Situation& m_situation;
    TrialBudget& m_budget;
    SlotSet m_distinct;
    Binding m_binding;
    std::vector<Binding>* m_solutions = nullptr;
    Tactics m_ownTactics;
    Tactics& m_tactics;
};

} // namespace hearsay
