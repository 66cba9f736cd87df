#include "system/System.h"

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#ifdef __linux__
// jemalloc reads this. A large town or import reads all over its memory, and huge pages make each such read cheaper.
const char* malloc_conf = "thp:always";
#endif

namespace hearsay::os {
namespace {

namespace fs = std::filesystem;

[[maybe_unused]] constexpr const char* markName = "user.hearsay.written";

template <typename Call>
std::ptrdiff_t despiteSignals(const Call& call)
{
    std::ptrdiff_t count = 0;
    do
        count = call();
    while (count < 0 && errno == EINTR);
    return count;
}

} // namespace

const std::string_view nullDevice = "/dev/null";

int openToRead(const std::string& path)
{
    return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

int openToWrite(const std::string& path)
{
    return open(path.c_str(), O_WRONLY | O_CLOEXEC);
}

int duplicate(int file)
{
    return fcntl(file, F_DUPFD_CLOEXEC, 0);
}

void close(int file)
{
    ::close(file);
}

std::ptrdiff_t read(int file, std::span<char> room)
{
    return despiteSignals([&] { return ::read(file, room.data(), room.size()); });
}

std::ptrdiff_t write(int file, std::string_view bytes)
{
    return despiteSignals([&] { return ::write(file, bytes.data(), bytes.size()); });
}

bool listsOpenFiles(const fs::path& folder)
{
    std::error_code ignored;
    return fs::equivalent(folder, "/dev/fd", ignored);
}

bool isTerminal(int file)
{
    return isatty(file) == 1;
}

bool namesTerminal(const fs::path& path)
{
    return path.native().starts_with("/dev/tty") || path.native().starts_with("/dev/pts/");
}

std::string markOn([[maybe_unused]] const std::string& path)
{
    std::array<char, 32> mark{};
#ifdef __linux__
    getxattr(path.c_str(), markName, mark.data(), mark.size() - 1);
#endif
    return mark.data();
}

void setMark([[maybe_unused]] const std::string& path, [[maybe_unused]] std::string_view mark)
{
#ifdef __linux__
    setxattr(path.c_str(), markName, mark.data(), mark.size(), 0);
#endif
}

Converted toUtf8(std::string_view bytes, const std::string& encoding)
{
    constexpr std::size_t mostGrowth = 3;
    std::string text(mostGrowth * bytes.size(), '\0');
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    if (const iconv_t converter = iconv_open("UTF-8", encoding.c_str()); converter != reinterpret_cast<iconv_t>(-1)) {
        iconv(converter, &from, &left, &to, &room);
        iconv_close(converter);
    }
    text.resize(text.size() - room);
    return {std::move(text), left == 0};
}

std::uint64_t userNumber()
{
    return getuid();
}

bool hasDisplay()
{
#ifdef __APPLE__
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"}, [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    });
#endif
}

std::optional<fs::path> programFolder()
{
    std::error_code isUnknown;
    const fs::path program = fs::read_symlink("/proc/self/exe", isUnknown);
    return isUnknown ? std::nullopt : std::optional(program.parent_path());
}

void avoidHugePages()
{
#ifdef __linux__
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
#endif
}

} // namespace hearsay::os
