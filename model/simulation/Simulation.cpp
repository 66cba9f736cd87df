#include "simulation/Simulation.h"

#include "core/Overloaded.h"
#include "simulation/Errands.h"
#include "simulation/Intentions.h"
#include "society/Founding.h"
#include "society/Learning.h"

namespace hearsay {

Simulation::Simulation(const Production& production)
    : m_scenario(production.scenario), m_crowd(production.terrain, m_scenario->seed, m_scenario->crowd.avoidance),
      m_arrivals(m_scenario->people.size() + m_scenario->crowd.extras, m_scenario->crowd.arrival, m_scenario->seed),
      m_society(foundSociety(*m_scenario, production.lexicon)), m_storyteller(production.rules, m_scenario->seed, true),
      m_firstExtra(m_scenario->people.size()), m_backstory(std::exchange(m_society.news.events, {}))
{
    for (const Person& person : m_scenario->people)
        enrol(&person, luckOf(m_scenario->seed, person.id));
    for (std::size_t extra = 0; extra < m_scenario->crowd.extras; ++extra)
        enrol(nullptr, luckOf(m_scenario->seed, extraId(extra)));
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

Recruit Simulation::recruitOf(const Person* person, Random luck) const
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

void Simulation::enrol(const Person* person, Random luck)
{
    const Recruit recruit = recruitOf(person, luck);
    const BeingId being = m_crowd.enrol(recruit);
    m_roster.personOf.push_back(person != nullptr ? PersonId(m_roster.beingOf.size()) : PersonId());
    m_roster.homeOf.push_back(homeOf(person, recruit.start));
    if (person != nullptr)
        m_roster.beingOf.push_back(being);
    m_agendas.emplace_back();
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

void Simulation::take(const Input& input)
{
    std::visit(Overloaded{[&](const PointerMove& move) { m_crowd.setLure(move.to); },
                          [&](const Edit& edit) { takeEdit(edit); }},
               input);
}

void Simulation::takeEdit(const Edit& edit)
{
    auto edited = std::make_shared<Scenario>(*m_scenario);
    applyEdit(edit, *edited);
    m_scenario = std::move(edited);
    for (const Alteration& alteration : edit) {
        amendSociety(m_society, *m_scenario, alteration);
        if (const auto* splice = std::get_if<Splice<Person>>(&alteration))
            recast(*splice);
    }
}

void Simulation::recast(const Splice<Person>& splice)
{
    const auto& [index, before, after] = splice;
    const PersonId person = m_society.cast().find(after ? after->id : before->id);
    if (person.index() == m_roster.beingOf.size())
        enrol(&*after, m_society.cast()[person].luck);
    const BeingId being = m_roster[person];
    if (!after) {
        m_removed.insert(being);
        m_crowd.dismiss(being);
        m_society.setOnStage(person, false);
        m_agendas[being.index()] = {};
        return;
    }
    const Recruit recruit = recruitOf(&*after, m_society.cast()[person].luck);
    m_crowd.reshape(being, recruit.build, recruit.manner);
    m_roster.homeOf[being.index()] = homeOf(&*after, recruit.start);
    if (before && before->start != after->start)
        m_crowd.place(being, recruit.start);
    if (!before) {
        m_removed.erase(being);
        admit(being);
    }
}

std::string Simulation::idOf(BeingId being) const
{
    const PersonId person = m_roster[being];
    return person ? m_society.cast()[person].id : extraId(being.index() - m_firstExtra);
}

Diagnosis Simulation::diagnose(const Rule& rule, const Binding& chosen)
{
    StageView view(m_crowd, m_roster, m_scenario->society);
    return hearsay::diagnose(m_storyteller, rule, chosen, {m_society, view});
}

} // namespace hearsay
