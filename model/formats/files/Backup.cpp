#include "formats/files/Backup.h"

#include "system/System.h"

#include <ostream>

namespace hearsay {
namespace {

constexpr std::uint64_t digestOfNothing = 0xcbf29ce484222325;

/// FNV-1a, which gives the same however the bytes are divided.
std::uint64_t digestWith(std::uint64_t digest, std::string_view bytes)
{
    for (const unsigned char byte : bytes)
        digest = (digest ^ byte) * 0x100000001b3;
    return digest;
}

std::uint64_t digestOfFile(const std::string& path)
{
    constexpr std::size_t step = 1 << 16;
    const Descriptor file = Descriptor::toRead(path);
    std::uint64_t digest = digestOfNothing;
    for (std::string bytes; file.readInto(bytes, step); bytes.clear())
        digest = digestWith(digest, bytes);
    return digest;
}

/// Where a file system keeps no marks, every file is taken for somebody's work.
bool wouldLoseWork(const std::string& path, std::uint64_t newDigest)
{
    std::error_code isMissing;
    if (std::filesystem::file_size(path, isMissing) == 0 || isMissing)
        return false;
    const std::uint64_t digest = digestOfFile(path);
    return digest != newDigest && os::markOn(path) != std::to_string(digest);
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

GuardedFile::GuardedFile(const std::string& path, std::ostream& warnings)
    : m_path(path), m_warnings(warnings), m_file(path), m_digest(digestOfNothing)
{
}

void GuardedFile::write(std::string_view bytes)
{
    m_digest = digestWith(m_digest, bytes);
    m_file.write(bytes);
}

void GuardedFile::commit()
{
    if (isStream(m_path))
        return m_file.commit();
    const std::string backup = wouldLoseWork(m_path, m_digest) ? backUp(m_path) : "";
    m_file.commit();
    os::setMark(m_path, std::to_string(m_digest));
    if (!backup.empty())
        m_warnings << m_path << ": warning: it was taken for the output, and replaced. What it held is kept as "
                   << backup << '\n';
}

void writeKeepingBackup(const std::string& path, std::string_view bytes, std::ostream& warnings)
{
    GuardedFile file(path, warnings);
    file.write(bytes);
    file.commit();
}

} // namespace hearsay
