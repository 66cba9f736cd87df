#pragma once

#include "core/Diagnostics.h"

namespace hearsay {

/// From zlib, gzip or zstd, whichever its first bytes say. It stops at `most` bytes. Throws `InputError` if damaged.
[[nodiscard]] std::string decompressed(std::string_view bytes, std::size_t most, const Location& where);

} // namespace hearsay
