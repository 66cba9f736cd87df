#include "party/Evening.h"

#include "simulation/Rerun.h"
#include "society/Witnessing.h"

namespace hearsay::party {
namespace {

constexpr Seconds longestWaitForFinding = 120;
constexpr Seconds longestTold = 15 * 60;
/// For a world with no clock: from seven in the evening, at six seconds to the minute.
const Clock standInClock{.start = 19 * 60, .day = 8640};

std::vector<EventPtr> eventsIn(const Society& society)
{
    std::vector<EventPtr> events;
    for (const Moment& moment : society.chronicle().moments()) {
        if (moment.kind == Moment::Kind::Happened && !moment.event->hasTag(words::backstory))
            events.push_back(moment.event);
    }
    return events;
}

/// What the killer had in hand, if the deed names it or it is tagged as a means.
SubjectId weaponOf(const Event& killing, const Society& society)
{
    if (killing.third && sortOf(killing.third) == Sort::Thing)
        return killing.third;
    for (const ThingId thing : society.things().of(killing.actor)) {
        const std::vector<std::string>& tags = society.cast()[thing].groups;
        if (society.things()[thing].holder == killing.actor
            && std::ranges::count(tags, "poison") + std::ranges::count(tags, "weapon") > 0)
            return thing;
    }
    return {};
}

/// Plays until the body is found, or has long lain unfound. Gives each killing, and notes the weapon and the finder.
std::vector<EventPtr> playOut(Rerun& rerun, std::span<const TimedInput> inputs, Evening& evening,
                              const std::stop_token& stop)
{
    const Society& society = rerun.run().society();
    std::vector<EventPtr> killings;
    std::size_t read = society.chronicle().size();
    const auto end = [&] {
        return killings.empty() ? longestWaitForKilling : killings.front()->t + longestWaitForFinding;
    };
    while (!evening.finder && secondsAt(rerun.run().now()) < end() && !stop.stop_requested()) {
        rerun.step(inputs);
        for (const Moment& moment : society.chronicle().moments(std::exchange(read, society.chronicle().size()))) {
            const Event* event = moment.kind == Moment::Kind::Happened ? moment.event.get() : nullptr;
            if (event == nullptr || event->hasTag(words::backstory) || !isPerson(event->target))
                continue;
            if (society.lexicon().text(event->type) == "kill" && event->target != event->actor) {
                killings.push_back(moment.event);
                evening.weapon = weaponOf(*event, society);
            } else if (event->type == words::find && !killings.empty() && event->target == killings.front()->target
                       && event->actor != killings.front()->actor && !evening.finder) {
                evening.finder = event->actor;
            }
        }
    }
    return killings;
}

SubjectId placeOfEvent(const Event& event, const Society& society)
{
    return event.place ? society.cast().find(society.lexicon().text(event.place), sorts::place) : SubjectId();
}

void addTrace(Clue::Kind kind, const Event& event, Evening& evening)
{
    const auto minute = static_cast<Minute>(std::floor((event.t - evening.start) / evening.minuteLength));
    const SubjectId place = placeOfEvent(event, evening.society());
    if (place && event.witnesses.empty() && minute >= 0 && minute < evening.foundAt
        && !evening.hasTraceIn({minute, minute})) {
        evening.traces.push_back({kind, minute, place, evening.weapon});
        evening.traceTimes.push_back(event.t);
    }
}

/// Only the last taking before the death, and a hiding after it that nobody has undone, are sure to be the murderer's.
void addTracesOfWeapon(Evening& evening)
{
    EventPtr before;
    std::vector<EventPtr> after;
    for (const EventPtr& event : eventsIn(evening.society())) {
        if (!event->deed().involves(evening.weapon) || actBehind(event->type) == nullptr || event->type == words::ask)
            continue;
        if (event->id < evening.killing->id)
            before = event;
        else
            after.push_back(event);
    }
    if (before && before->type == words::take && before->actor == evening.culprit())
        addTrace(Clue::Kind::Taking, *before, evening);
    if (after.size() == 1 && after.front()->type == words::hide && after.front()->actor == evening.culprit())
        addTrace(Clue::Kind::Hiding, *after.front(), evening);
}

void layOutMinutes(Evening& evening)
{
    evening.clock = evening.society().clock().value_or(standInClock);
    const Seconds clockMinute = evening.clock.day / minutesInDay;
    evening.minuteLength = clockMinute * std::ceil(1 / clockMinute);
    const Seconds told = std::min(longestTold, evening.clock.day / 2.0); // No time of day may come twice.
    evening.start = std::floor(std::max(0.0, evening.killing->t - told) / evening.minuteLength) * evening.minuteLength;
    const Seconds end = std::min(evening.society().now(), evening.killing->t + told / 2);
    evening.foundAt = std::max(evening.minuteOf(end), evening.minuteOf(evening.killing->t) + 1);
}

void noteWhereAllAre(const Simulation& run, Evening& evening)
{
    const Society& society = run.society();
    const Perception senses = run.perception();
    const auto isThere = [&](PersonId person) {
        return person.index() < society.cast().size() && society.cast().isPresent(person);
    };
    for (auto& [person, track] : evening.tracks) {
        const Place* place = isThere(person) ? placeAround(society, senses, person) : nullptr;
        track.push_back({place != nullptr ? society.cast().find(place->id, sorts::place) : SubjectId(),
                         place != nullptr && society.cast().isAsleep(person)});
    }
    for (auto& [person, track] : evening.tracks) {
        for (const auto& [other, theirs] : evening.tracks) {
            if (track.back().place && track.back().place == theirs.back().place && society.cast().notices(person)
                && senses.reaches(person, other, Sense::Sight))
                track.back().sees.push_back(other);
        }
    }
}

void playUntil(Seconds t, Rerun& rerun, std::span<const TimedInput> inputs)
{
    while (!isDue(t, rerun.run().society().now()))
        rerun.step(inputs);
}

/// A run does not keep who was where, so this plays it again.
void followEverybody(const RunSetup& setup, std::span<const TimedInput> inputs, Evening& evening)
{
    evening.tracks[evening.victim()];
    for (const PersonId guest : evening.guests)
        evening.tracks[guest];
    Rerun rerun{Simulation(setup)};
    for (Minute minute = 0; minute < evening.foundAt; ++minute) {
        const auto trace = std::ranges::find(evening.traces, minute, &Clue::minute);
        playUntil(trace != evening.traces.end()
                      ? evening.traceTimes[static_cast<std::size_t>(trace - evening.traces.begin())]
                      : evening.start + (minute + 0.5) * evening.minuteLength,
                  rerun, inputs);
        noteWhereAllAre(rerun.run(), evening);
    }
}

std::optional<Flaw> inviteGuests(Evening& evening)
{
    const Society& society = evening.society();
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        const std::optional<Deed> arrival = society.deeds().find({words::arrive, person});
        if (society.cast().isOnStage(person) && !society.isInfant(person) && person != evening.victim()
            && !(arrival && arrival->when >= evening.killing->t))
            evening.guests.push_back(person);
    }
    if (evening.isChild(evening.culprit()) || std::ranges::count(evening.guests, evening.culprit()) == 0)
        return Flaw::UnfitCulprit;
    if (evening.guests.size() > mostGuests)
        return Flaw::TooMany;
    const auto adults = std::ranges::count_if(evening.guests, [&](PersonId guest) { return !evening.isChild(guest); });
    return std::cmp_less(adults, fewestSuspects) ? std::optional(Flaw::TooFew) : std::nullopt;
}

std::optional<Flaw> flawOfScene(const Evening& evening)
{
    const Clue& death = evening.traces.front();
    for (const auto& [person, track] : evening.tracks) {
        const bool isParty = person == evening.culprit() || person == evening.victim();
        if (isParty != (track[static_cast<std::size_t>(death.minute)].place == death.place))
            return isParty ? Flaw::NoScene : Flaw::Witnessed;
    }
    return std::nullopt;
}

} // namespace

bool Evening::hasTraceIn(Stretch stretch) const
{
    return std::ranges::any_of(traces, [&](const Clue& trace) { return stretch.holds(trace.minute); });
}

bool Evening::isHouseAsleep(Minute minute) const
{
    const auto sleeps = [&](PersonId guest) { return tracks.at(guest)[static_cast<std::size_t>(minute)].isAsleep; };
    return 2 * std::ranges::count_if(guests, sleeps) > std::ssize(guests);
}

Minute Evening::minuteOf(Seconds t) const
{
    const auto minute = static_cast<Minute>(std::floor((t - start) / minuteLength));
    for (std::size_t i = 0; i < traces.size(); ++i) {
        if (traces[i].minute == minute && t != traceTimes[i])
            return t < traceTimes[i] ? minute - 1 : minute + 1;
    }
    return minute;
}

std::string Evening::timeText(Minute minute) const
{
    return timeOfDayText(clock.timeAt(start + (minute + 0.01) * minuteLength));
}

TimedDeed Evening::timed(const Event& event) const
{
    TimedDeed deed{event.deed(), minuteOf(event.t), placeOfEvent(event, society())};
    const auto track = tracks.find(event.actor);
    if (track != tracks.end()
        && (deed.minute < 0 || deed.minute >= foundAt
            || track->second[static_cast<std::size_t>(deed.minute)].place != deed.place))
        deed.place = {};
    return deed;
}

std::vector<EventPtr> Evening::deeds() const
{
    std::vector<EventPtr> events = eventsIn(society());
    std::erase_if(events, [&](const EventPtr& event) {
        const bool isTalk = event->type == words::meet || event->type == words::tell || event->type == words::ask;
        const bool isOfDeath = event->t >= killing->t && event->deed().involves(victim()); // The cards tell of that.
        return isTalk || isOfDeath || event->t < start
               || (society().lexicon()[event->type].interest <= 0 && !event->about);
    });
    return events;
}

std::variant<Evening, Flaw> eveningOf(const RunSetup& setup, std::span<const TimedInput> inputs,
                                      const std::stop_token& stop)
{
    Evening evening;
    Rerun rerun{Simulation(setup)};
    const std::vector<EventPtr> killings = playOut(rerun, inputs, evening, stop);
    if (killings.size() != 1 || stop.stop_requested())
        return killings.empty() ? Flaw::NoKilling : Flaw::TwoKillings;
    evening.run = std::make_shared<const Simulation>(std::move(rerun.run()));
    evening.killing = killings.front();
    if (const std::optional<Flaw> flaw = inviteGuests(evening))
        return *flaw;
    if (!evening.killing->witnesses.empty())
        return Flaw::Witnessed;

    layOutMinutes(evening);
    addTrace(Clue::Kind::Death, *evening.killing, evening);
    if (evening.traces.empty())
        return Flaw::NoScene;
    if (evening.weapon)
        addTracesOfWeapon(evening);
    followEverybody(setup, inputs, evening);
    if (const std::optional<Flaw> flaw = flawOfScene(evening))
        return *flaw;
    return evening;
}

} // namespace hearsay::party
