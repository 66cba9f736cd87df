#pragma once

#include "commands/Commands.h"
#include "formats/files/Backup.h"
#include "formats/runs/NetworkHistory.h"
#include "simulation/Simulation.h"

namespace hearsay {

/// The outputs of `run` that follow minds and ties as they change.
class Recorders {
public:
    /// Throws `UsageError` if a file's name gives no format.
    Recorders(const RunOptions& options, const Console& console);

    void begin(Simulation& run);
    void afterTick(Simulation& run);
    /// With an edition for anybody but the author, the cast is that one's.
    void commit(const Simulation& run, const Edition* edition);

private:
    const RunOptions& m_options;
    std::optional<GuardedFile> m_beliefChanges;
    std::optional<GuardedFile> m_network;
    std::optional<GuardedFile> m_castAtEnd;
    NetworkHistory m_history;
};

} // namespace hearsay
