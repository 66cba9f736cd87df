#pragma once

#include <optional>
#include <string_view>

namespace hearsay {

/// A file that the program carries inside it, by a path such as ":/examples/village.hearsay".
[[nodiscard]] std::optional<std::string_view> embeddedFile(std::string_view path);

} // namespace hearsay
