#pragma once

#include "life/Agenda.h"
#include "life/Perception.h"
#include "society/Society.h"
#include "space/Mover.h"

namespace hearsay {

/// All that talks, errands and routines read and change in a tick.
struct LifeContext {
    Mover& mover;
    Society& society;
    const StageMap& map;
    const Roster& roster;
    const Perception& perception;
    std::vector<Agenda>& agendas; ///< By being.
    bool allowsGossip = true;
    Tick now = 0;

    [[nodiscard]] Vec2 at(PersonId person) const { return perception.at(person); }
    [[nodiscard]] Agenda& agendaOf(PersonId person) const { return agendas[roster[person].index()]; }

    [[nodiscard]] Random luckOf(BeingId being, std::string_view purpose) const
    {
        return agendas[being.index()].luck.with(purpose).with(now);
    }

    void send(BeingId being, const std::optional<Trip>& trip) const
    {
        agendas[being.index()].isUnderWay = trip.has_value();
        mover.send(being, trip);
    }
};

[[nodiscard]] inline Tick ticksWithin(Tuning::Range seconds, Random& random)
{
    return ticksIn(random.between(seconds.least, seconds.most));
}

} // namespace hearsay
