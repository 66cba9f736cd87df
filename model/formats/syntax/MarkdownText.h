#pragma once

#include <string>
#include <string_view>

// Plain text, as it must be written on one line of Markdown to stay text.
namespace hearsay {

[[nodiscard]] std::string markdownText(std::string_view text);
/// For the start of a line, where a dash or a number would begin a list.
[[nodiscard]] std::string markdownParagraph(std::string_view text);

} // namespace hearsay
