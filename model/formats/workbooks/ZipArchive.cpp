#include "formats/workbooks/ZipArchive.h"

#include "core/Diagnostics.h"
#include "core/Limits.h"
#include "core/Text.h"

#include <array>
#include <minizip/unzip.h>

namespace hearsay {

ZipArchive::ZipArchive(std::string_view bytes, std::string file)
    : m_bytes(bytes), m_file(std::move(file)), m_zip(nullptr, unzClose)
{
    open();
    if (!m_zip)
        failAsDamaged();
    for (int status = unzGoToFirstFile(m_zip.get()); status == UNZ_OK; status = unzGoToNextFile(m_zip.get())) {
        unz_file_info64 info{};
        std::array<char, 256> name{};
        if (unzGetCurrentFileInfo64(m_zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK)
            failAsDamaged();
        std::ranges::replace(name, '\\', '/');
        m_entries[lowercase(name.data())] = {unzGetOffset64(m_zip.get()), info.uncompressed_size};
    }
}

void ZipArchive::open()
{
    zlib_filefunc64_def memory{};
    memory.opaque = this;
    memory.zopen64_file = [](void* self, const void*, int) { return self; };
    memory.zclose_file = memory.zerror_file = [](void*, void*) { return 0; };
    memory.ztell64_file = [](void* self, void*) -> ZPOS64_T { return static_cast<ZipArchive*>(self)->m_position; };
    memory.zread_file = [](void* self, void*, void* room, uLong size) -> uLong {
        ZipArchive& archive = *static_cast<ZipArchive*>(self);
        const std::size_t count = archive.m_bytes.copy(static_cast<char*>(room), size, archive.m_position);
        archive.m_position += count;
        return count;
    };
    memory.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
        ZipArchive& archive = *static_cast<ZipArchive*>(self);
        offset += origin == ZLIB_FILEFUNC_SEEK_END   ? archive.m_bytes.size()
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? archive.m_position
                                                     : 0;
        if (offset > archive.m_bytes.size())
            return -1;
        archive.m_position = offset;
        return 0;
    };
    m_zip.reset(unzOpen2_64("", &memory));
}

void ZipArchive::failAsDamaged() const
{
    throw InputError({m_file}, "this is a workbook or an archive that is damaged or cut short");
}

bool ZipArchive::has(std::string_view name) const
{
    return m_entries.contains(lowercase(name));
}

std::string ZipArchive::unpack(std::string_view name)
{
    const auto found = m_entries.find(lowercase(name));
    if (found == m_entries.end())
        throw InputError({m_file}, "the workbook is damaged: it lacks its part " + inQuotes(name));
    const auto [offset, size] = found->second;
    // No more is unpacked than an entry declares, so one that lies fails its checksum.
    if (size > (limits::fileMegabytes << 20) - m_unpacked)
        throw InputError({m_file}, "once decompressed, the file is " + overLimit(limits::fileMegabytes, "MB"));
    m_unpacked += size;
    if (unzSetOffset64(m_zip.get(), offset) != UNZ_OK || unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
        failAsDamaged();
    std::string bytes(size, '\0');
    const int count = unzReadCurrentFile(m_zip.get(), bytes.data(), static_cast<unsigned>(size));
    if (unzCloseCurrentFile(m_zip.get()) != UNZ_OK || count != std::ssize(bytes))
        failAsDamaged();
    return bytes;
}

} // namespace hearsay
