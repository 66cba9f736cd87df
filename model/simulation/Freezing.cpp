#include "simulation/Freezing.h"

#include <algorithm>

namespace hearsay {
namespace {

class Freezer {
public:
    explicit Freezer(const Simulation& run) : m_run(run), m_society(run.society()), m_scenario(run.scenario())
    {
        for (const Person& person : m_scenario.people)
            m_present.insert(m_society.cast().find(person.id));
    }

    Scenario freeze()
    {
        m_scenario.stage = m_run.crowd().terrain().stage();
        m_scenario.crowd.arrival = Arrival::AtOnce;
        m_scenario.relationships.clear();
        m_scenario.history.clear();
        m_scenario.beliefs.clear();
        for (Person& person : m_scenario.people) {
            const PersonId id = m_society.cast().find(person.id);
            freezePerson(person, id);
            freezeTies(id);
            freezeDeeds(id);
            freezeBeliefs(id);
        }
        return std::move(m_scenario);
    }

private:
    [[nodiscard]] std::string idOf(PersonId person) const
    {
        return m_present.contains(person) ? m_society.cast()[person].id : "";
    }
    [[nodiscard]] bool isGone(PersonId person) const { return person && !m_present.contains(person); }

    void freezePerson(Person& person, PersonId id) const
    {
        const Cast& cast = m_society.cast();
        person.stress = cast.number(id, words::stress);
        for (std::size_t i = words::stress.index() + 1; i < m_society.lexicon.size(); ++i) {
            const std::string& name = m_society.lexicon.text(Word(i));
            if (const float value = cast.number(id, Word(i)); value != startingNumber(person, name, m_scenario.seed))
                person.traits[name] = value;
        }
        const Vec2 at = m_run.crowd().beings().position[m_run.roster()[id].index()];
        person.start = Vec2{std::round(at.x * 100) / 100, std::round(at.y * 100) / 100};
    }

    void freezeTies(PersonId id)
    {
        for (const auto& [other, bond] : m_society.relationships().bondsOf(id)) {
            for (const Tie& tie : bond->ties) {
                if (tie.isStated() && !isGone(other) && (m_society.lexicon[tie.kind].isOneWay || id < other))
                    m_scenario.relationships.push_back({idOf(id), idOf(other), m_society.lexicon.text(tie.kind),
                                                        bond->strength, m_society.relationships().strength(other, id),
                                                        tie.isSecret});
            }
        }
    }

    void freezeDeeds(PersonId id)
    {
        for (const Deed& deed : m_society.deeds().of(id)) {
            const Event& event = *m_society.chronicle[deed.latest].event;
            if (!deed.asActor || event.actor != id || isGone(deed.other))
                continue;
            PastEvent past{.type = m_society.lexicon.text(deed.kind),
                           .actor = idOf(id),
                           .target = idOf(deed.other),
                           .settled = true};
            for (const Word tag : event.tags) {
                if (tag != words::backstory)
                    past.tags.push_back(m_society.lexicon.text(tag));
            }
            m_scenario.history.push_back(std::move(past));
        }
    }

    void freezeBeliefs(PersonId id)
    {
        for (const Belief& belief : m_society.minds.of(id)) {
            const auto& [kind, a, b, negated] = belief.claim;
            if (isGone(a) || isGone(b))
                continue;
            WrittenClaim claim{m_society.lexicon.text(kind), {idOf(a)}, negated};
            if (b)
                claim.about.push_back(idOf(b));
            // First-hand evidence is what makes somebody deaf to denials, so it is the piece to keep.
            const Evidence& best = *std::ranges::min_element(belief.evidence, {}, &Evidence::how);
            m_scenario.beliefs.push_back({idOf(id), std::move(claim), std::round(belief.confidence * 10) / 10, best.how,
                                          idOf(best.from), belief.isFounded, true});
        }
    }

    const Simulation& m_run;
    const Society& m_society;
    Scenario m_scenario;
    std::set<PersonId> m_present;
};

} // namespace

Scenario frozen(const Simulation& run)
{
    return Freezer(run).freeze();
}

} // namespace hearsay
