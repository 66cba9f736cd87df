#pragma once

#include "formats/Files.h"
#include "simulation/Simulation.h"

// The one list of what Hearsay reads and writes, by extension.

namespace hearsay {

struct CastFormat {
    std::string_view extension;
    std::string_view description;
    Scenario (*parse)(std::string_view text, const std::string& file, Diagnostics& diagnostics);
};

struct StoryFormat {
    std::string_view extension;
    std::string_view description;
    std::string (*line)(const Story& story, const Society& society);
};

[[nodiscard]] std::span<const CastFormat> castFormats();
[[nodiscard]] std::span<const StoryFormat> storyFormats();

/// Null for an unknown extension. Standard output gets JSON Lines.
[[nodiscard]] const StoryFormat* storyFormatOf(const std::string& path);

/// Reads any file that `castFormats` lists; any other is taken for a scenario.
[[nodiscard]] Scenario loadScenario(const std::string& path, Diagnostics& diagnostics);

/// Atomic: a failure leaves an earlier file whole.
void saveScenario(const Scenario& scenario, const std::string& path);

} // namespace hearsay
