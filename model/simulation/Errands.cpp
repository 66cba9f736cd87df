#include "simulation/Errands.h"

#include "core/Limits.h"
#include "simulation/Meetings.h"

namespace hearsay {
namespace {

using Kind = Errand::Kind;

constexpr std::size_t mostTasks = 4;
constexpr Seconds usualTime = 40;
constexpr float trystRadius = 2.5F;

/// Of a few spots near the pair, the one that fewest people can see, and then the nearest.
Vec2 privateSpot(const Scene& scene, PersonId first, PersonId second)
{
    const NavMesh& mesh = scene.crowd.terrain().mesh();
    const Vec2 middle = mix(scene.view.at(first), scene.view.at(second), 0.5F);
    const IslandId island = mesh[mesh.nearest(scene.view.at(first)).patch].island;
    Random random = scene.luckOf(scene.roster[first], "private spot");
    Vec2 best;
    float lowest = std::numeric_limits<float>::infinity();
    for (int attempt = 0; attempt < 10; ++attempt) {
        const Vec2 spot = mesh.nearest(middle + random.inDisc(15), island).at;
        std::vector<PersonId> onlookers;
        scene.view.gatherAt(spot, scene.view.rangeOf(Sense::Sight) + trystRadius, onlookers);
        const auto others =
            std::ranges::count_if(onlookers, [&](PersonId person) { return person != first && person != second; });
        if (const float exposure = static_cast<float>(others) + distance(spot, middle) / 20; exposure < lowest) {
            best = spot;
            lowest = exposure;
        }
    }
    return best;
}

void enqueue(const Scene& scene, Task task)
{
    std::vector<Task>& tasks = scene.agendaOf(task.errand.who).tasks;
    // Watching and avoiding fill time; they do not hold up what has to be said.
    const auto yields = [](const Task& each) {
        return each.errand.kind == Kind::Follow || each.errand.kind == Kind::Avoid;
    };
    std::erase_if(tasks, [&](const Task& each) {
        return !each.isUrgent
               || (each.errand.whom == task.errand.whom && (each.errand.kind == task.errand.kind || yields(each)));
    });
    if (tasks.size() == mostTasks)
        tasks.pop_back();
    const auto position = task.errand.kind == Kind::MeetInPrivate ? tasks.begin()
                          : yields(task)                          ? tasks.end()
                                                                  : std::ranges::find_if(tasks, yields);
    tasks.insert(position, std::move(task));
}

void head(const Scene& scene, const Task& task, Vec2 to, float closeEnough, Gait fastest)
{
    scene.crowd.send(scene.roster[task.errand.who],
                     Trip{to, closeEnough, task.isUrgent ? fastest : Gait::Walk, task.isUrgent});
}

/// True once the two are talking.
bool tryToMeet(const Scene& scene, const Task& task)
{
    const auto& [kind, who, whom, place, duration, cause] = task.errand;
    const bool canCloseIn = !scene.stays(scene.roster[who]);
    const Agenda& theirs = scene.agendaOf(whom);
    const bool isBusy = theirs.talk || (!task.isUrgent && !theirs.tasks.empty() && theirs.tasks.front().isUrgent);
    if (isBusy || !scene.view.perceives(who, whom, canCloseIn ? Sense::Sight : Sense::Hearing)
        || (canCloseIn && !isWithin(scene.view.at(who), scene.view.at(whom), talkingRange)))
        return false;
    if (kind == Kind::MeetInPrivate)
        std::erase_if(scene.agendaOf(whom).tasks, [&](const Task& each) {
            return each.errand.kind == task.errand.kind && each.errand.whom == task.errand.who;
        });
    beginTalk(scene, who, whom, task.isUrgent, cause);
    return true;
}

bool keepTryst(const Scene& scene, const Task& task)
{
    const auto isThere = [&](PersonId person) {
        return scene.stays(scene.roster[person]) || isWithin(scene.view.at(person), *task.spot, trystRadius);
    };
    const bool bothThere = isThere(task.errand.who) && isThere(task.errand.whom);
    if (bothThere && tryToMeet(scene, task))
        return true;
    head(scene, task, bothThere ? scene.view.at(task.errand.whom) : *task.spot, 0.9F, Gait::Jog);
    return false;
}

void keepAway(const Scene& scene, const Task& task)
{
    constexpr float comfortable = 7;
    const Vec2 self = scene.view.at(task.errand.who);
    const Vec2 other = scene.view.at(task.errand.whom);
    const std::optional<Vec2> lure = scene.crowd.lureFor(scene.roster[task.errand.who]);
    if (isWithin(self, other, comfortable))
        head(scene, task, self + direction(self - other) * 5, 1, Gait::Jog);
    else if (lure && !isWithin(*lure, other, 2 * comfortable))
        scene.crowd.send(scene.roster[task.errand.who], std::nullopt);
    else
        head(scene, task, self, 2, Gait::Walk);
}

std::optional<Roster::Home> destinationOf(const Scene& scene, const Errand& errand)
{
    if (errand.kind == Kind::GoHome)
        return scene.roster.homeOf[scene.roster[errand.who].index()];
    const Terrain& terrain = scene.crowd.terrain();
    const PlaceId place = terrain.placeCalled(errand.place);
    return place ? std::optional(Roster::Home{terrain.place(place).at, terrain.place(place).radius}) : std::nullopt;
}

/// True when the task is done.
bool advance(const Scene& scene, Task& task)
{
    const Errand& errand = task.errand;
    switch (errand.kind) {
    case Kind::Seek:
        if (tryToMeet(scene, task))
            return true;
        head(scene, task, scene.view.at(errand.whom), 0.9F, Gait::Run);
        return false;
    case Kind::MeetInPrivate: return keepTryst(scene, task);
    case Kind::Follow:
        head(scene, task, scene.view.at(errand.whom), scene.view.rangeOf(Sense::Sight) / 2, Gait::Jog);
        return false;
    case Kind::Avoid: keepAway(scene, task); return false;
    default:
        const auto destination = destinationOf(scene, errand);
        if (destination)
            head(scene, task, destination->at, destination->radius / 2, Gait::Jog);
        constexpr Tick shortStay = 6 * ticksPerSecond;
        if (destination && !errand.duration
            && isWithin(scene.view.at(errand.who), destination->at, destination->radius))
            task.deadline = std::min(*task.deadline, scene.now + shortStay);
        return !destination;
    }
}

} // namespace

void assignErrand(const Scene& scene, const Errand& errand)
{
    if (errand.who == errand.whom)
        return;
    Task task{errand};
    if (errand.kind == Kind::MeetInPrivate) {
        task.spot = privateSpot(scene, errand.who, errand.whom);
        for (const PersonId person : {errand.who, errand.whom})
            task.spot = scene.stays(scene.roster[person]) ? scene.view.at(person) : task.spot;
        Task theirs = task;
        std::swap(theirs.errand.who, theirs.errand.whom);
        enqueue(scene, std::move(theirs));
    }
    enqueue(scene, std::move(task));
}

void pursueTask(const Scene& scene, PersonId person)
{
    Agenda& agenda = scene.agendaOf(person);
    Task& task = agenda.tasks.front();
    if (!task.deadline)
        task.deadline =
            scene.now + ticksIn(std::min(task.errand.duration.value_or(usualTime), Seconds{limits::runSeconds} / 4));
    const bool isMoot = (task.errand.whom && !scene.society.cast().isOnStage(task.errand.whom))
                        || (!task.isUrgent && scene.crowd.lureFor(scene.roster[person]));
    if (!isMoot && scene.now < *task.deadline && !advance(scene, task))
        return;
    agenda.tasks.erase(agenda.tasks.begin());
    if (!agenda.talk)
        scene.crowd.send(scene.roster[person], std::nullopt);
}

} // namespace hearsay
