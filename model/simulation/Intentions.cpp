#include "simulation/Intentions.h"

#include "simulation/Errands.h"
#include "simulation/Meetings.h"

namespace hearsay {
namespace {

constexpr Tick thinkingPeriod = 12;
constexpr float neighbourhood = 30; ///< Metres from home within which a routine keeps.
constexpr Tick longestStroll = 60 * ticksPerSecond;

/// The larger of two places near home, as large places draw more people. On a bare stage, anywhere near home.
Roster::Home chooseHaunt(const Terrain& terrain, const Roster::Home& home, Random& random)
{
    const Vec2 extent = terrain.stage().extent();
    const auto placeNearHome = [&] {
        const auto along = [&](float centre, float side) {
            return random.between(std::max(centre - neighbourhood, 0.0F), std::min(centre + neighbourhood, side));
        };
        const PlaceId id = terrain.nearestPlace({along(home.at.x, extent.x), along(home.at.y, extent.y)});
        return id ? Roster::Home{terrain.place(id).at, terrain.place(id).radius} : Roster::Home{home.at, 12};
    };
    const Roster::Home first = placeNearHome();
    const Roster::Home second = placeNearHome();
    return second.radius > first.radius ? second : first;
}

/// Someone dear, or failing that someone at hand.
PersonId chooseCompany(const Scene& scene, PersonId person, Random& random)
{
    WeightedDraw<PersonId> draw(random.with("company"));
    for (const auto& [other, bond] : scene.society.relationships().bondsOf(person)) {
        const float apart = distance(scene.view.at(person), scene.view.at(other));
        if (scene.society.cast().isOnStage(other) && apart < neighbourhood)
            draw.offer(other, std::max(bond->strength + 30, 10.0F) / (8 + apart));
    }
    std::vector<PersonId> atHand;
    scene.view.gatherAt(scene.view.at(person), 5, atHand);
    std::erase(atHand, person);
    std::ranges::sort(atHand);
    for (const PersonId other : atHand)
        draw.offer(other, 6 / static_cast<float>(atHand.size() + 1));
    return draw.choice();
}

void keepRoutine(const Scene& scene, BeingId being)
{
    Agenda& agenda = scene.agendas[being.index()];
    Random random = scene.luckOf(being, "routine");
    const bool isUnderWay = scene.crowd.beings().trip[being.index()].has_value();
    if (agenda.movesOnAt == 0 || (isUnderWay && scene.crowd.isAtRest(being))) {
        scene.crowd.send(being, std::nullopt);
        agenda.movesOnAt = scene.now + ticksIn(isUnderWay ? random.between(6, 22) : random.between(1, 8));
    }
    if (scene.now < agenda.movesOnAt)
        return;

    const PersonId person = scene.roster[being];
    const float roll = random.unit();
    if (const PersonId company = person && roll < 0.5F ? chooseCompany(scene, person, random) : PersonId()) {
        agenda.tasks.push_back({.errand = {Errand::Kind::Seek, person, company}, .isUrgent = false});
        return;
    }
    const Roster::Home& home = scene.roster.homeOf[being.index()];
    const Roster::Home destination = person && roll > 0.85F ? home : chooseHaunt(scene.crowd.terrain(), home, random);
    scene.crowd.send(being, Trip{destination.at + random.inDisc(destination.radius)});
    agenda.movesOnAt = scene.now + longestStroll;
}

void think(const Scene& scene, BeingId being)
{
    Agenda& agenda = scene.agendas[being.index()];
    if (const PersonId person = scene.roster[being]) {
        constexpr float calm = 50;
        scene.crowd.agitate(being,
                            std::max(0.0F, scene.society.cast().number(person, words::stress) - calm) / (100 - calm));
        if (agenda.talk)
            continueTalk(scene, person);
        if (!agenda.talk && !agenda.tasks.empty())
            pursueTask(scene, person);
        greetNeighbours(scene, person);
    }
    if (agenda.talk || !agenda.tasks.empty())
        agenda.movesOnAt = 0;
    else if (!scene.crowd.lureFor(being) && !scene.stays(being))
        keepRoutine(scene, being);
}

} // namespace

void formIntentions(const Scene& scene)
{
    for (std::size_t i = firstInTurn(scene.now, thinkingPeriod); i < scene.agendas.size(); i += thinkingPeriod) {
        if (scene.crowd.beings().isOnStage(i))
            think(scene, BeingId(i));
    }
}

} // namespace hearsay
