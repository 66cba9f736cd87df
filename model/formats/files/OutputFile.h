#pragma once

#include "formats/files/Descriptor.h"

#include <filesystem>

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
    void claimTarget();
    void openDraft();
    /// Tries names beside the target until `create` succeeds.
    void nameDraft(const auto& create);

    std::string m_path;
    std::filesystem::path m_target; ///< Empty for a stream.
    std::filesystem::path m_draft;  ///< Empty while it has no name.
    Descriptor m_claim{-1, {}};
    Descriptor m_file{-1, {}};
    std::string m_pending;
};

/// Whether writing to it replaces nothing.
[[nodiscard]] bool isStream(const std::string& path);
/// Whether what is written to it is shown on a terminal.
[[nodiscard]] bool isTerminal(const std::string& path);

/// Atomic: a failure leaves an earlier file whole.
void writeWhole(const std::string& path, std::string_view bytes);

} // namespace hearsay
