#pragma once

#include "study/Statistics.h"
#include "study/Study.h"

#include <map>
#include <span>

namespace hearsay {

/// Sums over some runs, which come in order of seed.
/// Runs with one seed share their luck, so each interval is as wide as if there were one run to a seed.
class RunGroup {
public:
    void add(const Row& row, std::uint64_t seed);

    [[nodiscard]] std::size_t runs() const { return m_stories.size(); }
    [[nodiscard]] std::size_t seeds() const { return m_seeds; }
    [[nodiscard]] const VerdictCounts& verdicts() const { return m_verdicts; }
    [[nodiscard]] Estimate storiesPerRun() const { return m_stories.mean(m_seeds); }
    /// The share of runs in which a rule fired.
    [[nodiscard]] Estimate frequencyOf(std::size_t rule) const;

private:
    Sample m_stories;
    VerdictCounts m_verdicts{};
    std::vector<std::size_t> m_runsFired; ///< By rule.
    std::size_t m_seeds = 0;
    std::uint64_t m_lastSeed = 0;
};

/// What a study's rows add up to, in memory that does not grow with their number.
class Summary {
public:
    struct RuleRecord {
        std::size_t firings = 0;
        std::size_t exampleRun = 0; ///< The first in which it fired.
        Tick exampleTime = 0;
        std::optional<Hindrance> hindrance; ///< From the run in which it got furthest.
    };

    explicit Summary(StudyDescription description);

    void add(const Row& row);

    [[nodiscard]] const StudyDescription& description() const { return m_description; }
    [[nodiscard]] const RunGroup& all() const { return m_all; }
    /// A group for each of the axis's values.
    [[nodiscard]] std::span<const RunGroup> along(std::size_t axis) const { return m_alongAxes[axis]; }
    [[nodiscard]] const RuleRecord& recordOf(std::size_t rule) const { return m_rules[rule]; }
    /// The most frequent first.
    [[nodiscard]] std::vector<std::size_t> rulesThatFired() const;
    [[nodiscard]] std::vector<std::size_t> rulesThatNeverFired() const;
    /// Those whose frequency differs between two values by more than their intervals allow, the largest gap first.
    [[nodiscard]] std::vector<std::size_t> rulesMovedBy(std::size_t axis) const;
    /// Those whose frequency differs at all, if only by chance.
    [[nodiscard]] std::vector<std::size_t> rulesThatDifferAlong(std::size_t axis) const;
    [[nodiscard]] std::vector<std::string> peopleWhoNeverFigured() const;

    /// How many runs told their first story in each tick.
    [[nodiscard]] const std::map<Tick, std::size_t>& firstStories() const { return m_firstStories; }
    /// By when that share of all runs had told a story. Unset if so many never did.
    [[nodiscard]] std::optional<Tick> timeToFirstStory(double share) const;

private:
    /// Ranked by how far one value's `floor` lies above another's `ceiling`.
    [[nodiscard]] std::vector<std::size_t> rulesWithGap(std::size_t axis, double Estimate::* floor,
                                                        double Estimate::* ceiling) const;

    StudyDescription m_description;
    RunGroup m_all;
    std::vector<std::vector<RunGroup>> m_alongAxes;
    std::vector<RuleRecord> m_rules;
    std::vector<bool> m_hasFigured;
    std::map<Tick, std::size_t> m_firstStories;
};

} // namespace hearsay
