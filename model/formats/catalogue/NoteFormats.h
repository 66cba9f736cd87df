#pragma once

#include <string>
#include <string_view>

// Knowing notes, charts and lists of people from the other formats.
namespace hearsay {

/// That of Markdown, a canvas, Mermaid or YAML. Empty if it is none. `byContent` is what it looks like otherwise.
[[nodiscard]] std::string_view extensionOfNotes(const std::string& opening, std::string_view byContent,
                                                const std::string& path);
/// Whether JSON is a network, and no list of people.
[[nodiscard]] bool holdsNodesOrLinks(std::string_view bytes, const std::string& path);

} // namespace hearsay
