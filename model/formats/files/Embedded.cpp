#include "formats/files/Embedded.h"

#include <utility>

namespace hearsay {

std::optional<std::string_view> embeddedFile(std::string_view path)
{
    static constexpr std::pair<std::string_view, std::string_view> files[]{
#include <EmbeddedFiles.inc>
    };
    for (const auto& [name, content] : files) {
        if (name == path)
            return content;
    }
    return std::nullopt;
}

} // namespace hearsay
