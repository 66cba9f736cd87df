#pragma once

#include "formats/Files.h"
#include "formats/Import.h"
#include "formats/StoryLog.h"

// The one list of what Hearsay reads and writes.
namespace hearsay {

struct CastFormat {
    std::string_view extension;
    std::string_view description;
    Scenario (*parse)(std::string_view bytes, const Import& import); ///< Null if it is only written.
    std::string (*write)(const Scenario& scenario);                  ///< Null if it is only read.
};

struct StoryFormat {
    std::string_view extension;
    std::string_view description;
    std::string (*write)(const StoryLog& log);
    /// Set if a plain log is just `header` and a line for each story, which can then be written as they are told.
    std::string (*line)(const Story& story, const Society& society) = nullptr;
    std::string_view header;
};

[[nodiscard]] std::span<const CastFormat> castFormats();
[[nodiscard]] std::span<const StoryFormat> storyFormats();

/// By a file's content; and where that does not say, by its extension. Throws `InputError` for a workbook or the like.
[[nodiscard]] const CastFormat& castFormatIn(std::string_view bytes, const std::string& path);
/// By extension. Null if nothing is written to it. Standard output gets a scenario, or JSON Lines.
[[nodiscard]] const CastFormat* castFormatFor(const std::string& path);
[[nodiscard]] const StoryFormat* storyFormatOf(const std::string& path);

/// Reads any file that `castFormats` lists.
[[nodiscard]] Scenario loadScenario(const std::string& path, Diagnostics& diagnostics);
/// Atomic: a failure leaves an earlier file whole.
void saveScenario(const Scenario& scenario, const std::string& path);

} // namespace hearsay
