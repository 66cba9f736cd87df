#pragma once

#include "core/Diagnostics.h"
#include "run/Input.h"
#include "story/explaining/Divergence.h"

#include <nlohmann/json_fwd.hpp>
#include <set>

namespace hearsay {

inline constexpr std::string_view recordingFormat = "hearsay-recording";
inline constexpr std::uint64_t recordingVersion = 4;
/// By `Scenario::isHosted`.
inline constexpr std::array<std::string_view, 2> moverNames{"hearsay", "host"};

class Society;

/// All that it takes to play a run again.
struct Recording {
    Scenario scenario; ///< As the run began.
    std::vector<TimedInput> inputs;
    Tick length = 0;
    std::set<std::size_t> stars;
    /// As they were told then, for a release that would tell others. Each has only its time, rule, text, verdict and
    /// roles.
    std::optional<ToldStories> told;

    /// Each text of a starred one begins with a star.
    [[nodiscard]] ToldStories toldWithStars() const;
    /// Adds those that it does not have yet.
    void noteStories(const SharedLog<Story>& stories, const Society& society);

    /// With every edit made.
    [[nodiscard]] Scenario finalScenario() const;
};

[[nodiscard]] std::string recordingText(const Recording& recording);
/// Throws `InputError`, also if an edit would leave the scenario invalid.
[[nodiscard]] Recording parseRecording(std::string_view text, const std::string& file, Diagnostics& diagnostics);

[[nodiscard]] Recording readRecording(nlohmann::json json, const Location& where, Diagnostics& diagnostics);

} // namespace hearsay
