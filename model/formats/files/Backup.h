#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hearsay {

/// Like `writeWhole`, for an output that a slip may have named. An earlier file is first copied to one beside it, whose
/// path is given, unless this function wrote it and nobody has changed it since.
std::optional<std::string> writeKeepingBackup(const std::string& path, std::string_view bytes);

} // namespace hearsay
