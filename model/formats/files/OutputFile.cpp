#include "formats/files/OutputFile.h"

#include "core/Random.h"
#include "core/Text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>
#include <variant>

namespace hearsay {
namespace {

namespace fs = std::filesystem;

/// The descriptor that a path such as /dev/stdout stands for; or else the file at the end of its symbolic links.
std::variant<int, fs::path> destinationOf(const std::string& name)
{
    if (name == "-")
        return STDOUT_FILENO;
    constexpr int mostLinks = 40;
    std::error_code ignored;
    fs::path path = fs::absolute(name, ignored);
    for (int link = 0; link < mostLinks; ++link) {
        const std::optional<double> number = numberIn(path.filename().string());
        if (number && std::abs(*number) < 1e9 && fs::equivalent(path.parent_path(), "/dev/fd", ignored))
            return static_cast<int>(*number);
        if (!fs::is_symlink(path, ignored))
            break;
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

std::string pathOfOpen(const Descriptor& file)
{
    return "/proc/self/fd/" + std::to_string(file.number());
}

} // namespace

bool isStream(const std::string& path)
{
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return std::holds_alternative<int>(destinationOf(path)) || (fs::exists(status) && !fs::is_regular_file(status));
}

bool isTerminal(const std::string& path)
{
    const std::variant<int, fs::path> destination = destinationOf(path);
    if (const int* number = std::get_if<int>(&destination))
        return isatty(*number) == 1;
    const std::string name = std::get<fs::path>(destination).string();
    return name.starts_with("/dev/tty") || name.starts_with("/dev/pts/");
}

OutputFile::OutputFile(const std::string& path) : m_path(path == "-" ? "standard output" : path)
{
    const std::variant<int, fs::path> destination = destinationOf(path);
    if (const int* number = std::get_if<int>(&destination)) { // Opened anew, it would lose its place, and `>>` its log.
        m_file = {fcntl(*number, F_DUPFD_CLOEXEC, 0), m_path};
    } else if (isStream(path)) {
        m_file = {open(path.c_str(), O_WRONLY | O_CLOEXEC), m_path};
    } else {
        m_target = std::get<fs::path>(destination);
        claimTarget();
        openDraft();
    }
    if (!m_file)
        m_file.failWriting();
}

OutputFile::~OutputFile()
{
    if (!m_draft.empty())
        unlink(m_draft.c_str());
}

/// Locks one byte of the folder, chosen by the name. That leaves no file behind, however the program ends.
void OutputFile::claimTarget()
{
#ifdef F_OFD_SETLK
    m_claim = {open(m_target.parent_path().c_str(), O_RDONLY | O_CLOEXEC), m_path};
    struct flock lock{};
    lock.l_type = F_RDLCK; // A folder takes no other kind, so a rival is found by asking.
    lock.l_start = static_cast<off_t>(Random().with(m_target.filename().string()).bits() >> 2);
    lock.l_len = 1;
    if (fcntl(m_claim.number(), F_OFD_SETLK, &lock) != 0)
        return;
    lock.l_type = F_WRLCK;
    if (fcntl(m_claim.number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK)
        throw InputError({m_path}, "another command is writing it. Wait for that to end, or name another file");
#endif
}

void OutputFile::nameDraft(const auto& create)
{
    for (Random random = Random().with(getpid()).with(m_path); m_draft.empty();) {
        const fs::path name = m_target.parent_path() / (".hearsay-" + std::to_string(random.bits()));
        if (create(name.c_str()))
            m_draft = name;
        else if (errno != EEXIST)
            m_file.failWriting();
    }
}

void OutputFile::openDraft()
{
    constexpr mode_t anybody = 0666;
    m_file = {-1, m_path};
    struct stat earlier{};
    const bool replaces = stat(m_target.c_str(), &earlier) == 0;
    if (replaces && access(m_target.c_str(), W_OK) != 0)
        m_file.failWriting();
#ifdef O_TMPFILE // A draft with no name vanishes even if the program is killed.
    m_file = {open(m_target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, anybody), m_path};
#endif
    if (access(pathOfOpen(m_file).c_str(), F_OK) != 0) {
        nameDraft([&](const char* name) {
            m_file = {open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, anybody), m_path};
            return static_cast<bool>(m_file);
        });
    }
    if (replaces)
        fchmod(m_file.number(), earlier.st_mode);
}

void OutputFile::write(std::string_view text)
{
    constexpr std::size_t worthAWrite = 1 << 16;
    if (!m_target.empty() && m_pending.size() + text.size() < worthAWrite) {
        m_pending += text;
        return;
    }
    m_file.write(std::exchange(m_pending, {}));
    m_file.write(text);
}

void OutputFile::commit()
{
    if (m_target.empty())
        return;
    m_file.write(std::exchange(m_pending, {}));
    if (fsync(m_file.number()) != 0 && errno != EINVAL)
        m_file.failWriting();
    nameDraft([&](const char* name) {
        return linkat(AT_FDCWD, pathOfOpen(m_file).c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
    if (rename(m_draft.c_str(), m_target.c_str()) != 0)
        m_file.failWriting();
    m_draft.clear();
    m_claim = {-1, {}};
}

void writeWhole(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace hearsay
