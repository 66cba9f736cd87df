#pragma once

#include "party/Case.h"

namespace hearsay::party {

inline constexpr std::size_t usualTries = 100;

struct Findings {
    std::vector<Case> best; ///< The few best, in order.
    std::size_t solvable = 0;
    std::map<Flaw, std::size_t> flaws;
    std::uint64_t firstSeed = 0;
    std::size_t tries = 0;
    std::string obstacle; ///< If set, no seed was played, as none could do.

    /// What was wrong with the seeds that failed, as part of a sentence.
    [[nodiscard]] std::string whyNot() const;
    /// If all did: as sentences, with what to do about it.
    [[nodiscard]] std::string whyNone() const;
};

/// Plays so many seeds, from the scenario's own. `report` is told how many have been played, from any thread, though
/// from one at a time. The findings do not depend on the number of threads.
[[nodiscard]] Findings findCases(const RunSetup& setup, std::span<const TimedInput> inputs, std::size_t tries,
                                 const std::function<void(std::size_t)>& report = {}, const std::stop_token& stop = {});

/// What would make a better party of this world. Empty if there is nothing to say.
[[nodiscard]] std::string adviceOn(const Case& mystery);
/// Such as "8 guests, 3 clue cards, 2 red herrings". It gives nothing away.
[[nodiscard]] std::string summaryOf(const Case& mystery);

} // namespace hearsay::party
