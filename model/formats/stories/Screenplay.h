#pragma once

#include "formats/logs/StoryLog.h"
#include "speech/Turn.h"

namespace hearsay {

/// Tales in Fountain: a scene for each story, with the talk that it came of. `talks` are in order of time.
[[nodiscard]] std::string screenplayOf(const std::string& title, std::span<const Tale> tales,
                                       const SharedLog<Story>& stories, std::span<const Dialogue> talks,
                                       const StoryLog& log);

} // namespace hearsay
