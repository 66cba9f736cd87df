#pragma once

#include "formats/logs/StoryLog.h"

#include <span>

namespace hearsay {

struct StoryFormat {
    std::string_view extension;
    std::string_view description;
    std::string (*write)(const StoryLog& log);
    /// Set if a plain log is just `header` and a line for each story, which can then be written as they are told.
    std::string (*line)(const Story& story, const Society& society) = nullptr;
    std::string_view header;
};

[[nodiscard]] std::span<const StoryFormat> storyFormats();
/// By extension. Null if nothing is written to it. Standard output gets JSON Lines.
[[nodiscard]] const StoryFormat* storyFormatOf(const std::string& path);

} // namespace hearsay
