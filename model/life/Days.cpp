#include "life/Days.h"

#include "life/Timetable.h"

namespace hearsay {
namespace {

std::optional<Timetable::Post> postOf(const LifeContext& life, BeingId being)
{
    const PersonId person = life.roster[being];
    return person && life.timetable != nullptr
               ? life.timetable->postOf(person, life.society.clock()->timeAt(life.society.now()))
               : std::nullopt;
}

/// True once it is there, or as near as it will get.
bool settleAt(const LifeContext& life, BeingId being, Vec2 spot, float closeEnough)
{
    const Agenda& agenda = life.agendas[being.index()];
    const Vec2 at = life.mover.positions()[being.index()];
    const bool isThere =
        agenda.stays || (life.mover.isAtRest(being) && (agenda.isUnderWay || isWithin(at, spot, closeEnough + 0.7F)));
    if (!agenda.stays)
        life.send(being, Trip{spot, closeEnough, Gait::Jog});
    return isThere;
}

} // namespace

void heedClock(const LifeContext& life, BeingId being)
{
    Agenda& agenda = life.agendas[being.index()];
    const std::optional<Timetable::Post> post = postOf(life, being);
    const bool isBedtime = !post && life.society.clock()->isNightAt(life.society.now());
    if (post || isBedtime)
        std::erase_if(agenda.tasks, [](const Task& task) { return !task.isUrgent; });
    const PlaceId due = post ? post->place : PlaceId();
    const bool hasChanged = agenda.due != due || agenda.isBedtime != isBedtime;
    agenda.due = due;
    agenda.isBedtime = isBedtime;
    if (hasChanged && !agenda.talk && agenda.tasks.empty()) {
        agenda.movesOnAt = 0;
        life.setPosture(being, Posture::Free);
        life.send(being, std::nullopt);
    }
}

bool keepHours(const LifeContext& life, BeingId being)
{
    Agenda& agenda = life.agendas[being.index()];
    if (agenda.isBedtime) {
        Random bed = agenda.luck.with("bed");
        life.setPosture(being,
                        settleAt(life, being, life.spotIn(agenda.home, bed), 0.6F) ? Posture::Asleep : Posture::Free);
        return true;
    }
    const std::optional<Timetable::Post> post = postOf(life, being);
    if (!post || agenda.stays)
        return false;
    if (post->seat) {
        life.setPosture(being, settleAt(life, being, *post->seat, 0) ? Posture::Seated : Posture::Free);
    } else if (life.now >= agenda.movesOnAt) { // Those who have no seat mingle.
        Random random = life.luckOf(being, "mingling");
        life.send(being, Trip{life.map.place(post->place).spotIn(random), 0.6F, Gait::Jog});
        agenda.movesOnAt = life.now + ticksWithin(life.society.tuning().routine.stay, random);
    }
    return true;
}

} // namespace hearsay
