#pragma once

#include "formats/logs/StoryLog.h"

// A story log in each format. In all of them, whatever the author typed stays text.
namespace hearsay {

[[nodiscard]] std::string storiesText(const StoryLog& log);
[[nodiscard]] std::string storiesMarkdown(const StoryLog& log);
[[nodiscard]] std::string storiesCsv(const StoryLog& log);
/// A knot for each thread, and functions that tell what people believe by the end.
[[nodiscard]] std::string storiesInk(const StoryLog& log);

/// The byte order mark is what makes Excel read UTF-8.
inline constexpr std::string_view storyCsvHeader =
    "\xef\xbb\xbfid,t,clock,verdict,text,rule,thread,people,holder,claim,place\n";
[[nodiscard]] std::string storyCsvLine(const Story& story, const Society& society);

/// As `.txt`, as `.md`, or else as JSON Lines.
[[nodiscard]] std::string talesAs(std::string_view extension, std::span<const Tale> tales, const Society& society);

} // namespace hearsay
