#pragma once

#include "simulation/StageView.h"
#include "society/Society.h"

namespace hearsay {

/// An errand in hand or in line.
struct Task {
    Errand errand;
    bool isUrgent = true; ///< Given by a story, so that it outranks the lure. Otherwise a mere visit.
    std::optional<Vec2> spot;
    std::optional<Tick> deadline; ///< Set when it is taken in hand.
};

struct Talk {
    PersonId with;
    Tick until = 0;
    std::optional<Tick> gossipAt;
};

/// What one being means to do. An extra has only a routine.
struct Agenda {
    std::vector<Task> tasks; ///< The first is in hand.
    std::optional<Talk> talk;
    Tick talksAgainAt = 0;
    Tick movesOnAt = 0;
};

/// All that intentions read and change in a tick.
struct Scene {
    Crowd& crowd;
    Society& society;
    const Roster& roster;
    const StageView& view;
    std::vector<Agenda>& agendas; ///< By being.
    bool allowsGossip = true;
    Tick now = 0;

    [[nodiscard]] Agenda& agendaOf(PersonId person) const { return agendas[roster[person].index()]; }
    [[nodiscard]] bool stays(BeingId being) const { return crowd.beings().manner[being.index()].stays; }
    [[nodiscard]] Random luckOf(BeingId being, std::string_view purpose) const
    {
        return crowd.beings().luck[being.index()].with(purpose).with(now);
    }
};

} // namespace hearsay
