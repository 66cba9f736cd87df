#pragma once

#include "document/Frame.h"

namespace hearsay {

class Simulation;

/// Writes down what one person sees and is told, as they would: with no word of what is true.
class Notebook {
public:
    /// Takes in all that has happened since the last call.
    const SharedLog<Note>& keep(const Simulation& run, PersonId player);

private:
    SharedLog<Note> m_notes;
    std::size_t m_momentsRead = 0;
    std::optional<EventId> m_toldAsStory;
};

} // namespace hearsay
