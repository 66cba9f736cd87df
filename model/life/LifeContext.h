#pragma once

#include "life/Agenda.h"
#include "life/Perception.h"
#include "society/Society.h"
#include "space/Mover.h"

#include <utility>

namespace hearsay {

class Timetable;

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
    const Timetable* timetable = nullptr;
    bool hasRooms = false;
    bool isHosted = false;      ///< The crowd finds the nearest open ground for itself, and a game may not.
    bool isSkipping = false;    ///< Each thinks only once in a stride.
    bool hasEngagements = true; ///< Along ties: somebody may be in a meeting, or on an errand.

    /// Nobody heeds one in a skip.
    [[nodiscard]] std::optional<Vec2> lureFor(BeingId being) const
    {
        return isSkipping ? std::nullopt : mover.lureFor(being);
    }
    [[nodiscard]] Vec2 at(SubjectId subject) const { return perception.at(subject); }
    [[nodiscard]] Agenda& agendaOf(PersonId person) const { return agendas[roster[person].index()]; }

    [[nodiscard]] Random luckOf(BeingId being, std::string_view purpose) const
    {
        return agendas[being.index()].luck.with(purpose).with(now);
    }

    [[nodiscard]] Haunt hauntAt(PlaceId id) const { return hauntOf(map, id); }
    [[nodiscard]] Vec2 spotIn(const Haunt& haunt, Random& random) const
    {
        const Vec2 spot = haunt.room ? map.place(haunt.room).spotIn(random) : haunt.at + random.inDisc(haunt.radius);
        return isHosted ? map.openSpotNear(spot) : spot;
    }
    [[nodiscard]] bool isIn(const Haunt& haunt, Vec2 point) const
    {
        return haunt.room ? map.place(haunt.room).contains(point) : isWithin(point, haunt.at, haunt.radius);
    }
    /// An extra may enter no private place.
    [[nodiscard]] bool mayEnter(PersonId person, const Place& place) const
    {
        return place.privateTo.empty()
               || (person && society.cast().keeps(person, society.cast().find(place.id, sorts::place)));
    }

    void setPosture(BeingId being, Posture posture) const
    {
        if (std::exchange(agendas[being.index()].posture, posture) == posture)
            return;
        mover.showPosture(being, posture, now);
        if (const PersonId person = roster[being])
            society.setAsleep(person, posture == Posture::Asleep);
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
