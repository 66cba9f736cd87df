#pragma once

#include "formats/logs/StoryLog.h"

namespace hearsay {

/// One page that needs nothing else: the cast, its graph, the stories with their whys, and a filter.
[[nodiscard]] std::string storiesHtml(const StoryLog& log);

} // namespace hearsay
