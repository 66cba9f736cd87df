// The tweaks that change the stage, the schedule or a setting.

#include "whatif/Tweaker.h"

namespace hearsay {
namespace {

auto keptFor(std::string place, Ids keepers)
{
    return [place = std::move(place), keepers = std::move(keepers)](Scenario& scenario) {
        for (Place& each : scenario.stage.edit().places)
            each.privateTo = each.id == place ? keepers : each.privateTo;
    };
}

} // namespace

Tweaks Tweaker::schedule(PersonId who, SubjectId place) const
{
    const std::optional<Clock>& clock = m_society.clock();
    if (!clock || !canWalk(who) || written(place) == nullptr)
        return {};
    constexpr Minutes quarter = 15;
    constexpr Seconds stay = 90;
    const auto rounded = [&](Seconds t) { return clock->timeAt(t) / quarter * quarter; };
    const Hours hours{rounded(m_society.now()), (rounded(m_society.now() + stay) + quarter) % minutesInDay};
    Tweak tweak = about({who}, 1.4F,
                        "put " + name(who) + ' ' + written(place)->prepositionInUse() + ' ' + name(place) + " from "
                            + timeOfDayText(hours.from) + " to " + timeOfDayText(hours.to) + " each day");
    tweak.alter = [entry = Appointment{{id(who)}, hours, id(place)}](Scenario& scenario) {
        scenario.schedule.insert(scenario.schedule.begin(), entry); // The first that fits is kept.
    };
    tweak.takesTime = true;
    return {tweak};
}

Tweaks Tweaker::unlock(SubjectId place) const
{
    if (written(place) == nullptr || written(place)->privateTo.empty())
        return {};
    Tweak tweak = about({}, 1.3F, "leave " + name(place) + " open to everybody");
    tweak.alter = keptFor(id(place), {});
    tweak.takesTime = true;
    return {tweak};
}

Tweaks Tweaker::lock(SubjectId place, std::span<const PersonId> outsiders) const
{
    if (written(place) == nullptr || !written(place)->isRoom() || !written(place)->privateTo.empty())
        return {};
    for (const Person& person : m_run.scenario().people) {
        const PersonId keeper = m_society.cast().find(person.id);
        if (!isHere(keeper) || std::ranges::count(outsiders, keeper) > 0)
            continue;
        Tweak tweak = about({keeper}, 1.6F, "lock " + name(place) + ", and give " + name(keeper) + " the only key");
        tweak.alter = keptFor(id(place), {person.id});
        tweak.takesTime = true;
        return {tweak};
    }
    return {};
}

Tweaks Tweaker::takeDoorOff(SubjectId place) const
{
    const auto isItsDoor = [room = written(place) != nullptr ? *written(place) : Place()](const Door& door) {
        constexpr float wall = 0.6F;
        return room.isRoom() && room.gapTo(mix(door.from, door.to, 0.5F)) < wall;
    };
    const auto doors = written(place) != nullptr ? std::ranges::count_if(m_run.scenario().stage->doors, isItsDoor) : 0;
    if (doors == 0)
        return {};
    Tweak tweak = about({}, 1.5F, (doors == 1 ? "take the door off " : "take the doors off ") + name(place));
    tweak.alter = [isItsDoor](Scenario& scenario) { std::erase_if(scenario.stage.edit().doors, isItsDoor); };
    return {tweak};
}

Tweaks Tweaker::quicken() const
{
    Tweak tweak = about({}, 2.4F, "let stories come at the fastest pace");
    tweak.alter = [](Scenario& scenario) { scenario.society.tuning.pace = 100; };
    return m_society.tuning().pace < 100 ? Tweaks{tweak} : Tweaks();
}

Tweaks Tweaker::inventMore() const
{
    Tweak tweak = about({}, 2.4F, "let as much as possible be made up");
    tweak.alter = [](Scenario& scenario) { scenario.society.tuning.invent = 100; };
    return m_society.tuning().invent < 100 ? Tweaks{tweak} : Tweaks();
}

} // namespace hearsay
