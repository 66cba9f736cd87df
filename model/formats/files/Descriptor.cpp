#include "formats/files/Descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace hearsay {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept
{
    std::swap(m_number, other.m_number);
    std::swap(m_path, other.m_path);
    return *this;
}

Descriptor::~Descriptor()
{
    if (*this)
        close(m_number);
}

Descriptor Descriptor::toRead(const std::string& path)
{
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC), path);
    if (!file)
        file.failReading();
    return file;
}

bool Descriptor::readInto(std::string& bytes, std::size_t most) const
{
    const std::size_t before = bytes.size();
    bytes.resize(before + most);
    ssize_t count = 0;
    do
        count = read(m_number, bytes.data() + before, most);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        failReading();
    bytes.resize(before + static_cast<std::size_t>(count));
    return count > 0;
}

void Descriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        if (const ssize_t count = ::write(m_number, bytes.data(), bytes.size()); count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            failWriting();
    }
}

void Descriptor::failReading() const
{
    const std::string reason = errno == EISDIR ? "it is a folder" : std::generic_category().message(errno);
    throw InputError({m_path}, "cannot be read: " + reason);
}

void Descriptor::failWriting() const
{
    const std::string reason = std::generic_category().message(errno);
    throw InputError({m_path}, "cannot be written: " + reason);
}

} // namespace hearsay
