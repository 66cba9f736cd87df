#include "simulation/Movements.h"

#include "society/Witnessing.h"

namespace hearsay {

Movements::Movements(const RunSetup& setup) : m_rerun(Simulation(setup))
{
    m_rerun.run().logSightings();
}

void Movements::runTo(Tick end, std::span<const TimedInput> inputs, const std::stop_token& stop)
{
    while (now() < end && !stop.stop_requested()) {
        m_rerun.step(inputs);
        if (now() % ticksPerSecond == 0)
            look();
    }
}

void Movements::look()
{
    Simulation& run = m_rerun.run();
    std::ignore = run.takeForgottenSightings();
    const Society& society = run.society();
    const Perception senses = run.perception();
    for (std::size_t i = 0; i < std::min(society.cast().size(), mostFollowed); ++i) {
        const PersonId person(i);
        const Place* place = society.cast().isOnStage(person) ? placeAround(society, senses, person) : nullptr;
        const auto present = m_present.find(person);
        if (place == nullptr) {
            m_present.erase(person);
        } else if (present != m_present.end() && m_stays[present->second].place == place->id) {
            m_stays[present->second].to = secondsAt(now());
        } else {
            m_present[person] = m_stays.size();
            m_stays.push_back({society.cast()[person].id, place->id, secondsAt(now()), secondsAt(now())});
        }
    }
}

std::vector<Stay> Movements::swornToBy(const std::string& witness) const
{
    const Society& society = m_rerun.run().society();
    std::vector<Stay> sworn;
    std::ranges::copy_if(m_stays, std::back_inserter(sworn), [&](const Stay& stay) { return stay.person == witness; });
    const PersonId who = society.cast().find(witness);
    for (const Sighting& sighting : who ? society.sightings().of(who) : std::span<const Sighting>()) {
        if (sighting.place)
            sworn.push_back(
                {society.cast()[sighting.saw].id, society.cast()[sighting.place].id, sighting.from, sighting.to});
    }
    std::ranges::stable_sort(sworn, {}, &Stay::from);
    return sworn;
}

} // namespace hearsay
