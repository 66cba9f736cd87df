#include "formats/files/OutputFile.h"

#include "core/Random.h"
#include "core/Text.h"
#include "system/System.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <utility>
#include <variant>

namespace hearsay {
namespace {

namespace fs = std::filesystem;

/// The descriptor that a path such as /dev/stdout stands for; or else the file at the end of its symbolic links.
std::variant<int, fs::path> destinationOf(const std::string& name)
{
    if (name == "-")
        return os::standardOutput;
    constexpr int mostLinks = 40;
    std::error_code ignored;
    fs::path path = fs::absolute(name, ignored);
    for (int link = 0; link < mostLinks; ++link) {
        const std::optional<double> number = numberIn(path.filename().string());
        if (number && std::abs(*number) < 1e9 && os::listsOpenFiles(path.parent_path()))
            return static_cast<int>(*number);
        if (!fs::is_symlink(path, ignored))
            break;
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

/// Not beside the file, so that a program that is killed leaves nothing there.
QString lockPathFor(const fs::path& target)
{
    std::error_code ignored;
    const std::uint64_t key =
        Random().with(os::userNumber()).with(fs::weakly_canonical(target, ignored).string()).bits();
    return QDir::temp().filePath(QStringLiteral("hearsay-%1.lock").arg(key, 0, 16));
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
        return os::isTerminal(*number);
    return os::namesTerminal(std::get<fs::path>(destination));
}

struct OutputFile::Draft {
    explicit Draft(const fs::path& target) : lock(lockPathFor(target)), file(QFile::decodeName(target.c_str())) {}

    QLockFile lock;
    QSaveFile file;
};

OutputFile::OutputFile(const std::string& path) : m_path(path == "-" ? "standard output" : path)
{
    const std::variant<int, fs::path> destination = destinationOf(path);
    if (const int* number = std::get_if<int>(&destination)) { // Opened anew, it would lose its place, and `>>` its log.
        m_stream = {os::duplicate(*number), m_path};
    } else if (isStream(path)) {
        m_stream = {os::openToWrite(path), m_path};
    } else {
        m_draft = std::make_unique<Draft>(std::get<fs::path>(destination));
        m_draft->lock.setStaleLockTime(0); // However long a run takes. A dead program's lock is still taken over.
        if (!m_draft->lock.tryLock() && m_draft->lock.error() == QLockFile::LockFailedError)
            throw InputError({m_path}, "another command is writing it. Wait for that to end, or name another file");
        if (!m_draft->file.open(QIODevice::WriteOnly))
            fail();
    }
    if (!m_draft && !m_stream)
        m_stream.failWriting();
}

OutputFile::~OutputFile() = default;

void OutputFile::fail() const
{
    throw InputError({m_path}, "cannot be written: " + m_draft->file.errorString().toStdString());
}

void OutputFile::write(std::string_view text)
{
    if (!m_draft)
        m_stream.write(text);
    else if (m_draft->file.write(text.data(), std::ssize(text)) != std::ssize(text))
        fail();
}

void OutputFile::commit()
{
    // Qt 6.4 would commit a file whose last buffer could not be written.
    if (m_draft && !(m_draft->file.flush() && m_draft->file.commit()))
        fail();
    m_draft.reset();
}

void writeWhole(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace hearsay
