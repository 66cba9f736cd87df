#pragma once

#include <string>
#include <string_view>

namespace hearsay {

/// A label of several lines, on one.
[[nodiscard]] inline std::string simplified(std::string_view text)
{
    std::string line;
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) > ' ')
            line += letter;
        else if (!line.empty() && line.back() != ' ')
            line += ' ';
    }
    return line.ends_with(' ') ? line.substr(0, line.size() - 1) : line;
}

} // namespace hearsay
