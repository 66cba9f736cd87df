#include "life/Errands.h"

#include "core/Limits.h"
#include "life/Talks.h"
#include "society/Acts.h"

#include <ranges>

namespace hearsay {
namespace {

/// The nearest room that the pair may use, with as few others in it as can be.
std::optional<Vec2> privateRoom(const LifeContext& life, PersonId first, PersonId second)
{
    const Vec2 middle = mix(life.at(first), life.at(second), 0.5F);
    std::vector<std::pair<float, const Place*>> rooms;
    for (const Place& place : life.map.stage().places) {
        if (place.isRoom() && (life.mayEnter(first, place) || life.mayEnter(second, place)))
            rooms.emplace_back(distance(middle, place.at), &place);
    }
    std::ranges::stable_sort(rooms, {}, &std::pair<float, const Place*>::first);
    std::optional<Vec2> best;
    std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
    for (const Place* room :
         rooms | std::views::values | std::views::take(3 * life.society.tuning().errands.trystsTried)) {
        std::vector<PersonId> inView;
        life.perception.gatherAt(room->at, length(boundsOf(room->outline).size()), inView);
        const auto others = std::ranges::count_if(inView, [&](PersonId person) {
            return person != first && person != second && room->contains(life.at(person));
        });
        if (others < fewest && life.mover.canReach(life.at(first), room->at)) {
            best = room->at;
            fewest = others;
        }
        if (fewest == 0)
            break;
    }
    return best;
}

/// Of a few spots near the pair, the one that fewest people can see, and then the nearest.
Vec2 privateSpot(const LifeContext& life, PersonId first, PersonId second)
{
    if (const std::optional<Vec2> room = life.hasRooms ? privateRoom(life, first, second) : std::nullopt)
        return *room;
    const Tuning::Errands& tuning = life.society.tuning().errands;
    const Vec2 middle = mix(life.at(first), life.at(second), 0.5F);
    Random random = life.luckOf(life.roster[first], "private spot");
    Vec2 best;
    float lowest = std::numeric_limits<float>::infinity();
    for (int attempt = 0; attempt < tuning.trystsTried; ++attempt) {
        const Vec2 spot = life.mover.nearestReachable(life.at(first), middle + random.inDisc(tuning.trystSearch));
        std::vector<PersonId> onlookers;
        life.perception.gatherAt(spot, life.perception.rangeOf(Sense::Sight) + tuning.trystRadius, onlookers);
        const auto others =
            std::ranges::count_if(onlookers, [&](PersonId person) { return person != first && person != second; });
        if (const float exposure = static_cast<float>(others) + distance(spot, middle) / tuning.detourForAnOnlooker;
            exposure < lowest) {
            best = spot;
            lowest = exposure;
        }
    }
    return best;
}

void enqueue(const LifeContext& life, Task task)
{
    std::vector<Task>& tasks = life.agendaOf(task.errand.who).tasks;
    // Watching and avoiding fill time; they do not hold up what has to be said.
    const auto yields = [](const Task& each) {
        return each.errand.kind == Verb::Follow || each.errand.kind == Verb::Avoid;
    };
    std::erase_if(tasks, [&](const Task& each) {
        return !each.isUrgent
               || (each.errand.whom == task.errand.whom
                   && (each.errand.kind != Verb::Search || each.errand.place == task.errand.place)
                   && (each.errand.kind == task.errand.kind || yields(each)));
    });
    if (tasks.size() >= life.society.tuning().errands.mostInLine)
        tasks.pop_back();
    const auto position = task.errand.kind == Verb::MeetInPrivate ? tasks.begin()
                          : yields(task)                          ? tasks.end()
                                                                  : std::ranges::find_if(tasks, yields);
    tasks.insert(position, std::move(task));
}

/// Unset if the two are seeing to it already. If the first cannot go, the second does.
std::optional<Errand> callFor(const LifeContext& life, Errand errand)
{
    const auto cannotGo = [&](PersonId person) {
        return person == life.society.player() || life.agendaOf(person).stays;
    };
    if (errand.who == life.society.player() || (cannotGo(errand.who) && !cannotGo(errand.whom)))
        std::swap(errand.who, errand.whom);
    const auto isSeeingToIt = [&](PersonId person, PersonId other) {
        const Agenda& agenda = life.agendaOf(person);
        return !life.society.cast().notices(person) || (agenda.talk && agenda.talk->with == other)
               || std::ranges::any_of(agenda.tasks, [&](const Task& task) {
                      const bool isShunning = task.errand.kind == Verb::Avoid && person != errand.who;
                      return task.isUrgent && !isShunning
                             && (task.errand.whom == other
                                 || (task.errand.isStanding && errand.cause && task.errand.cause == errand.cause));
                  });
    };
    const bool hasRoom = life.agendaOf(errand.who).tasks.size() < life.society.tuning().errands.mostInLine;
    return hasRoom && !isSeeingToIt(errand.who, errand.whom) && !isSeeingToIt(errand.whom, errand.who)
               ? std::optional(errand)
               : std::nullopt;
}

void head(const LifeContext& life, const Task& task, Vec2 to, float closeEnough, Gait fastest)
{
    life.send(life.roster[task.errand.who], Trip{to, closeEnough, task.isUrgent ? fastest : Gait::Walk, task.isUrgent});
}

/// True once the two are talking.
bool tryToMeet(const LifeContext& life, const Task& task)
{
    const auto& [kind, who, whom, place, duration, cause, discretion, isStanding] = task.errand;
    const bool canCloseIn = !life.agendaOf(who).stays;
    // In a skip, whoever gives chase makes for where the other was a stride ago, and would never catch up.
    constexpr float lag = 1;
    const float range = life.society.tuning().talk.range + (life.isSkipping && task.isUrgent ? lag : 0);
    const Agenda& theirs = life.agendaOf(whom);
    const bool isBusy = theirs.talk || (!task.isUrgent && !theirs.tasks.empty() && theirs.tasks.front().isUrgent);
    if (isBusy || !life.perception.reaches(who, whom, canCloseIn ? Sense::Sight : Sense::Hearing)
        || (canCloseIn && !isWithin(life.at(who), life.at(whom), range)))
        return false;
    if (kind == Verb::MeetInPrivate)
        std::erase_if(life.agendaOf(whom).tasks, [&](const Task& each) {
            return each.errand.kind == task.errand.kind && each.errand.whom == task.errand.who;
        });
    beginTalk(life, who, whom, task.isUrgent, cause);
    return true;
}

/// The player goes right into the room, or the door would come between the two, and is then given time to think.
bool walkUpTo(const LifeContext& life, const Task& task)
{
    const PersonId player = task.errand.who;
    const PersonId other = task.errand.whom;
    constexpr float pastTheDoor = 0.6F, faceToFace = 0.8F;
    const Place* room = life.perception.placeNear(other);
    const bool isInDoorway =
        room != nullptr && room->isRoom() && room->contains(life.at(other)) && !life.agendaOf(player).stays
        && !isWithin(life.at(player), life.at(other), faceToFace)
        && !room->contains(life.at(player) + direction(life.at(player) - life.at(other)) * pastTheDoor);
    if (!isInDoorway && tryToMeet(life, task)) {
        holdAttention(life, other, player);
        return true;
    }
    head(life, task, life.at(other), isInDoorway ? faceToFace / 2 : life.society.tuning().errands.closeEnough,
         Gait::Run);
    return false;
}

bool keepTryst(const LifeContext& life, const Task& task)
{
    const Tuning::Errands& tuning = life.society.tuning().errands;
    const auto isThere = [&](PersonId person) {
        return life.agendaOf(person).stays || isWithin(life.at(person), *task.spot, tuning.trystRadius);
    };
    const bool bothThere = isThere(task.errand.who) && isThere(task.errand.whom);
    if (bothThere && tryToMeet(life, task))
        return true;
    head(life, task, bothThere ? life.at(task.errand.whom) : *task.spot, tuning.closeEnough, Gait::Jog);
    return false;
}

void keepAway(const LifeContext& life, const Task& task)
{
    const Tuning::Errands& tuning = life.society.tuning().errands;
    const Vec2 self = life.at(task.errand.who);
    const Vec2 other = life.at(task.errand.whom);
    const std::optional<Vec2> lure = life.lureFor(life.roster[task.errand.who]);
    if (isWithin(self, other, tuning.comfortable))
        head(life, task, self + direction(self - other) * tuning.retreat, 1, Gait::Jog);
    else if (lure && !isWithin(*lure, other, 2 * tuning.comfortable))
        life.send(life.roster[task.errand.who], std::nullopt);
    else
        head(life, task, self, 2, Gait::Walk);
}

/// Of some spots from which the other can be watched, one that is well back, beside something to step behind, and near.
Vec2 lookout(const LifeContext& life, Vec2 self, Vec2 other, float range)
{
    constexpr int bearings = 12;
    constexpr float worthOfCover = 6, sidestep = 1;
    const Vec2 back = self == other ? Vec2{1, 0} : direction(self - other);
    const auto sees = [&](Vec2 spot) { return life.perception.carries(spot, other, Sense::Sight, 2 * range); };
    Vec2 best = self;
    float lowest = std::numeric_limits<float>::infinity();
    for (int i = 0; i < bearings; ++i) {
        const Vec2 turn = atAngle(fullTurn * static_cast<float>(i) / bearings);
        const Vec2 outward = back * turn.x + rightOf(back) * turn.y;
        const float clear = range * life.map.opaque().clearShare({other, other + outward * range});
        const Vec2 spot = life.mover.nearestReachable(self, other + outward * (clear < range ? 0.85F * clear : range));
        const bool hasCover = !sees(spot + rightOf(outward) * sidestep) || !sees(spot - rightOf(outward) * sidestep);
        const float cost = distance(self, spot) + 3 * (range - distance(spot, other)) - (hasCover ? worthOfCover : 0);
        if (cost < lowest && sees(spot)) {
            best = spot;
            lowest = cost;
        }
    }
    return best;
}

void shadow(const LifeContext& life, Task& task)
{
    const float sight = life.perception.rangeOf(Sense::Sight);
    const Vec2 self = life.at(task.errand.who);
    const Vec2 other = life.at(task.errand.whom);
    if (!isWithin(self, other, sight)) {
        task.spot.reset();
        return head(life, task, other, sight / 2, Gait::Jog);
    }
    const bool serves = task.spot && !isWithin(*task.spot, other, sight / 3)
                        && life.perception.carries(*task.spot, other, Sense::Sight, 0.8F * sight);
    if (!task.spot || (!serves && life.now >= task.doneAt.value_or(0))) {
        task.spot = lookout(life, self, other, sight / 2);
        task.doneAt = life.now + ticksPerSecond;
    }
    head(life, task, *task.spot, 0.4F, Gait::Jog);
}

std::optional<Haunt> destinationOf(const LifeContext& life, const Errand& errand)
{
    if (errand.kind == Verb::GoHome)
        return life.agendaOf(errand.who).home;
    const PlaceId place = life.map.placeCalled(errand.place);
    return place ? std::optional(life.hauntAt(place)) : std::nullopt;
}

bool goThere(const LifeContext& life, Task& task)
{
    const Errand& errand = task.errand;
    const std::optional<Haunt> destination = destinationOf(life, errand);
    if (!destination)
        return true;
    if (destination->room) { // Those who are sent together spread over the room.
        Random random = life.agendaOf(errand.who).luck.with("spot").with(errand.place);
        head(life, task, life.spotIn(*destination, random), 0.6F, Gait::Jog);
    } else {
        head(life, task, destination->at, destination->radius / 2, Gait::Jog);
    }
    if (!errand.duration && life.isIn(*destination, life.at(errand.who)))
        task.deadline = std::min(*task.deadline, life.now + ticksIn(life.society.tuning().errands.shortStay));
    return false;
}

/// Nobody fetches what is hidden from them.
bool fetch(const LifeContext& life, const Task& task)
{
    const Errand& errand = task.errand;
    const ThingState& thing = life.society.things()[errand.whom];
    if (thing.holder == errand.who || !thing.showsTo(errand.who))
        return true;
    if (isWithin(life.at(errand.who), life.at(errand.whom), life.society.tuning().talk.range)
        && life.perception.reaches(errand.who, errand.whom, Sense::Sight)) {
        perform(life.society, life.perception, {words::take, errand.who, errand.whom}, errand.discretion, errand.cause);
        return true;
    }
    head(life, task, life.at(errand.whom), life.society.tuning().errands.closeEnough, Gait::Jog);
    return false;
}

/// Only the player's goes on record, as they need to know where they have looked. No mind and no rule is the wiser.
void recordSearch(const LifeContext& life, const Errand& errand, bool isFruitless)
{
    Society& society = life.society;
    Event event{.id = society.nextEventId(),
                .t = society.now(),
                .moment = society.chronicle().next(),
                .type = society.intern("search"),
                .actor = errand.who,
                .at = life.at(errand.who),
                .place = society.intern(errand.place)};
    if (isFruitless)
        event.tags.push_back(society.intern("fruitless"));
    society.record(
        {.kind = Moment::Kind::Happened, .t = society.now(), .event = std::make_shared<const Event>(std::move(event))},
        false);
}

/// They go about the place for a while, and then have found all that is hidden there.
bool search(const LifeContext& life, Task& task)
{
    const Errand& errand = task.errand;
    const std::optional<Haunt> place = destinationOf(life, errand);
    if (!place)
        return true;
    constexpr Tick atEachSpot = 2 * ticksPerSecond;
    Random random = life.agendaOf(errand.who).luck.with("search").with(task.doneAt ? life.now / atEachSpot : 0);
    head(life, task, life.spotIn(*place, random), 0.6F, Gait::Jog);
    if (!task.doneAt && life.isIn(*place, life.at(errand.who))) {
        task.doneAt = life.now + ticksIn(life.society.tuning().errands.shortStay);
        task.deadline = std::max(*task.deadline, *task.doneAt + ticksPerSecond);
    }
    if (!task.doneAt || life.now < *task.doneAt)
        return false;
    std::vector<ThingId> hidden;
    for (std::size_t i = 0; i < life.society.cast().count(Sort::Thing); ++i) {
        const ThingId id = subjectId(Sort::Thing, i);
        const ThingState& thing = life.society.things()[id];
        if (!thing.showsTo(errand.who) && (!thing.holder || life.society.cast().fateOf(thing.holder) == Fate::Dead)
            && life.isIn(*place, life.at(id)))
            hidden.push_back(id);
    }
    if (errand.who == life.society.player())
        recordSearch(life, errand, hidden.empty());
    for (const ThingId id : hidden)
        turnUp(life.society, life.perception, errand.who, id, errand.cause);
    return true;
}

/// The player has changed their mind. Whoever was waiting for their next question is free to get out of the way.
void breakOff(const LifeContext& life, PersonId player)
{
    life.agendaOf(player).tasks.clear();
    life.agendaOf(player).talk.reset();
    std::vector<PersonId> around;
    life.perception.gatherAround(player, Sense::Sight, around);
    for (const PersonId person : around) {
        if (std::optional<Talk>& talk = life.agendaOf(person).talk; talk && talk->with == player)
            talk->until = life.now;
    }
}

/// True when the task is done.
bool advance(const LifeContext& life, Task& task)
{
    const Errand& errand = task.errand;
    switch (errand.kind) {
    case Verb::Seek:
        if (errand.who == life.society.player())
            return walkUpTo(life, task);
        if (tryToMeet(life, task))
            return true;
        head(life, task, life.at(errand.whom), life.society.tuning().errands.closeEnough, Gait::Run);
        return false;
    case Verb::MeetInPrivate: return keepTryst(life, task);
    case Verb::Follow: shadow(life, task); return false;
    case Verb::Avoid: keepAway(life, task); return false;
    case Verb::Fetch: return fetch(life, task);
    case Verb::Search: return search(life, task);
    default: return goThere(life, task);
    }
}

} // namespace

void assignErrand(const LifeContext& life, const Errand& errand)
{
    const auto isBiddable = [&](PersonId person) {
        return life.society.cast().isOnStage(person) && (person != life.society.player() || !errand.cause);
    };
    if (errand.isStanding) {
        if (const std::optional<Errand> call = callFor(life, errand))
            enqueue(life, {*call});
        return;
    }
    if (errand.who == errand.whom || !isBiddable(errand.who)
        || (errand.whom && !life.society.cast().isOnStage(errand.whom)))
        return;
    if (errand.who == life.society.player())
        breakOff(life, errand.who);
    Task task{errand};
    if (errand.kind == Verb::MeetInPrivate && !isBiddable(errand.whom)) {
        task.errand.kind = Verb::Seek;
    } else if (errand.kind == Verb::MeetInPrivate) {
        task.spot = life.society.isOnTies() ? Vec2() : privateSpot(life, errand.who, errand.whom);
        for (const PersonId person : {errand.who, errand.whom})
            task.spot = life.agendaOf(person).stays ? life.at(person) : task.spot;
        Task theirs = task;
        std::swap(theirs.errand.who, theirs.errand.whom);
        enqueue(life, std::move(theirs));
    }
    enqueue(life, std::move(task));
}

void pursueTask(const LifeContext& life, PersonId person)
{
    pursueTask(life, person, advance);
}

void pursueTask(const LifeContext& life, PersonId person, bool (*advance)(const LifeContext&, Task&))
{
    Agenda& agenda = life.agendaOf(person);
    Task& task = agenda.tasks.front();
    if (!task.deadline)
        task.deadline = life.now
                        + ticksIn(std::min(task.errand.duration.value_or(life.society.tuning().errands.usualTime),
                                           Seconds{limits::runSeconds} / 4));
    const bool isMoot = (task.errand.whom && !life.society.cast().isOnStage(task.errand.whom))
                        || (!task.isUrgent && life.lureFor(life.roster[person]));
    if (!isMoot && life.now < *task.deadline && !advance(life, task))
        return;
    agenda.tasks.erase(agenda.tasks.begin());
    if (!agenda.talk)
        life.send(life.roster[person], std::nullopt);
}

} // namespace hearsay
