#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hearsay {

// Text in any script. Whatever is not UTF-8 passes through as it is.

[[nodiscard]] std::size_t lettersIn(std::string_view text);
[[nodiscard]] std::string_view firstLetters(std::string_view text, std::size_t count);
/// In Unicode's composed form, so that a name is spelt one way whatever saved it.
[[nodiscard]] std::string composed(std::string_view text);

/// Composed, in lower case, and without the marks that `isolated` adds: for a search.
[[nodiscard]] std::string folded(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);

enum class Direction : std::uint8_t { Neither, LeftToRight, RightToLeft };

/// That of its first letter which is not isolated.
[[nodiscard]] Direction directionOf(std::string_view text);
/// A name that runs against the line round it is put between Unicode's isolating marks, or it would turn that line.
[[nodiscard]] std::string isolated(std::string_view name, Direction ofLine = Direction::LeftToRight);

} // namespace hearsay
