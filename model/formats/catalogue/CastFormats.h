#pragma once

#include "formats/files/Files.h"
#include "formats/importing/Import.h"

// The one list of the formats that a cast or a stage comes and goes in.
namespace hearsay {

struct CastFormat {
    std::string_view extension;
    std::string_view description;
    Scenario (*parse)(std::string_view bytes, const Import& import); ///< Null if it is only written.
    std::string (*write)(const Scenario& scenario);                  ///< Null if it is only read.
    bool isFollowed = false; ///< It stays the source of its people, and importing it again updates them.
};

[[nodiscard]] std::span<const CastFormat> castFormats();
/// It is none of those, as it has no extension.
extern const CastFormat noteFolderFormat;

/// By a file's content; and where that does not say, by its extension. Throws `InputError` for a workbook or the like.
[[nodiscard]] const CastFormat& castFormatIn(std::string_view bytes, const std::string& path);
/// By extension. Null if nothing is written to it. Standard output gets a scenario.
[[nodiscard]] const CastFormat* castFormatFor(const std::string& path);

/// Reads any file that `castFormats` lists.
[[nodiscard]] Scenario loadScenario(const std::string& path, Diagnostics& diagnostics);
/// Atomic: a failure leaves an earlier file whole.
void saveScenario(const Scenario& scenario, const std::string& path);

} // namespace hearsay
