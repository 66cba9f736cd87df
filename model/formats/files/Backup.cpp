#include "formats/files/Backup.h"

#include "core/Limits.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"

#include <sys/xattr.h>

#include <array>

namespace hearsay {
namespace {

constexpr const char* markName = "user.hearsay.written";

std::string markOf(std::string_view bytes)
{
    return std::to_string(std::hash<std::string_view>()(bytes));
}

/// Where a file system keeps no marks, every file is taken for somebody's work.
bool isOwnOutput([[maybe_unused]] const std::string& path, std::string_view bytes)
{
    std::array<char, 32> mark{};
#ifdef __linux__
    getxattr(path.c_str(), markName, mark.data(), mark.size() - 1);
#endif
    return mark.data() == markOf(bytes);
}

bool wouldLoseWork(const std::string& path, std::string_view bytes)
{
    std::error_code isMissing;
    const std::uintmax_t size = std::filesystem::file_size(path, isMissing);
    if (isMissing || size == 0 || isStream(path))
        return false;
    if (size > limits::fileMegabytes << 20)
        return true;
    const std::string earlier = readBytes(path);
    return earlier != bytes && !isOwnOutput(path, earlier);
}

std::string backUp(const std::string& path)
{
    for (int count = 1;; ++count) {
        std::string backup = path + ".bak" + (count > 1 ? std::to_string(count) : "");
        std::error_code fault;
        if (std::filesystem::copy_file(path, backup, fault))
            return backup;
        if (fault != std::errc::file_exists)
            throw InputError({backup}, "cannot be written: " + fault.message());
    }
}

} // namespace

std::optional<std::string> writeKeepingBackup(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    std::optional<std::string> backup = wouldLoseWork(path, bytes) ? std::optional(backUp(path)) : std::nullopt;
    file.commit();
#ifdef __linux__
    if (const std::string mark = markOf(bytes); !isStream(path))
        setxattr(path.c_str(), markName, mark.data(), mark.size(), 0);
#endif
    return backup;
}

} // namespace hearsay
