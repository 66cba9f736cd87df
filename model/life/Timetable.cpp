#include "life/Timetable.h"

#include "scenario/Scenario.h"

#include <algorithm>

namespace hearsay {

Timetable::Timetable(const Scenario& scenario, const Cast& cast, const StageMap& map)
{
    std::vector<PersonId> people;
    for (const Person& person : scenario.people)
        people.push_back(cast.find(person.id));
    for (const Appointment& appointment : scenario.schedule) {
        Entry entry{appointment.hours, map.placeCalled(appointment.place), std::vector<bool>(cast.size())};
        // Seats go to people in the order of the cast, leaving those that an overlapping entry has given out.
        std::vector<Vec2> seats = map.place(entry.place).seats;
        for (const Entry& earlier : m_entries) {
            if (earlier.place != entry.place
                || !(earlier.hours.contain(entry.hours.from) || entry.hours.contain(earlier.hours.from)))
                continue;
            for (const auto& [person, seat] : earlier.seats)
                std::erase(seats, seat);
        }
        for (std::size_t i = 0; i < people.size(); ++i) {
            if (!appointment.who.empty() && !scenario.people[i].isAmong(appointment.who))
                continue;
            entry.holdsFor[people[i].index()] = true;
            if (entry.seats.size() < seats.size())
                entry.seats.emplace(people[i], seats[entry.seats.size()]);
        }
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
