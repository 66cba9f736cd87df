#include "life/Routines.h"

#include <algorithm>

namespace hearsay {
namespace {

/// The larger of two places near home, as large places draw more people. Failing that, anywhere near home.
Haunt chooseHaunt(const LifeContext& life, BeingId being, Random& random)
{
    const Tuning::Routine& tuning = life.society.tuning().routine;
    const Vec2 home = life.agendas[being.index()].home.at;
    const Vec2 extent = life.map.stage().extent();
    const auto along = [&](float centre, float side) {
        return random.between(std::max(centre - tuning.neighbourhood, 0.0F),
                              std::min(centre + tuning.neighbourhood, side));
    };
    const auto placeNearHome = [&] {
        const PlaceId id = life.map.nearestPlace({along(home.x, extent.x), along(home.y, extent.y)});
        return id && life.mover.canReach(life.mover.positions()[being.index()], life.map.place(id).at)
                       && life.mayEnter(life.roster[being], life.map.place(id))
                   ? &life.map.place(id)
                   : nullptr;
    };
    const Place* first = placeNearHome();
    const Place* second = placeNearHome();
    const Place* larger = first == nullptr || (second != nullptr && second->radius > first->radius) ? second : first;
    return larger != nullptr ? life.hauntAt(life.map.placeCalled(larger->id)) : Haunt{home, tuning.roaming};
}

/// Someone dear, or failing that someone at hand.
PersonId chooseCompany(const LifeContext& life, PersonId person, Random& random)
{
    const Tuning::Routine& tuning = life.society.tuning().routine;
    WeightedDraw<PersonId> draw(random.with("company"));
    const auto mayCallOn = [&](PersonId other) {
        const Place* place = life.hasRooms ? life.perception.placeNear(other) : nullptr;
        return place == nullptr || !place->contains(life.at(other)) || life.mayEnter(person, *place);
    };
    for (const auto& [other, bond] : life.society.relationships().bondsOf(person)) {
        const float apart = distance(life.at(person), life.at(other));
        if (bond->isAcquaintance() && life.society.cast().notices(other) && apart < tuning.neighbourhood
            && mayCallOn(other))
            draw.offer(other, std::max(bond->strength + tuning.pullOfAcquaintance, tuning.leastPull)
                                  / (tuning.halfPullAt + apart));
    }
    std::vector<PersonId> atHand;
    life.perception.gatherAt(life.at(person), tuning.atHand, atHand);
    std::erase(atHand, person);
    std::ranges::sort(atHand);
    for (const PersonId other : atHand)
        draw.offer(other, tuning.pullOfThoseAtHand / static_cast<float>(atHand.size() + 1));
    return draw.choice();
}

} // namespace

void keepRoutine(const LifeContext& life, BeingId being)
{
    const Tuning::Routine& tuning = life.society.tuning().routine;
    Agenda& agenda = life.agendas[being.index()];
    Random random = life.luckOf(being, "routine");
    if (agenda.movesOnAt == 0 || (agenda.isUnderWay && life.mover.isAtRest(being))) {
        agenda.movesOnAt = life.now + ticksWithin(agenda.isUnderWay ? tuning.stay : tuning.firstPause, random);
        life.send(being, std::nullopt);
    }
    if (life.now < agenda.movesOnAt)
        return;

    const PersonId person = life.roster[being];
    const float roll = random.unit();
    if (const PersonId company =
            person && roll < tuning.chanceOfVisit ? chooseCompany(life, person, random) : PersonId()) {
        agenda.tasks.push_back({.errand = {Verb::Seek, person, company}, .isUrgent = false});
        return;
    }
    const Haunt goal = person && roll > 1 - tuning.chanceOfGoingHome ? agenda.home : chooseHaunt(life, being, random);
    life.send(being, Trip{life.spotIn(goal, random)});
    agenda.movesOnAt = life.now + ticksIn(tuning.longestStroll);
}

} // namespace hearsay
