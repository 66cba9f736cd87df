#pragma once

#include "commands/Commands.h"
#include "formats/files/Backup.h"

namespace hearsay {

/// The outputs of `run` that are books, or notes.
class Handouts {
public:
    /// Throws `UsageError` if a file's name gives no format.
    Handouts(const RunOptions& options, const Console& console);

    [[nodiscard]] bool areWanted() const { return m_dossiers || m_rumours || !m_options.notes.empty(); }
    void commit(const Edition& edition);

private:
    const RunOptions& m_options;
    const Painters& m_painters;
    std::optional<GuardedFile> m_dossiers;
    std::optional<GuardedFile> m_rumours;
};

} // namespace hearsay
