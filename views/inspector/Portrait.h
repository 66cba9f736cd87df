#pragma once

#include "simulation/Simulation.h"
#include "theme/RowList.h"

namespace hearsay {

/// A person as the run has them now. It is taken on the worker thread.
struct Portrait {
    QString activity;
    std::vector<ListRow> numbers; ///< Each with its name as the key, and its value as the note.
    std::vector<ListRow> beliefs;
    std::vector<ListRow> relationships;
    std::vector<ListRow> stories;

    [[nodiscard]] static Portrait of(const Simulation& run, const std::string& id);
};

} // namespace hearsay
