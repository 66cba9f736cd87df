#include "crowd/Crowd.h"

#include "core/Rota.h"
#include "crowd/AvoidanceModel.h"
#include "crowd/Bodies.h"
#include "crowd/IdleLife.h"
#include "crowd/Parallel.h"
#include "scenario/Scenario.h"

#include <utility>

namespace hearsay {
namespace {

constexpr Tick stutterLength = 16;
constexpr Tick betweenGlances = 6; ///< At a butterfly.
constexpr Tick forGood = 3600 * ticksPerSecond;

constexpr Action actionOf(Gait gait)
{
    return gait == Gait::Run ? Action::Run : gait == Gait::Jog ? Action::Jog : Action::Walk;
}

void begin(Doing& doing, Action action, Tick now, Tick duration)
{
    doing.action = action;
    doing.since = now;
    doing.until = now + duration;
}

} // namespace

Crowd::Crowd(std::shared_ptr<const Terrain> terrain, std::uint64_t seed, bool avoidance)
    : m_terrain(std::move(terrain)), m_butterflies(seed, m_terrain->stage().extent()), m_avoidance(avoidance)
{
}

void Crowd::step(Tick now)
{
    if (m_lure.at)
        m_lure.field.aimAt(m_terrain->mesh(), *m_lure.at);
    advanceGuides(now);
    m_pressures.resize(m_beings.size(), {.clearSpeed = avoidance::unhindered});
    if (m_avoidance && m_beings.size() <= SmallCrowd::most)
        m_smallCrowd.feel(m_beings, m_pressures, now);
    else if (m_avoidance)
        m_neighbourhood.feel(m_beings, m_terrain->stage().extent(), m_pressures, now);
    const Gathering gathering = m_lure.at ? Gathering::of(m_beings) : Gathering();
    inBatches(m_beings.size(),
              [&](Batch batch) { moveBodies(m_beings, batch, m_pressures, gathering, m_terrain->solid()); });
}

void Crowd::advanceGuides(Tick now)
{
    const Guides guides(m_beings, *m_terrain, m_lure);
    inBatches(m_beings.size(), [&](Batch batch) {
        for (std::size_t being = batch.first; being < batch.end; ++being) {
            if (!m_beings.isAfoot(being))
                continue;
            if (isTurnOf(m_beings.luck[being], now, Guides::period) || m_beings.progress[being].needsWay) {
                guides.reconsider(being);
                feelWater(being);
            }
            guides.chooseGait(being);
            chooseAction(being, now);
        }
        guides.advance(batch);
        wishToFollow(m_beings, batch, now);
    });
}

void Crowd::feelWater(std::size_t being)
{
    Doing& doing = m_beings.doing[being];
    doing.isWading = m_terrain->isWater(m_beings.position[being]);
    doing.isWet = doing.isWet || doing.isWading;
}

void Crowd::chooseAction(std::size_t being, Tick now)
{
    Doing& doing = m_beings.doing[being];
    if (doing.action == Action::Shake && now >= doing.until)
        doing.isWet = false;
    const Gait gait = m_beings.progress[being].gait;
    if (gait == Gait::Stand) {
        if (isOnTheMove(doing.action) || now >= doing.until)
            choosePastimeOf(being, now);
        if (doing.action == Action::Butterfly && (now - doing.since) % betweenGlances == 0)
            m_beings.facing[being] =
                direction(m_butterflies.near(m_beings.position[being], secondsAt(now)) - m_beings.position[being]);
    } else if (gait == Gait::Walk && (doing.action == Action::Jog || doing.action == Action::Run)) {
        begin(doing, Action::Stutter, now, stutterLength);
    } else if (doing.action != actionOf(gait) && (doing.action != Action::Stutter || now >= doing.until)) {
        begin(doing, actionOf(gait), now, 0);
    }
}

void Crowd::choosePastimeOf(std::size_t being, Tick now)
{
    Doing& doing = m_beings.doing[being];
    if (doing.posture != Posture::Free) {
        const Action held = doing.posture == Posture::Asleep ? Action::Sleep : Action::Sit;
        doing.since = doing.action == held ? doing.since : now;
        doing.action = held;
        doing.until = now + forGood;
        return;
    }
    const Vec2 feet = m_beings.position[being];
    const std::optional<Vec2> lure = lureFor(BeingId(being));
    const Surroundings surroundings{
        feet, lure, m_terrain->isIndoors(feet) ? std::nullopt : std::optional(m_butterflies.near(feet, secondsAt(now))),
        doing.isWet && !doing.isWading};
    const Pastime pastime = choosePastime(surroundings, m_beings.luck[being].with("pastime").with(now));
    begin(doing, pastime.action, now, pastime.duration);
    if (lure && *lure != feet)
        m_beings.facing[being] = direction(*lure - feet);
}

BeingId Crowd::add(const NewBeing& newBeing)
{
    const BeingId being(m_beings.size());
    m_beings.resize(m_beings.size() + 1);
    m_beings.luck.back() = newBeing.luck;
    m_beings.facing.back() = atAngle(newBeing.luck.with("facing").between(0, fullTurn / 2));
    reshape(being, newBeing.build, newBeing.manner);
    place(being, newBeing.start);
    return being;
}

Vec2 Crowd::fit(BeingId being, const Fitting& fitting)
{
    const auto& [luck, person, scenario, map] = fitting;
    const NavMesh& mesh = m_terrain->mesh();
    const PlaceId home = m_terrain->placeCalled(person.home);
    Random random = luck.with("start");
    // Near the centre of their home, and on the same side of any wall.
    const auto entrance = [&](const Place& place) {
        return mesh.nearest(place.spotIn(random), mesh.islandAt(place.at)).at;
    };
    const NewBeing body{luck,
                        drawBuild(luck, person.body),
                        {person.steering.value_or(scenario.crowd.steering), person.stays},
                        person.start ? *person.start
                        : home       ? entrance(m_terrain->place(home))
                                     : mesh.randomPoint(random)};
    if (being.index() == m_beings.size())
        add(body);
    else
        reshape(being, body.build, body.manner);
    return body.start;
}

void Crowd::admit(BeingId being, Tick now)
{
    // A first look round, of a length that keeps those who enter together out of step.
    const Seconds pause = m_beings.luck[being.index()].with("entrance").between(0.5F, 3);
    begin(m_beings.doing[being.index()], Action::Look, now, ticksIn(pause));
}

void Crowd::dismiss(BeingId being)
{
    send(being, std::nullopt);
    m_beings.doing[being.index()] = {};
}

void Crowd::reshape(BeingId being, const Build& build, const Manner& manner)
{
    m_beings.build[being.index()] = build;
    m_beings.manner[being.index()] = manner;
    if (manner.stays)
        m_beings.velocity[being.index()] = {};
}

void Crowd::place(BeingId being, Vec2 at)
{
    const std::size_t i = being.index();
    m_beings.position[i] = m_beings.guide[i] = m_terrain->mesh().nearest(at).at;
    m_beings.progress[i] = {};
}

void Crowd::setLure(std::optional<Vec2> at, std::vector<bool> heeds)
{
    m_lure.at = at;
    m_lure.isForOne = std::ranges::count(heeds, true) == 1;
    m_lure.heeds = std::move(heeds);
}

void Crowd::setTerrain(std::shared_ptr<const Terrain> terrain, std::uint64_t seed)
{
    m_terrain = std::move(terrain);
    m_butterflies = Butterflies(seed, m_terrain->stage().extent());
    m_lure.field = {};
    findWaysAnew();
}

void Crowd::findWaysAnew()
{
    for (std::size_t i = 0; i < m_beings.size(); ++i) {
        constexpr float brush = 0.1F; // A body may lean this far off the mesh without being in anything.
        m_beings.guide[i] = m_terrain->mesh().nearest(m_beings.position[i]).at;
        if (!isWithin(m_beings.position[i], m_beings.guide[i], brush))
            m_beings.position[i] = m_beings.guide[i];
        m_beings.progress[i].needsWay = true;
    }
}

void Crowd::setAvoidance(bool avoidance)
{
    if (std::exchange(m_avoidance, avoidance) != avoidance)
        m_pressures.clear();
}

void Crowd::send(BeingId being, std::optional<Trip> trip)
{
    Progress& progress = m_beings.progress[being.index()];
    std::optional<Trip>& current = m_beings.trip[being.index()];
    if (trip.has_value() != current.has_value() || (trip && trip->isUrgent != current->isUrgent))
        progress = {.gait = progress.gait, .needsWay = true};
    current = trip;
}

void Crowd::showTalk(BeingId being, BeingId with, Tick now, Tick until)
{
    const std::size_t i = being.index();
    begin(m_beings.doing[i], Action::Talk, now, until - now);
    m_beings.progress[i].gait = Gait::Stand;
    if (m_beings.position[with.index()] != m_beings.position[i])
        m_beings.facing[i] = direction(m_beings.position[with.index()] - m_beings.position[i]);
}

void Crowd::showPosture(BeingId being, Posture posture, Tick now)
{
    const std::size_t i = being.index();
    Doing& doing = m_beings.doing[i];
    if (posture >= Posture::Dead) {
        dismiss(being);
        m_beings.progress[i] = {};
        m_beings.velocity[i] = m_beings.wish[i] = {};
        m_beings.guide[i] = m_beings.position[i];
        if (posture == Posture::Dead)
            begin(doing, Action::Dead, now, 0);
    } else if (!m_beings.isAfoot(i)) {
        admit(being, now);
    } else if (std::exchange(doing.posture, posture) != posture && doing.action != Action::Talk) {
        doing.until = now;
    }
}

bool Crowd::isAtRest(BeingId being) const
{
    const Progress& progress = m_beings.progress[being.index()];
    return progress.gait == Gait::Stand && !progress.needsWay;
}

bool Crowd::canReach(Vec2 from, Vec2 goal) const
{
    const NavMesh& mesh = m_terrain->mesh();
    return mesh.islandCount() == 1 || mesh.islandAt(from) == mesh.islandAt(goal);
}

Vec2 Crowd::nearestReachable(Vec2 from, Vec2 goal) const
{
    return m_terrain->mesh().nearest(goal, m_terrain->mesh().islandAt(from)).at;
}

} // namespace hearsay
