#include "simulation/Freezing.h"

#include "society/Populating.h"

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
        if (!m_scenario.isOnTies())
            m_scenario.stage = m_run.crowd().terrain().stage();
        m_scenario.crowd.arrival = Arrival::AtOnce;
        m_scenario.relationships.clear();
        m_scenario.history.clear();
        m_scenario.beliefs.clear();
        m_scenario.sightings.clear();
        if (std::optional<Clock>& clock = m_scenario.clock)
            std::tie(clock->start, clock->firstDay) =
                std::pair(clock->timeAt(m_society.now()), static_cast<int>(clock->dayAt(m_society.now())));
        for (Thing& thing : m_scenario.things)
            freezeThing(thing);
        for (Group& group : m_scenario.groups)
            freezeGroup(group);
        for (Person& person : m_scenario.people.editAll()) {
            const PersonId id = m_society.cast().find(person.id);
            freezePerson(person, id);
            freezeTies(id);
            freezeDeeds(id);
            freezeBeliefs(id);
            freezeSightings(id);
        }
        m_scenario.underWay.reset();
        if (UnderWay underWay = Simulation(m_run).underWay(); underWay != UnderWay())
            m_scenario.underWay = std::move(underWay);
        return std::move(m_scenario);
    }

private:
    [[nodiscard]] bool isGone(SubjectId subject) const
    {
        return subject && !(isPerson(subject) ? m_present.contains(subject) : m_society.cast().isAdmitted(subject));
    }
    [[nodiscard]] bool namesTheGone(const Claim& claim) const
    {
        return std::ranges::any_of(claim.subjects(), [this](SubjectId each) { return isGone(each); });
    }
    [[nodiscard]] std::string idOf(SubjectId subject) const
    {
        return subject && !isGone(subject) ? m_society.cast()[subject].id : "";
    }
    [[nodiscard]] float ago(float t) const
    {
        return std::min(0.0F, std::round((t - static_cast<float>(m_society.now())) * 10) / 10);
    }

    void freezeThing(Thing& thing) const
    {
        const ThingState& state = m_society.things()[m_society.cast().find(thing.id, sorts::thing)];
        thing.holder = idOf(state.holder);
        thing.at = thing.holder.empty() ? std::optional(inCentimetres(state.at)) : std::nullopt;
        thing.hidden = state.isHidden;
        thing.hiddenBy = idOf(state.hiddenBy);
    }

    void freezeGroup(Group& group) const
    {
        const GroupId id = m_society.cast().find(group.id, sorts::group);
        group.leader = idOf(m_society.factions().leaderOf(id));
        group.rivals.clear();
        group.allies.clear();
        const auto& terms = m_society.factions().terms();
        for (auto each = terms.lower_bound({id, id}); each != terms.end() && each->first.first == id; ++each) {
            if (!isGone(each->first.second))
                (each->second == Factions::Terms::Rivals ? group.rivals : group.allies)
                    .push_back(idOf(each->first.second));
        }
    }

    void freezeSightings(PersonId id)
    {
        for (const Sighting& each :
             m_society.sightings().areUsed ? m_society.sightings().of(id) : std::span<const Sighting>()) {
            if (!isGone(each.saw))
                m_scenario.sightings.push_back(
                    {idOf(id), idOf(each.saw), idOf(each.place), ago(each.from), ago(each.to)});
        }
    }

    void freezePerson(Person& person, PersonId id) const
    {
        const Cast& cast = m_society.cast();
        person.stress = cast.number(id, words::stress);
        for (std::size_t i = words::stress.index() + 1; i < m_society.lexicon().size(); ++i) {
            const std::string& name = m_society.lexicon().text(Word(i));
            if (const float value = cast.number(id, Word(i)); value != startingNumber(person, name, m_scenario))
                person.traits[name] = value;
        }
        if (!m_scenario.isOnTies())
            person.start = inCentimetres(m_run.crowd().beings().position[m_run.roster()[id].index()]);
        person.absent = cast.fateOf(id) == Fate::Absent || cast.fateOf(id) == Fate::Remembered;
        person.dead = cast.isDead(id);
        person.groups = cast[id].groups;
        const auto& standings = m_society.factions().standings();
        for (auto each = standings.lower_bound({id, PersonId(0)}); each != standings.end() && each->first.first == id;
             ++each) {
            if (!isGone(each->first.second))
                person.standing[idOf(each->first.second)] = each->second;
        }
        if (const float age = m_society.guard().ageOf(id.index()); age != person.likelyAge() && !person.isAgeUnknown)
            person.age = age;
        const Want& want = cast.wantOf(id);
        person.want =
            want.kind.empty() || isGone(want.of) ? std::nullopt : std::optional(WrittenWant{want.kind, idOf(want.of)});
    }

    void freezeTies(PersonId id)
    {
        for (const auto& [other, bond] : m_society.relationships().bondsOf(id)) {
            for (const Tie& tie : bond->ties) {
                if (!tie.isStated() || isGone(other) || (!m_society.lexicon()[tie.kind].isOneWay && other < id))
                    continue;
                Relationship entry{idOf(id), idOf(other), m_society.lexicon().text(tie.kind)};
                for (const std::size_t index : m_run.scenario().entriesBetween(entry.from, entry.to)) {
                    const Relationship& written = m_run.scenario().relationships[index];
                    if (written.kind == entry.kind && (written.from == entry.from || !m_scenario.isOneWay(entry.kind)))
                        std::tie(entry.knownTo, entry.fixed, entry.notes) =
                            std::tie(written.knownTo, written.fixed, written.notes);
                }
                entry.strength = bond->strength;
                entry.strengthBack = m_society.relationships().strength(other, id);
                entry.secret = tie.isSecret;
                entry.weight = tie.weight;
                m_scenario.relationships.push_back(std::move(entry));
            }
        }
    }

    void freezeDeeds(PersonId id)
    {
        for (const Deed& deed : m_society.deeds().doneBy(id)) {
            const Event& event = *m_society.chronicle()[deed.latest].event;
            if (event.actor != id || namesTheGone(event.deed()))
                continue;
            PastEvent past{.type = m_society.lexicon().text(deed.kind),
                           .actor = idOf(id),
                           .target = idOf(deed.other),
                           .settled = true};
            past.times = deed.repeats + 1;
            if (deed.when != -eternity)
                past.when = ago(static_cast<float>(deed.when));
            for (const SubjectId subject : {deed.c, deed.d}) {
                if (subject)
                    past.with.push_back(idOf(subject));
            }
            for (const PersonId witness : event.witnesses) { // They stay sure of what they saw.
                if (!isGone(witness))
                    past.witnesses.push_back(idOf(witness));
            }
            if (!event.targetNotices && !event.hasTag(m_society.lexicon().find("slyly")))
                past.tags.emplace_back("slyly");
            for (const Word tag : event.tags) {
                if (tag != words::backstory)
                    past.tags.push_back(m_society.lexicon().text(tag));
            }
            m_scenario.history.push_back(std::move(past));
        }
    }

    [[nodiscard]] PriorBelief priorOf(PersonId holder, const Belief& belief) const
    {
        // First-hand evidence is what makes somebody deaf to denials, even once later pieces have pushed it out.
        Evidence best = *std::ranges::min_element(belief.evidence, {}, &Evidence::how);
        if (belief.isFirstHand && best.how > How::Seen)
            best = {.how = How::Seen};
        const auto& [place, when] = belief.circumstances;
        PriorBelief prior{.holder = idOf(holder),
                          .claim = writtenFormOf(belief.claim, m_society),
                          .confidence = std::round(belief.confidence * 10) / 10,
                          .how = best.how,
                          .from = idOf(best.from),
                          .founded = belief.isFounded,
                          .place = idOf(place),
                          .when = when ? std::optional(ago(*when)) : std::nullopt,
                          .lasting = belief.isLasting,
                          .settled = true,
                          .size = belief.latest.size,
                          .times = belief.latest.nth,
                          .renewed = belief.renewedAt != 0 ? std::optional(ago(belief.renewedAt)) : std::nullopt,
                          .quiet = belief.isStifled};
        for (std::uint32_t before = 32; before > 0; --before) {
            if (before < prior.times && (belief.missed >> (before - 1) & 1) != 0)
                prior.missed.push_back(prior.times - before);
        }
        for (const Evidence& piece : belief.evidence)
            prior.evidence.push_back({piece.how, idOf(piece.from), ago(static_cast<float>(piece.t))});
        for (const PersonId listener : belief.toldTo) {
            if (!isGone(listener))
                prior.toldTo.push_back(idOf(listener));
        }
        return prior;
    }

    void freezeBeliefs(PersonId id)
    {
        for (const Belief& belief : m_society.minds().of(id)) {
            if (!namesTheGone(belief.claim) && belief.confidence >= 0.1F)
                m_scenario.beliefs.push_back(priorOf(id, belief));
        }
        for (const Claim& claim : m_society.minds().ruledOutBy(id)) {
            if (!namesTheGone(claim))
                m_scenario.beliefs.push_back({.holder = idOf(id),
                                              .claim = writtenFormOf(claim, m_society),
                                              .confidence = 0,
                                              .how = How::Seen,
                                              .ruledOut = true});
        }
        for (const Insight& insight : m_society.minds().insightsOf(id)) {
            if (!namesTheGone(insight.claim) && !isGone(insight.believer))
                m_scenario.beliefs.push_back({.holder = idOf(id),
                                              .claim = writtenFormOf(insight.claim, m_society),
                                              .confidence = 100,
                                              .how = How::Seen,
                                              .believer = idOf(insight.believer)});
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
