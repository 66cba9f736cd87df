#pragma once

#include "core/Diagnostics.h"

#include <string>
#include <string_view>

namespace hearsay {

/// An open file of the system's, closed with this. A failure throws `InputError`, with the system's own reason.
class Descriptor {
public:
    /// Takes over what `open` or the like has just returned. `path` names it in messages.
    Descriptor(int number, std::string path) : m_number(number), m_path(std::move(path)) {}
    Descriptor(Descriptor&& other) noexcept { *this = std::move(other); }
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    [[nodiscard]] static Descriptor toRead(const std::string& path);

    explicit operator bool() const { return m_number >= 0; }
    [[nodiscard]] int number() const { return m_number; }

    /// Appends what there is, up to `most` bytes. False at the end.
    bool readInto(std::string& bytes, std::size_t most) const;
    void write(std::string_view bytes) const;
    /// With the reason that `errno` gives.
    [[noreturn]] void failWriting() const;

private:
    [[noreturn]] void failReading() const;

    int m_number = -1;
    std::string m_path;
};

} // namespace hearsay
