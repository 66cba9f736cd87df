#include "simulation/Simulation.h"

#include "story/explaining/WhyNot.h"

namespace hearsay {

Simulation::Simulation(const RunSetup& setup)
    : Run(setup, setup.terrain), m_crowd(setup.terrain, setup.scenario->seed, setup.scenario->crowd.avoidance)
{
    if (m_host) {
        showHost();
        return;
    }
    addPeople(m_crowd);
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

void Simulation::moveBodies()
{
    if (m_host) {
        showHost();
        return;
    }
    admitArrivals();
    m_crowd.step(m_now);
}

void Simulation::resumeBodies()
{
    if (!m_host)
        m_crowd.findWaysAnew();
}

void Simulation::showHost()
{
    for (std::size_t i = 0; m_host && i < roster().personOf.size(); ++i) {
        const BeingId being(i);
        const Agenda& agenda = m_life.agendaOf(being);
        if (i == m_crowd.beings().size()) {
            static const Person blank;
            const Person* written = society().isOnTies() ? nullptr : scenario().find(idOf(being));
            m_crowd.fit(being, {agenda.luck, written != nullptr ? *written : blank, scenario(), *m_life.map()});
        }
        if (society().isOnTies()) // No body ever comes on stage.
            continue;
        const Action action = m_crowd.beings().doing[i].action;
        if (agenda.posture != Posture::Dead || action != Action::Dead)
            m_crowd.showPosture(being, m_removed.contains(being) ? Posture::Gone : agenda.posture, m_now);
        m_crowd.follow(being, positions()[i], m_now);
        if (agenda.talk && action != Action::Talk && m_crowd.isAtRest(being))
            m_crowd.showTalk(being, roster()[agenda.talk->with], m_now, agenda.talk->until);
    }
}

void Simulation::takeLure(const PointerMove& move)
{
    std::vector<bool> heeds(move.only.empty() ? 0 : m_crowd.beings().size());
    for (const std::string& id : move.only) {
        if (const PersonId person = society().cast().find(id))
            heeds[roster()[person].index()] = true;
    }
    m_crowd.setLure(m_host ? std::nullopt : move.to, std::move(heeds));
}

std::shared_ptr<const StageMap> Simulation::rebuildStage()
{
    Diagnostics shownElsewhere;
    m_crowd.setTerrain(terrainOf(scenario(), m_library->file, shownElsewhere, &m_crowd.terrain()), scenario().seed);
    return m_host ? Run::rebuildStage() : m_crowd.sharedTerrain();
}

void Simulation::takeUpRules(std::shared_ptr<const RuleBook> rules, Lexicon lexicon)
{
    Run::takeUpRules(std::move(rules), std::move(lexicon));
    m_crowd.setTerrain(m_crowd.sharedTerrain(), scenario().seed);
}

void Simulation::refitCrowd()
{
    if (m_host)
        return;
    const std::size_t wanted = scenario().crowd.extras;
    const std::size_t known = m_extras.size();
    addExtras();
    for (std::size_t extra = 0; extra < m_extras.size(); ++extra) {
        const BeingId being = m_extras[extra];
        refit(m_crowd, being, nullptr);
        if (extra >= wanted)
            dismiss(being);
        else if (m_removed.erase(being) > 0 || extra >= known)
            admit(being);
    }
    for (const Person& person : scenario().people) {
        if (!person.steering)
            refit(m_crowd, roster()[society().cast().find(person.id)], &person);
    }
    m_crowd.setAvoidance(scenario().crowd.avoidance);
}

void Simulation::addExtras()
{
    while (m_extras.size() < scenario().crowd.extras)
        m_extras.push_back(addBeing(m_crowd, {}, nullptr, luckOf(scenario().seed, extraId(m_extras.size()))));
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

std::string_view Simulation::actionOf(BeingId being) const
{
    return actionNames[static_cast<std::size_t>(m_crowd.beings().doing[being.index()].action)];
}

std::size_t Simulation::bytesInCopy() const
{
    // Rounded up from what `./dev bench workbench` measures. Full pages of the logs are shared, so cost a pointer.
    constexpr std::size_t openPages = 380'000;
    constexpr std::size_t perDeed = 80; // With the acquaintances and once-only firings that grow along with them.
    return openPages + 500 * m_crowd.beings().size() + 9'000 * society().cast().size()
           + perDeed * society().deeds().size() + 600 * scenario().relationships.size()
           + 400 * (society().cast().count(Sort::Thing) + society().cast().count(Sort::Place))
           + (society().sightings().areUsed
                  ? sizeof(Sighting) * society().tuning().memory.mostSightings() * society().cast().size()
                  : 0)
           + 300 * m_life.storyteller().matchesHeld() + (society().chronicle().size() + stories().size()) / 4;
}

Diagnosis Simulation::diagnose(const Rule& rule, const Binding& chosen)
{
    return hearsay::diagnose(m_life.storyteller(), rule, chosen, {m_life.society(), perception()});
}

} // namespace hearsay
