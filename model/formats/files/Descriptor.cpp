#include "formats/files/Descriptor.h"

#include "system/System.h"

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
        os::close(m_number);
}

Descriptor Descriptor::toRead(const std::string& path)
{
    Descriptor file(os::openToRead(path), path);
    if (!file)
        file.failReading();
    return file;
}

bool Descriptor::readInto(std::string& bytes, std::size_t most) const
{
    const std::size_t before = bytes.size();
    bytes.resize(before + most);
    const std::ptrdiff_t count = os::read(m_number, std::span(bytes).subspan(before));
    if (count < 0)
        failReading();
    bytes.resize(before + static_cast<std::size_t>(count));
    return count > 0;
}

void Descriptor::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const std::ptrdiff_t count = os::write(m_number, bytes);
        if (count < 0)
            failWriting();
        bytes.remove_prefix(static_cast<std::size_t>(count));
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
