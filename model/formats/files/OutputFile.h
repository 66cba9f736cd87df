#pragma once

#include "formats/files/Descriptor.h"

#include <filesystem>
#include <memory>

namespace hearsay {

/// A file that takes the place of any earlier one only on `commit`, and then whole. While it is open, a second on the
/// same path is refused. A stream, such as `-` for standard output, a pipe or a device, gets each write at once.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view text);
    void commit();

private:
    struct Draft;

    [[noreturn]] void fail() const;

    std::string m_path;
    std::unique_ptr<Draft> m_draft; ///< Null for a stream.
    Descriptor m_stream{-1, {}};
};

/// Whether writing to it replaces nothing.
[[nodiscard]] bool isStream(const std::string& path);
/// Whether what is written to it is shown on a terminal.
[[nodiscard]] bool isTerminal(const std::string& path);

/// Atomic: a failure leaves an earlier file whole.
void writeWhole(const std::string& path, std::string_view bytes);

} // namespace hearsay
