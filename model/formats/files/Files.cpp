#include "formats/files/Files.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/files/Descriptor.h"
#include "formats/files/Embedded.h"

#include <filesystem>

namespace hearsay {

std::string readBytes(const std::string& path)
{
    if (const std::optional<std::string_view> content = embeddedFile(path))
        return std::string(*content);
    constexpr std::size_t most = limits::fileMegabytes << 20;
    constexpr std::size_t step = 1 << 16;
    const Descriptor file = Descriptor::toRead(path);
    std::error_code hasNoSize; // Such as a pipe.
    const std::uintmax_t size = std::filesystem::file_size(path, hasNoSize);
    std::string bytes;
    bytes.reserve(size <= most ? size + step : 0);
    do {
        if (std::max<std::uintmax_t>(hasNoSize ? 0 : size, bytes.size()) > most)
            throw InputError({path}, "the file is " + overLimit(limits::fileMegabytes, "MB"));
    } while (file.readInto(bytes, step));
    return bytes;
}

std::string readText(const std::string& path)
{
    return decodeText(readBytes(path), path);
}

std::string extensionOf(const std::string& path)
{
    const std::size_t last = path.find_last_of("./");
    return last != std::string::npos && path[last] == '.' ? lowercase(path.substr(last)) : ".";
}

} // namespace hearsay
