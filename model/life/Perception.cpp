#include "life/Perception.h"

#include <algorithm>
#include <cmath>

namespace hearsay {
namespace {

/// Up to this many, looking at each of them is cheaper than sorting them into the grid in every tick.
constexpr std::size_t fewPeople = 48;

/// About a cell to a person, so that clearing the grid never costs more than the cast does.
Grid gridFor(Vec2 extent, std::size_t people)
{
    constexpr float smallestCell = 2;
    return {extent, std::max(smallestCell, std::sqrt(extent.x * extent.y / static_cast<float>(people + 1)))};
}

void forItemsNear(const Grid& grid, const Buckets& buckets, Vec2 point, float range, const auto& visit)
{
    const int left = grid.column(point.x - range);
    const int right = grid.column(point.x + range);
    for (int row = grid.row(point.y - range), lastRow = grid.row(point.y + range); row <= lastRow; ++row)
        std::ranges::for_each(buckets.inCells(grid.cell(left, row), grid.cell(right, row)), visit);
}

} // namespace

Perception::Perception(const StageMap& map, const SocietySettings& settings, const Society& society,
                       const Roster& roster, const Mover& mover, std::span<const Agenda> agendas)
    : m_map(map), m_society(society), m_roster(roster), m_positions(mover.positions()), m_agendas(agendas),
      m_sight(settings.sight
              * (society.clock() && society.clock()->isNightAt(society.now()) ? society.tuning().nightSight : 1)),
      m_earshot(settings.earshot)
{
    if (society.isOnTies())
        return;
    m_grid = gridFor(map.stage().extent(), society.cast().size());
    const auto index = [&](Buckets& buckets, Sort sort) {
        std::vector<std::uint32_t> cells(society.cast().count(sort));
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = static_cast<std::uint32_t>(m_grid.cellAt(at(subjectId(sort, i))));
        buckets.fill(m_grid.cellCount(), [&](const auto& put) {
            for (std::size_t i = 0; i < cells.size(); ++i)
                put(cells[i], i);
        });
    };
    if (society.cast().size() > fewPeople)
        index(m_peopleByCell, Sort::Person);
    if (society.cast().count(Sort::Thing) > 0)
        index(m_thingsByCell, Sort::Thing);
    if (!map.stage().doors.empty())
        openDoorsInUse(mover);
}

void Perception::openDoorsInUse(const Mover& mover)
{
    constexpr float inTheDoorway = 0.45F;
    for (std::size_t being = 0; being < m_positions.size(); ++being) {
        for (const std::uint32_t door : m_map.doorsNear(m_positions[being])) {
            if (isWithin(m_map.stage().doors[door].span().nearestTo(m_positions[being]), m_positions[being],
                         inTheDoorway)
                && !mover.isAtRest(BeingId(being)))
                m_openDoors.push_back(door);
        }
    }
    std::ranges::sort(m_openDoors);
}

Vec2 Perception::atProp(SubjectId subject) const
{
    if (sortOf(subject) == Sort::Place) {
        const Place* place = placeCalled(m_society.cast()[subject].id);
        return place != nullptr ? place->at : Vec2();
    }
    const ThingState& thing = m_society.things()[subject];
    return thing.holder ? at(thing.holder) : thing.at;
}

bool Perception::isWalled(Vec2 a, Vec2 b, Sense sense) const
{
    // The same line is tested whoever looks, so that a grazed corner hides both from each other or neither.
    const Walls& walls = sense == Sense::Sight ? m_map.opaque() : m_map.soundproof();
    return a.x < b.x ? walls.separate(a, b) : walls.separate(b, a);
}

bool Perception::carries(Vec2 a, Vec2 b, Sense sense, float range) const
{
    if (!isWithin(a, b, range))
        return false;
    const std::vector<Door>& doors = m_map.stage().doors;
    if (doors.empty())
        return !isWalled(a, b, sense);
    const Segment line = a.x < b.x ? Segment{a, b} : Segment{b, a};
    const auto isShutOnLine = [&](std::uint32_t door) {
        return line.meets(doors[door].span()) && !std::ranges::binary_search(m_openDoors, door);
    };
    if (sense == Sense::Sight)
        return !isWalled(a, b, sense) && !m_map.anyDoorIn(line.bounds(), isShutOnLine);
    // Sound goes round the corner of a doorway, so somebody beside a door hears what is said beyond it.
    return !isWalled(a, b, sense) || m_map.anyDoorIn(line.bounds().grown(range / 2), [&](std::uint32_t door) {
        const Vec2 middle = mix(doors[door].from, doors[door].to, 0.5F);
        return distance(a, middle) + distance(middle, b) <= range && !isWalled(a, middle, sense)
               && !isWalled(middle, b, sense);
    });
}

bool Perception::reaches(SubjectId a, SubjectId b, Sense sense) const
{
    const auto isThere = [&](SubjectId subject, SubjectId other) {
        if (sortOf(subject) != Sort::Thing)
            return m_society.cast().isPresent(subject);
        const ThingState& thing = m_society.things()[subject];
        return m_society.cast().isAdmitted(subject) && thing.showsTo(other)
               && (!thing.holder || m_society.cast().isPresent(thing.holder));
    };
    const auto isInRange = [&] {
        if (!m_society.isOnTies())
            return carries(at(a), at(b), sense, rangeOf(sense));
        return bearerOf(a) && bearerOf(b) && (bearerOf(a) == bearerOf(b) || companionOf(bearerOf(a)) == bearerOf(b));
    };
    return a != b && isInRange() && isThere(a, b) && isThere(b, a);
}

PersonId Perception::bearerOf(SubjectId subject) const
{
    return isPerson(subject)                ? subject
           : sortOf(subject) == Sort::Thing ? m_society.things()[subject].holder
                                            : PersonId();
}

PersonId Perception::companionOf(PersonId person) const
{
    const auto partnerOf = [&](PersonId each) {
        const Agenda& agenda = m_agendas[m_roster[each].index()];
        return agenda.talk ? agenda.talk->with : PersonId();
    };
    const PersonId other = partnerOf(person);
    return other && partnerOf(other) == person ? other : PersonId();
}

void Perception::gatherAlongTies(SubjectId subject, Sense sense, Sorts wanted, std::vector<SubjectId>& found) const
{
    const PersonId bearer = bearerOf(subject);
    for (const PersonId person : {bearer, bearer ? companionOf(bearer) : PersonId()}) {
        if (!person)
            continue;
        if ((wanted & sorts::person) != 0 && reaches(subject, person, sense))
            found.push_back(person);
        if ((wanted & sorts::thing) == 0)
            continue;
        for (const ThingId thing : m_society.things().of(person)) {
            if (m_society.things()[thing].holder == person && reaches(subject, thing, sense))
                found.push_back(thing);
        }
    }
}

void Perception::forPeopleNear(Vec2 point, float range, const auto& visit) const
{
    if (m_society.isOnTies())
        return;
    const std::size_t people = m_society.cast().size();
    if (people > fewPeople)
        return forItemsNear(m_grid, m_peopleByCell, point, range, [&](std::uint32_t index) { visit(PersonId(index)); });
    std::array<std::size_t, fewPeople> found; // In the order that the grid would give.
    std::size_t count = 0;
    for (std::size_t i = 0; i < people; ++i) {
        if (const Vec2 theirs = at(PersonId(i)); isWithin(point, theirs, range))
            found[count++] = m_grid.cellAt(theirs) * fewPeople + i;
    }
    std::ranges::sort(std::span(found).first(count));
    for (const std::size_t key : std::span(found).first(count))
        visit(PersonId(key % fewPeople));
}

void Perception::gatherAt(Vec2 point, float range, std::vector<PersonId>& found) const
{
    forPeopleNear(point, range, [&](PersonId person) {
        if (carries(point, at(person), Sense::Sight, range) && m_society.cast().notices(person))
            found.push_back(person);
    });
}

void Perception::gatherAround(SubjectId subject, Sense sense, std::vector<PersonId>& found) const
{
    if (m_society.isOnTies()) {
        std::vector<SubjectId> company;
        gatherAlongTies(subject, sense, sorts::person, company);
        std::ranges::copy_if(company, std::back_inserter(found),
                             [&](PersonId each) { return m_society.cast().notices(each); });
        return;
    }
    const Vec2 point = at(subject);
    const float range = rangeOf(sense);
    forPeopleNear(point, range, [&](PersonId person) {
        if (isPerson(subject)
                ? person != subject && carries(point, at(person), sense, range) && m_society.cast().notices(person)
                : reaches(person, subject, sense) && m_society.cast().notices(person))
            found.push_back(person);
    });
}

void Perception::gatherNear(SubjectId subject, Sense sense, Sorts wanted, std::vector<SubjectId>& found) const
{
    if (m_society.isOnTies())
        return gatherAlongTies(subject, sense, wanted, found);
    const auto consider = [&](SubjectId other) {
        if (reaches(subject, other, sense))
            found.push_back(other);
    };
    for (const std::uint32_t index :
         (wanted & sorts::place) != 0 ? m_map.placesNear(at(subject)) : std::span<const std::uint32_t>()) {
        if (const Place& place = m_map.stage().places[index]; place.contains(at(subject)))
            found.push_back(m_society.cast().find(place.id, sorts::place));
    }
    if ((wanted & sorts::person) != 0)
        forPeopleNear(at(subject), rangeOf(sense), consider);
    if ((wanted & sorts::thing) != 0 && m_society.cast().count(Sort::Thing) > 0)
        forItemsNear(m_grid, m_thingsByCell, at(subject), rangeOf(sense),
                     [&](std::uint32_t index) { consider(subjectId(Sort::Thing, index)); });
}

const Place* Perception::placeNear(SubjectId subject) const
{
    if (sortOf(subject) == Sort::Place)
        return placeCalled(m_society.cast()[subject].id);
    const PlaceId nearest = m_map.nearestPlace(at(subject));
    return nearest ? &m_map.place(nearest) : nullptr;
}

const Place* Perception::placeCalled(std::string_view id) const
{
    const PlaceId place = m_map.placeCalled(id);
    return place ? &m_map.place(place) : nullptr;
}

} // namespace hearsay
