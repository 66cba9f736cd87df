// How a simulation takes up what the author does while it runs.

#include "core/Overloaded.h"
#include "simulation/Simulation.h"
#include "society/Populating.h"

#include <utility>

namespace hearsay {

void Simulation::take(const Input& input)
{
    std::visit(Overloaded{[&](const PointerMove& move) { takeLure(move); }, [&](const Edit& edit) { takeEdit(edit); },
                          [&](const Nudge& nudge) { takeNudge(nudge); },
                          [&](const Message& message) { m_life.take(message, m_crowd, m_now); }},
               input);
}

void Simulation::takeLure(const PointerMove& move)
{
    std::vector<bool> heeds(move.only.empty() ? 0 : m_crowd.beings().size());
    for (const std::string& id : move.only) {
        if (const PersonId person = society().cast().find(id))
            heeds[roster()[person].index()] = true;
    }
    m_crowd.setLure(move.to, std::move(heeds));
}

void Simulation::takeNudge(const Nudge& nudge)
{
    const Cast& cast = society().cast();
    const Overloaded takeUp{
        [&](const NumberNudge& number) {
            if (const PersonId person = cast.find(number.person))
                m_life.society().setNumber(person, m_life.society().lexicon.intern(number.name), number.value);
        },
        [&](const StrengthNudge& strength) {
            if (cast.find(strength.from) && cast.find(strength.to))
                m_life.society().setStrength(cast.find(strength.from), cast.find(strength.to), strength.value);
        },
        [&](const TieNudge& tie) {
            if (cast.find(tie.from) && cast.find(tie.to))
                setTie(m_life.society(), {.from = tie.from, .to = tie.to, .kind = tie.kind, .secret = tie.isSecret},
                       tie.holds);
        },
        [&](const BeliefNudge& each) { plantBelief(m_life.society(), each.belief); },
        [&](const Placement& placement) {
            if (const PersonId person = cast.find(placement.person))
                m_crowd.place(roster()[person], placement.at);
        },
    };
    std::visit(takeUp, nudge);
}

void Simulation::takeEdit(const Edit& steps)
{
    const Edit edit = m_life.takeEdit(steps, *m_library, m_now);
    for (std::size_t i = roster().beingOf.size(); i < society().cast().size(); ++i)
        addBeing(PersonId(i), nullptr, society().cast()[PersonId(i)].luck);
    if (alters<&Scenario::stage>(edit))
        rebuildStage();
    else
        m_life.setMap(m_crowd.sharedTerrain());
    updatePeople(edit);
    m_life.showFates(m_crowd, m_now);
    if (alters<&Scenario::crowd>(edit))
        refitCrowd();
}

void Simulation::rebuildStage()
{
    Diagnostics shownElsewhere;
    m_crowd.setTerrain(terrainOf(scenario(), m_library->file, shownElsewhere), scenario().seed);
    m_life.setMap(m_crowd.sharedTerrain());
    for (const Person& person : scenario().people)
        refit(roster()[society().cast().find(person.id)], &person);
    refitCrowd();
}

void Simulation::updatePeople(const Edit& edit)
{
    const Cast& cast = society().cast();
    forEachSplice<Person>(edit, [&](const std::optional<Person>& before, const std::optional<Person>& after) {
        if (after)
            return;
        const PersonId person = cast.find(before->id);
        for (const ThingId thing : society().things().of(person)) { // What they carried falls where they stood.
            if (ThingState state = society().things()[thing]; std::exchange(state.holder, {}) == person) {
                state.at = m_crowd.positions()[roster()[person].index()];
                m_life.society().setThing(thing, state);
            }
        }
        dismiss(roster()[person]);
    });
    forEachSplice<Person>(edit, [&](const std::optional<Person>& before, const std::optional<Person>& after) {
        if (!after)
            return;
        const BeingId being = roster()[cast.find(after->id)];
        const Vec2 start = refit(being, &*after);
        if (!before || before->start != after->start)
            m_crowd.place(being, start);
        if (!before) {
            m_removed.erase(being);
            admit(being);
        }
    });
}

void Simulation::refitCrowd()
{
    const std::size_t wanted = scenario().crowd.extras;
    const std::size_t known = m_extras.size();
    addExtras();
    for (std::size_t extra = 0; extra < m_extras.size(); ++extra) {
        const BeingId being = m_extras[extra];
        refit(being, nullptr);
        if (extra >= wanted)
            dismiss(being);
        else if (m_removed.erase(being) > 0 || extra >= known)
            admit(being);
    }
    for (const Person& person : scenario().people) {
        if (!person.steering)
            refit(roster()[society().cast().find(person.id)], &person);
    }
    m_crowd.setAvoidance(scenario().crowd.avoidance);
}

Vec2 Simulation::refit(BeingId being, const Person* written)
{
    const NewBeing body = newBeingOf(written, m_crowd.beings().luck[being.index()]);
    m_crowd.reshape(being, body.build, body.manner);
    setHabits(being, written, body.start);
    return body.start;
}

void Simulation::dismiss(BeingId being)
{
    m_removed.insert(being);
    m_crowd.dismiss(being);
    m_life.dismiss(being);
}

} // namespace hearsay
