#include "simulation/Simulation.h"

#include "story/explaining/WhyNot.h"

namespace hearsay {
namespace {

/// Near the place's centre, and on the same side of any wall.
Vec2 entranceAt(const Place& place, const NavMesh& mesh, Random random)
{
    return mesh.nearest(place.spotIn(random), mesh.islandAt(place.at)).at;
}

} // namespace

Simulation::Simulation(const RunSetup& setup)
    : m_library(setup.library), m_crowd(setup.terrain, setup.scenario->seed, setup.scenario->crowd.avoidance),
      m_life(setup.scenario, setup.rules, setup.lexicon, setup.terrain)
{
    for (const Person& person : scenario().people)
        addBeing(PersonId(roster().beingOf.size()), &person, luckOf(scenario().seed, person.luckKey()));
    addExtras();
    for (std::size_t i = 0; i < m_crowd.beings().size(); ++i) {
        const BeingId being(i);
        if (scenario().crowd.arrival == Arrival::AtOnce || society().cast().fateOf(roster()[being]) != Fate::Living)
            admit(being);
        else
            m_arrivals.expect(being, m_crowd.beings().luck[i],
                              roster()[being] ? Arrivals::meanWaitOfPeople
                                              : Arrivals::meanWaitOfExtras(m_extras.size()));
    }
    admitArrivals();
}

Simulation::Simulation(const Simulation& other) = default;
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other)
{
    return *this = Simulation(other);
}

void Simulation::step()
{
    stepCrowd();
    stepLife();
}

void Simulation::stepCrowd()
{
    ++m_now;
    admitArrivals();
    m_crowd.step(m_now);
}

NewBeing Simulation::newBeingOf(const Person* written, Random luck) const
{
    static const Person extra;
    const Person& person = written != nullptr ? *written : extra;
    const Terrain& terrain = m_crowd.terrain();
    const PlaceId home = terrain.placeCalled(person.home);
    Random random = luck.with("start");
    const Vec2 start = person.start ? *person.start
                       : home       ? entranceAt(terrain.place(home), terrain.mesh(), random)
                                    : terrain.mesh().randomPoint(random);
    return {
        luck, drawBuild(luck, person.body), {person.steering.value_or(scenario().crowd.steering), person.stays}, start};
}

void Simulation::setHabits(BeingId being, const Person* written, Vec2 start)
{
    const Terrain& terrain = m_crowd.terrain();
    const PlaceId home = written != nullptr ? terrain.placeCalled(written->home) : PlaceId();
    m_life.setHabits(being, home ? hauntOf(terrain, home) : Haunt{start}, written != nullptr && written->stays);
}

BeingId Simulation::addBeing(PersonId person, const Person* written, Random luck)
{
    const NewBeing body = newBeingOf(written, luck);
    m_crowd.add(body);
    const BeingId being = m_life.addBeing(person, luck);
    setHabits(being, written, body.start);
    return being;
}

void Simulation::addExtras()
{
    while (m_extras.size() < scenario().crowd.extras)
        m_extras.push_back(addBeing({}, nullptr, luckOf(scenario().seed, extraId(m_extras.size()))));
}

void Simulation::admit(BeingId being)
{
    if (m_crowd.beings().isOnStage(being.index()) || m_removed.contains(being))
        return;
    m_life.admit(being, m_crowd, m_now);
}

void Simulation::admitArrivals()
{
    for (const BeingId being : m_arrivals.takeDue(m_now))
        admit(being);
}

std::string Simulation::idOf(BeingId being) const
{
    if (const PersonId person = roster()[being])
        return society().cast()[person].id;
    return extraId(static_cast<std::size_t>(std::ranges::lower_bound(m_extras, being) - m_extras.begin()));
}

std::size_t Simulation::bytesInCopy() const
{
    // Rounded up from what `./dev bench workbench` measures. Full pages of the logs are shared, so cost a pointer.
    constexpr std::size_t openPages = 160'000;
    return openPages + 500 * m_crowd.beings().size() + 12'000 * society().cast().size()
           + 600 * scenario().relationships.size()
           + 400 * (society().cast().count(Sort::Thing) + society().cast().count(Sort::Place))
           + (society().sightings.areUsed
                  ? sizeof(Sighting) * society().tuning.memory.mostSightings() * society().cast().size()
                  : 0)
           + 300 * m_life.storyteller().matchesHeld() + (society().chronicle.size() + stories().size()) / 4;
}

Diagnosis Simulation::diagnose(const Rule& rule, const Binding& chosen)
{
    return hearsay::diagnose(m_life.storyteller(), rule, chosen, {m_life.society(), perception()});
}

} // namespace hearsay
