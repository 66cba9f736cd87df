#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace hearsay {

/// Reads an archive in memory through MiniZip. All that is unpacked counts towards one limit. Throws `InputError`.
class ZipArchive {
public:
    ZipArchive(std::string_view bytes, std::string file);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;

    /// Letter case does not count.
    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::string unpack(std::string_view name);
    /// How a message points at a part.
    [[nodiscard]] std::string pathOf(std::string_view name) const { return m_file + '/' + std::string(name); }

private:
    struct Entry {
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
    };

    void open();
    [[noreturn]] void failAsDamaged() const;

    std::string_view m_bytes;
    std::uint64_t m_position = 0;
    std::string m_file;
    std::unique_ptr<void, int (*)(void*)> m_zip;
    std::map<std::string, Entry> m_entries;
    std::uint64_t m_unpacked = 0;
};

} // namespace hearsay
