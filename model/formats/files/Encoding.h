#pragma once

#include "core/Diagnostics.h"

#include <string_view>

namespace hearsay {

inline constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// How a file spells its text: in UTF-8, unless a byte order mark says otherwise.
struct Encoding {
    std::string_view mark;
    std::string_view lineFeed = "\n"; ///< As long as any other unit.
    std::string_view name = "UTF-8";  ///< As `iconv` knows it.

    [[nodiscard]] static Encoding of(std::string_view opening);
    /// As UTF-8. Throws `InputError` with the line at fault, counted from `where.line`.
    [[nodiscard]] std::string decode(std::string_view bytes, Location where) const;
    /// The same, with U+FFFD for whatever is at fault.
    [[nodiscard]] std::string decodeLeniently(std::string_view bytes) const;
};

/// A whole file, as UTF-8 with no mark.
[[nodiscard]] std::string decodeText(std::string_view bytes, const std::string& path);

} // namespace hearsay
