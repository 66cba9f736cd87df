#pragma once

#include "commands/Commands.h"
#include "formats/files/Backup.h"
#include "formats/runs/NetworkHistory.h"
#include "simulation/Simulation.h"
#include "speech/Scribe.h"

namespace hearsay {

/// The outputs of `run` that follow it tick by tick, but for its stories.
class Recorders {
public:
    /// Throws `UsageError` if a file's name gives no format.
    Recorders(const RunOptions& options, const Console& console);

    void begin(Simulation& run);
    void afterTick(Simulation& run);
    /// With an edition for anybody but the author, the cast is that one's.
    void commit(const Simulation& run, const Edition* edition);

    /// For a screenplay, once it has committed.
    [[nodiscard]] std::span<const Dialogue> talks() const { return m_kept; }

private:
    void write(std::vector<Dialogue> talks, const Society& society);

    const RunOptions& m_options;
    std::optional<GuardedFile> m_beliefChanges;
    std::optional<GuardedFile> m_network;
    std::optional<GuardedFile> m_castAtEnd;
    std::optional<GuardedFile> m_talks;
    std::optional<GuardedFile> m_events;
    std::optional<GuardedFile> m_trajectories;
    std::size_t m_momentsWritten = 0;
    double m_samplesTaken = 0;
    NetworkHistory m_history;
    std::optional<Scribe> m_scribe;
    std::vector<Dialogue> m_kept;
};

} // namespace hearsay
