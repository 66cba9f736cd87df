#include "simulation/Simulation.h"

#include "simulation/Errands.h"
#include "simulation/Intentions.h"
#include "society/Learning.h"
#include "society/Populating.h"

#include <utility>

namespace hearsay {

Simulation::Simulation(const RunSetup& setup)
    : m_scenario(setup.scenario), m_library(setup.library),
      m_crowd(setup.terrain, m_scenario->seed, m_scenario->crowd.avoidance),
      m_arrivals(m_scenario->people.size() + m_scenario->crowd.extras, m_scenario->crowd.arrival, m_scenario->seed),
      m_society(societyOf(*m_scenario, setup.lexicon)), m_storyteller(setup.rules, m_scenario->seed, true),
      m_backstory(std::exchange(m_society.news.events, {}))
{
    for (const Person& person : m_scenario->people)
        enrol(PersonId(m_agendas.size()), newBeingOf(&person, luckOf(m_scenario->seed, person.id)), &person);
    enrolExtras();
    admitNewcomers();
}

void Simulation::step()
{
    moveCrowd();
    stirMinds();
}

void Simulation::moveCrowd()
{
    m_society.now = secondsAt(++m_now);
    admitNewcomers();
    m_crowd.step(m_now);
}

void Simulation::stirMinds()
{
    StageView view(m_crowd, m_roster, m_scenario->society);
    const Scene scene{m_crowd, m_society, m_roster, view, m_agendas, m_scenario->society.gossip, m_now};
    formIntentions(scene);
    fadeMemories();
    releaseBackstory();
    for (Story& story : m_storyteller.step({m_society, view}, m_now))
        m_stories.append(std::move(story));
    for (const Errand& errand : view.errands())
        assignErrand(scene, errand);
}

void Simulation::fadeMemories()
{
    constexpr Tick period = 10 * ticksPerSecond;
    for (std::size_t i = firstInTurn(m_now, period); i < m_society.cast().size(); i += period)
        fade(m_society, PersonId(i), secondsAt(period));
}

void Simulation::releaseBackstory()
{
    const auto isAbsent = [&](PersonId person) { return person && !m_society.cast().isOnStage(person); };
    std::erase_if(m_backstory, [&](const EventPtr& event) {
        const Claim about = event->about.value_or(Claim());
        if (std::ranges::any_of(std::array{event->actor, event->target, about.a, about.b}, isAbsent)
            || std::ranges::any_of(event->witnesses, isAbsent))
            return false;
        m_society.news.events.push_back(event);
        return true;
    });
}

NewBeing Simulation::newBeingOf(const Person* person, Random luck) const
{
    static const Person extra;
    const Person& written = person != nullptr ? *person : extra;
    const Terrain& terrain = m_crowd.terrain();
    Random random = luck.with("start");
    Vec2 start = terrain.mesh().randomPoint(random);
    if (const PlaceId home = terrain.placeCalled(written.home))
        start =
            terrain.mesh()
                .nearest(terrain.place(home).at + random.inDisc(terrain.place(home).radius), terrain.mesh().mainland())
                .at;
    return {luck,
            drawBuild(luck, written.body),
            {written.steering.value_or(m_scenario->crowd.steering), written.stays},
            written.start.value_or(start)};
}

Roster::Home Simulation::homeOf(const Person* person, Vec2 start) const
{
    const Terrain& terrain = m_crowd.terrain();
    const PlaceId home = person != nullptr ? terrain.placeCalled(person->home) : PlaceId();
    return home ? Roster::Home{terrain.place(home).at, terrain.place(home).radius} : Roster::Home{start};
}

void Simulation::enrol(PersonId person, const NewBeing& newBeing, const Person* written)
{
    const BeingId being = m_crowd.enrol(newBeing);
    (person ? m_roster.beingOf : m_extras).push_back(being);
    m_roster.personOf.push_back(person);
    m_roster.homeOf.push_back(homeOf(written, newBeing.start));
    m_agendas.emplace_back();
}

void Simulation::enrolExtras()
{
    while (m_extras.size() < m_scenario->crowd.extras)
        enrol({}, newBeingOf(nullptr, luckOf(m_scenario->seed, extraId(m_extras.size()))), nullptr);
}

void Simulation::admit(BeingId being)
{
    if (m_crowd.beings().isOnStage(being.index()) || m_removed.contains(being))
        return;
    m_crowd.admit(being, m_now);
    if (const PersonId person = m_roster[being])
        m_society.setOnStage(person, true);
}

void Simulation::admitNewcomers()
{
    while (const BeingId being = m_arrivals.next(m_now))
        admit(being);
}

std::string Simulation::idOf(BeingId being) const
{
    if (const PersonId person = m_roster[being])
        return m_society.cast()[person].id;
    return extraId(static_cast<std::size_t>(std::ranges::lower_bound(m_extras, being) - m_extras.begin()));
}

std::size_t Simulation::bytesInCopy() const
{
    // Rounded up from what `./dev bench workbench` measures. Full pages of the logs are shared, so cost a pointer.
    constexpr std::size_t openPages = 160'000;
    return openPages + 500 * m_agendas.size() + 12'000 * m_society.cast().size()
           + 600 * m_scenario->relationships.size() + 300 * m_storyteller.matchesHeld()
           + (m_society.chronicle.size() + m_stories.size()) / 4;
}

Diagnosis Simulation::diagnose(const Rule& rule, const Binding& chosen)
{
    StageView view(m_crowd, m_roster, m_scenario->society);
    return hearsay::diagnose(m_storyteller, rule, chosen, {m_society, view});
}

} // namespace hearsay
