#include "life/Timetable.h"

#include "scenario/Scenario.h"

#include <algorithm>
#include <set>

namespace hearsay {
namespace {

/// In order, the places in the list of those people, and of the members of those groups.
std::vector<std::size_t> peopleAmong(const std::vector<std::string>& ids, const Scenario& scenario)
{
    if (std::ranges::find_first_of(scenario.groups, ids, {}, &Group::id) == scenario.groups.end())
        return scenario.people.indicesOf(std::set<std::string_view>(ids.begin(), ids.end()));
    std::vector<std::size_t> people;
    for (std::size_t i = 0; i < scenario.people.size(); ++i) {
        if (scenario.people[i].isAmong(ids))
            people.push_back(i);
    }
    return people;
}

} // namespace

Timetable::Timetable(const Scenario& scenario, const Cast& cast, const StageMap& map)
{
    for (const Appointment& appointment : scenario.schedule) {
        const bool isForAll = appointment.who.empty();
        Entry entry{appointment.hours, map.placeCalled(appointment.place), std::vector<bool>(cast.size(), isForAll)};
        // Seats go to people in the order of the cast, leaving those that an overlapping entry has given out.
        std::vector<Vec2> seats = map.place(entry.place).seats;
        for (const Entry& earlier : m_entries) {
            if (earlier.place != entry.place
                || !(earlier.hours.contain(entry.hours.from) || entry.hours.contain(earlier.hours.from)))
                continue;
            for (const auto& [person, seat] : earlier.seats)
                std::erase(seats, seat);
        }
        const auto invite = [&](std::size_t index) {
            const PersonId person = cast.find(scenario.people[index].id);
            entry.holdsFor[person.index()] = true;
            if (entry.seats.size() < seats.size())
                entry.seats.emplace(person, seats[entry.seats.size()]);
        };
        if (isForAll)
            std::ranges::for_each(std::views::iota(std::size_t{0}, std::min(seats.size(), scenario.people.size())),
                                  invite);
        else
            std::ranges::for_each(peopleAmong(appointment.who, scenario), invite);
        m_entries.push_back(std::move(entry));
    }
}

std::optional<Timetable::Post> Timetable::postOf(PersonId person, Minutes time) const
{
    for (const Entry& entry : m_entries) {
        if (entry.hours.contain(time) && person.index() < entry.holdsFor.size() && entry.holdsFor[person.index()]) {
            const auto seat = entry.seats.find(person);
            return Post{entry.hours, entry.place,
                        seat != entry.seats.end() ? std::optional(seat->second) : std::nullopt};
        }
    }
    return std::nullopt;
}

} // namespace hearsay
