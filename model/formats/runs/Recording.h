#pragma once

#include "core/Diagnostics.h"
#include "simulation/Input.h"

#include <set>

namespace hearsay {

inline constexpr std::string_view recordingFormat = "hearsay-recording";
inline constexpr std::uint64_t recordingVersion = 2;

/// All that it takes to play a run again.
struct Recording {
    Scenario scenario; ///< As the run began.
    std::vector<TimedInput> inputs;
    Tick length = 0;
    std::set<std::size_t> stars;

    /// With every edit made.
    [[nodiscard]] Scenario finalScenario() const;
};

[[nodiscard]] std::string recordingText(const Recording& recording);
/// Throws `InputError`, also if an edit would leave the scenario invalid.
[[nodiscard]] Recording parseRecording(std::string_view text, const std::string& file, Diagnostics& diagnostics);

} // namespace hearsay
