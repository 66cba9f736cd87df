#pragma once

#include "core/Time.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

/// Some seeds, in rising order and each once.
class Seeds {
public:
    /// Such as "1..200", "7" or "1..10,50". Throws `UsageError`.
    explicit Seeds(std::string_view text = "1..200");

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::uint64_t operator[](std::size_t index) const;
    [[nodiscard]] std::string text() const;

    bool operator==(const Seeds&) const = default;

private:
    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_ranges; ///< First and last.
};

/// A field of the scenario or of an input, and the values to try in it, as they were typed.
struct Axis {
    std::string path;
    std::vector<std::string> values;

    /// Such as "people.ann.stress=0,40,80". A comma in brackets or quotes belongs to its value. Throws `UsageError`.
    [[nodiscard]] static Axis fromText(std::string_view text);
    [[nodiscard]] std::string text() const;

    bool operator==(const Axis&) const = default;
};

/// A rule to look out for, in a story that has all of some people in it.
struct Sought {
    std::string rule; ///< Empty if nothing is sought.
    std::vector<std::string> people;

    bool operator==(const Sought&) const = default;
};

/// Which runs a study makes. They are numbered from 0: by seed, and within a seed with the last axis turning fastest.
struct Plan {
    Seeds seeds;
    Tick length = 600 * ticksPerSecond;
    std::vector<Axis> axes;
    Sought sought;
    Tick every = 0;           ///< Between the readings of its measures. 0 for twenty in a run.
    bool fixesPeople = false; ///< Stress and traits are drawn from the scenario's seed, and not from each run's.

    /// The axis that stands first if a study has several scenarios. Its values are their files.
    static constexpr std::string_view scenarioAxis = "scenario";
    /// The one that stands next if it has several files of inputs. The paths of an input's fields begin with it too.
    static constexpr std::string_view inputsAxis = "inputs";

    [[nodiscard]] bool hasConditions() const { return !axes.empty() && axes.front().path == scenarioAxis; }
    /// From the start to the end, both included.
    [[nodiscard]] std::vector<Tick> sampleTicks() const;

    /// Throws `UsageError` if it is past a limit, or varies a field twice.
    void validate() const;

    [[nodiscard]] std::size_t variants() const;
    [[nodiscard]] std::size_t runs() const { return seeds.size() * variants(); }
    [[nodiscard]] std::uint64_t seedOf(std::size_t run) const { return seeds[run / variants()]; }
    /// The place of the run's value among those of an axis.
    [[nodiscard]] std::size_t choiceOf(std::size_t run, std::size_t axis) const;
    /// A value for each axis.
    [[nodiscard]] std::vector<std::string> valuesOf(std::size_t run) const;
    /// Such as "people.ann.stress=40, society.sight=6".
    [[nodiscard]] std::string settingsOf(std::size_t run) const;

    bool operator==(const Plan&) const = default;
};

/// Part `number` of `count`, from 1. Each part is an unbroken stretch of runs, so merging is joining.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;

    /// Such as "2/8". Throws `UsageError`.
    [[nodiscard]] static Shard fromText(std::string_view text);
    [[nodiscard]] std::string text() const { return std::to_string(number) + '/' + std::to_string(count); }
    [[nodiscard]] std::size_t firstRun(const Plan& plan) const { return plan.runs() * (number - 1) / count; }
    [[nodiscard]] std::size_t endRun(const Plan& plan) const { return plan.runs() * number / count; }

    bool operator==(const Shard&) const = default;
};

} // namespace hearsay
