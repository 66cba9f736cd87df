#pragma once

#include "formats/files/Encoding.h"

namespace hearsay {

/// The path may be that of an embedded file. Throws `InputError`.
[[nodiscard]] std::string readBytes(const std::string& path);
/// As UTF-8.
[[nodiscard]] std::string readText(const std::string& path);

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::string& path);

} // namespace hearsay
