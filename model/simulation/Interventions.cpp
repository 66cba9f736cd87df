// How a simulation takes up what the author does while it runs.

#include "core/Overloaded.h"
#include "simulation/Simulation.h"
#include "society/Populating.h"
#include "story/rules/RulesInForce.h"

#include <utility>

namespace hearsay {

void Simulation::take(const Input& input)
{
    std::visit(Overloaded{[&](const PointerMove& move) { takeLure(move); }, [&](const Edit& edit) { takeEdit(edit); },
                          [&](const Nudge& nudge) { takeNudge(nudge); }},
               input);
}

void Simulation::takeLure(const PointerMove& move)
{
    std::vector<bool> heeds(move.only.empty() ? 0 : m_agendas.size());
    for (const std::string& id : move.only) {
        if (const PersonId person = m_society.cast().find(id))
            heeds[m_roster[person].index()] = true;
    }
    m_crowd.setLure(move.to, std::move(heeds));
}

void Simulation::takeNudge(const Nudge& nudge)
{
    const Cast& cast = m_society.cast();
    const Overloaded takeUp{
        [&](const NumberNudge& number) {
            if (const PersonId person = cast.find(number.person))
                m_society.setNumber(person, m_society.lexicon.intern(number.name), number.value);
        },
        [&](const StrengthNudge& strength) {
            if (cast.find(strength.from) && cast.find(strength.to))
                m_society.setStrength(cast.find(strength.from), cast.find(strength.to), strength.value);
        },
        [&](const TieNudge& tie) {
            if (cast.find(tie.from) && cast.find(tie.to))
                setTie(m_society, {.from = tie.from, .to = tie.to, .kind = tie.kind, .secret = tie.isSecret},
                       tie.holds);
        },
        [&](const Placement& placement) {
            if (const PersonId person = cast.find(placement.person))
                m_crowd.place(m_roster[person], placement.at);
        },
    };
    std::visit(takeUp, nudge);
}

void Simulation::takeEdit(const Edit& steps)
{
    auto edited = std::make_shared<Scenario>(*m_scenario);
    applyEdit(steps, *edited);
    const std::shared_ptr<const Scenario> before = std::exchange(m_scenario, std::move(edited));
    const Edit edit = editBetween(*before, *m_scenario); // Steps that cancel out leave no trace.

    if (alters<&Scenario::stage>(edit))
        rebuildStage();
    if (alters<&Scenario::rules>(edit) || alters<&Scenario::packs>(edit) || alters<&Scenario::rulesOff>(edit)
        || alters<&Scenario::kinds>(edit))
        rereadRules();
    amendSociety(m_society, *before, *m_scenario, edit);
    updatePeople(edit);
    if (alters<&Scenario::crowd>(edit))
        refitCrowd();
}

void Simulation::rebuildStage()
{
    Diagnostics shownElsewhere;
    m_crowd.setTerrain(terrainOf(*m_scenario, m_library->file, shownElsewhere), m_scenario->seed);
    for (const Person& person : m_scenario->people) {
        if (const PersonId known = m_society.cast().find(person.id))
            refit(m_roster[known], &person);
    }
    refitCrowd();
}

void Simulation::rereadRules()
{
    Diagnostics shownElsewhere;
    Lexicon lexicon = lexiconOf(*m_scenario, m_society.lexicon);
    m_storyteller.adopt(rulesOf(*m_scenario, *m_library, lexicon, shownElsewhere), m_scenario->seed, m_now);
    redefineWords(m_society, std::move(lexicon));
}

void Simulation::updatePeople(const Edit& edit)
{
    const Cast& cast = m_society.cast();
    while (m_roster.beingOf.size() < cast.size()) {
        const Identity& newcomer = cast[PersonId(m_roster.beingOf.size())];
        enrol(PersonId(m_roster.beingOf.size()), newBeingOf(nullptr, newcomer.luck), nullptr);
    }
    forEachSplice<Person>(edit, [&](const std::optional<Person>& before, const std::optional<Person>& after) {
        if (!after)
            dismiss(m_roster[cast.find(before->id)]);
    });
    forEachSplice<Person>(edit, [&](const std::optional<Person>& before, const std::optional<Person>& after) {
        if (!after)
            return;
        const BeingId being = m_roster[cast.find(after->id)];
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
    const std::size_t wanted = m_scenario->crowd.extras;
    const std::size_t enrolled = m_extras.size();
    enrolExtras();
    for (std::size_t extra = 0; extra < m_extras.size(); ++extra) {
        const BeingId being = m_extras[extra];
        refit(being, nullptr);
        if (extra >= wanted)
            dismiss(being);
        else if (m_removed.erase(being) > 0 || extra >= enrolled)
            admit(being);
    }
    for (const Person& person : m_scenario->people) {
        if (const PersonId known = m_society.cast().find(person.id); known && !person.steering)
            refit(m_roster[known], &person);
    }
    m_crowd.setAvoidance(m_scenario->crowd.avoidance);
}

Vec2 Simulation::refit(BeingId being, const Person* person)
{
    const NewBeing newBeing = newBeingOf(person, m_crowd.beings().luck[being.index()]);
    m_crowd.reshape(being, newBeing.build, newBeing.manner);
    m_roster.homeOf[being.index()] = homeOf(person, newBeing.start);
    return newBeing.start;
}

void Simulation::dismiss(BeingId being)
{
    m_removed.insert(being);
    m_crowd.dismiss(being);
    m_agendas[being.index()] = {};
    if (const PersonId person = m_roster[being])
        m_society.setOnStage(person, false);
}

} // namespace hearsay
