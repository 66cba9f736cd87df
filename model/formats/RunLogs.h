#pragma once

#include "formats/Files.h"
#include "formats/StoryLog.h"
#include "simulation/Simulation.h"

// What a run can be written out as. Each line ends in its line break.

namespace hearsay {

[[nodiscard]] std::string storyJsonLine(const Story& story, const Society& society);
[[nodiscard]] std::string storiesJson(const StoryLog& log);
[[nodiscard]] std::string storyTextLine(const Story& story, const Society& society);

void writeEvents(const Simulation& run, OutputFile& file);
void writeBeliefs(const Simulation& run, OutputFile& file);

/// The threads, most surprising first, with each story's why. As JSON Lines, or else as text to read.
void writeThreads(const Simulation& run, bool asJson, OutputFile& file);

inline constexpr std::string_view trajectoryHeader = "t,id,x,y,action,since,guide_x,guide_y\n";

/// A row for each being that is on stage.
void writeTrajectoryRows(const Simulation& run, OutputFile& file);

} // namespace hearsay
