#include "editions/Edition.h"

#include "core/Diagnostics.h"
#include "core/Text.h"
#include "editions/Accounts.h"
#include "run/Run.h"

namespace hearsay {
namespace {

/// One that holds both ways still reads best in the order in which it was written.
Relationship entryFor(const KnownTie& known, const Society& society, const Scenario& written)
{
    Relationship entry{.from = society.cast()[known.tie.a].id,
                       .to = society.cast()[known.tie.b].id,
                       .kind = society.lexicon().text(known.tie.kind),
                       .secret = known.isSecret};
    const auto isOtherWayRound = [&](std::size_t index) {
        return written.relationships[index].kind == entry.kind && written.relationships[index].from == entry.to;
    };
    if (society.lexicon().isSymmetric(known.tie.kind)
        && std::ranges::any_of(written.entriesBetween(entry.from, entry.to), isOtherWayRound))
        std::swap(entry.from, entry.to);
    return entry;
}

/// Who leads and who belongs is common knowledge.
void bringGroupsUpToDate(Scenario& scenario, const Society& society)
{
    const Cast& cast = society.cast();
    for (Person& person : scenario.people.editAll()) {
        if (const PersonId id = cast.find(person.id))
            person.groups = cast[id].groups;
    }
    for (Group& group : scenario.groups) {
        const GroupId id = cast.find(group.id, sorts::group);
        const PersonId leader = society.factions().leaderOf(id);
        group.leader = leader && scenario.indexOf(cast[leader].id) ? cast[leader].id : "";
        group.rivals.clear();
        group.allies.clear();
        for (const auto& [pair, terms] : society.factions().terms()) {
            if (pair.first == id && id < pair.second)
                (terms == Factions::Terms::Rivals ? group.rivals : group.allies).push_back(cast[pair.second].id);
        }
    }
}

/// Copies what one reader knows out of a run, piece by piece. Whatever is not named here stays behind.
class Excerpter {
public:
    Excerpter(const Society& truth, const Scenario& written, PersonId viewer, std::span<const LocalRumour> rumours,
              std::span<const LivedScene> scenes)
        : observations(observationsOf(viewer, truth)), m_truth(truth), m_cast(truth.cast()), m_written(written),
          m_viewer(viewer), m_ties(tiesKnownTo(viewer, truth)),
          m_beliefs(viewer ? beliefsAsHeld(viewer, truth) : std::vector<Belief>())
    {
        m_named = {viewer, viewer ? m_cast.wantOf(viewer).of : SubjectId()};
        for (const KnownTie& known : m_ties)
            name(known.tie);
        for (const Belief& belief : m_beliefs) {
            name(belief.claim);
            m_named.insert(belief.evidence.front().from);
        }
        for (const Observation& observation : observations) {
            const Event& event = observation.event;
            name(event.deed());
            name(event.about.value_or(event.deed()));
            m_named.insert(event.source);
            if (!viewer && (event.type == words::die || event.type == words::find))
                m_seenDead.insert(event.type == words::die ? event.actor : event.target);
        }
        for (const LivedScene& scene : scenes) {
            std::ranges::copy(scene.people(), std::inserter(m_named, m_named.end()));
            for (const Claim& deed : scene.deeds)
                name(deed);
        }
        for (const LocalRumour& rumour : rumours) {
            name(rumour.claim);
            m_named.insert(rumour.tellers.begin(), rumour.tellers.end());
        }
    }

    [[nodiscard]] Scenario scenario() const
    {
        Scenario known;
        known.title = m_written.title;
        known.seed = m_written.seed;
        known.setting = m_written.setting;
        known.figures = m_written.figures;
        known.tokens = m_written.tokens;
        known.clock = m_written.clock;
        for (const Group& group : m_written.groups)
            known.groups.push_back({.id = group.id, .name = group.name, .colour = group.colour, .graph = group.graph});
        for (const Person& person : m_written.people) {
            if (const PersonId id = m_cast.find(person.id); id && isKnown(id))
                known.people.push_back(outsideOf(person, fateOf(id)));
        }
        for (const KnownTie& tie : m_ties) {
            const Relationship entry = entryFor(tie, m_truth, m_written);
            if (!known.indexOf(entry.from) || !known.indexOf(entry.to))
                continue;
            known.relationships.push_back(entry);
            for (const BroaderKind& kind : m_written.lineageOf(entry.kind)) {
                if (const auto settings = m_written.kinds.find(kind.name); settings != m_written.kinds.end())
                    known.kinds.insert_or_assign(kind.name, settings->second).first->second.unknown = {};
            }
        }
        for (const Belief& belief : m_beliefs)
            addSecret(belief.claim, known);
        bringGroupsUpToDate(known, m_truth);
        return known;
    }

    /// Everybody and everything keeps its number, so that claims carry over. What the reader has not heard of has no
    /// name.
    [[nodiscard]] Society society(const Scenario& known) const
    {
        Society society;
        Scenario worded = known; // A secret that they have heard and doubt must be put into words too.
        for (const Claim& claim : m_secretsMet)
            addSecret(claim, worded);
        society.configure(worded);
        society.setNow(m_truth.now());
        society.setLexicon(m_truth.lexicon());
        const auto identityOf = [&](SubjectId subject) {
            return isKnown(subject) ? m_cast[subject] : Identity{.id = '?' + std::to_string(ordinalOf(subject))};
        };
        for (std::size_t i = 0; i < m_cast.size(); ++i) {
            const PersonId person = society.addPerson(identityOf(PersonId(i)));
            society.setAdmitted(person, isKnown(person));
            society.setFate(person, fateOf(person));
        }
        for (const Sort sort : {Sort::Thing, Sort::Place, Sort::Group}) {
            for (std::size_t i = 0; i < m_cast.count(sort); ++i)
                society.enter(sort, identityOf(subjectId(sort, i)));
        }
        society.setGuard(m_truth.guard());
        for (const auto& [tie, isSecret] : m_ties) {
            if (!isSecret)
                society.link(tie, false, {});
        }
        if (!m_viewer)
            return society;
        society.setWant(m_viewer, m_cast.wantOf(m_viewer));
        for (const auto& [other, bond] : m_truth.relationships().bondsOf(m_viewer)) {
            const auto isBetweenThem = [&](const KnownTie& each) {
                return each.tie.involves(m_viewer) && each.tie.involves(other);
            };
            if (std::ranges::any_of(m_ties, isBetweenThem))
                society.setStrength(m_viewer, other, bond->strength);
        }
        for (const Belief& belief : m_beliefs)
            society.mindsToChange().add(m_viewer, belief);
        return society;
    }

    const std::vector<Observation> observations;

private:
    void name(const Claim& claim)
    {
        std::ranges::copy(claim.subjects(), std::inserter(m_named, m_named.end()));
        if (m_truth.lexicon()[claim.kind].isSecret)
            m_secretsMet.insert(Claim::about(claim.kind, claim.subjects()));
    }

    /// Somebody who is away at the start may be a surprise, and any thing may be.
    [[nodiscard]] bool isKnown(SubjectId subject) const
    {
        if (m_named.contains(subject) || sortOf(subject) == Sort::Place || sortOf(subject) == Sort::Group)
            return true;
        const Person* person = isPerson(subject) ? m_written.find(m_cast[subject].id) : nullptr;
        return person != nullptr && (!person->absent || person->dead);
    }

    [[nodiscard]] bool isWidelyMourned(PersonId dead) const
    {
        int majority = 0;
        for (std::size_t i = 0; i < m_cast.size(); ++i) {
            if (m_cast.isOnStage(PersonId(i)))
                majority += m_truth.stance(PersonId(i), {words::dead, dead}).isHeld() ? 1 : -1;
        }
        return majority > 0;
    }

    [[nodiscard]] Fate fateOf(PersonId person) const
    {
        const bool isThoughtDead =
            m_viewer ? m_truth.stance(m_viewer, {words::dead, person}).isHeld()
                     : m_cast.isDead(person) && (m_seenDead.contains(person) || isWidelyMourned(person));
        return m_cast.fateOf(person) == Fate::Remembered ? Fate::Remembered : isThoughtDead ? Fate::Dead : Fate::Living;
    }

    [[nodiscard]] static Person outsideOf(const Person& person, Fate fate)
    {
        return {.id = person.id,
                .title = person.title,
                .forename = person.forename,
                .surname = person.surname,
                .pronouns = person.pronouns,
                .age = person.age,
                .isAgeUnknown = person.isAgeUnknown,
                .role = person.role,
                .absent = fate == Fate::Remembered,
                .dead = fate != Fate::Living,
                .drawnAs = person.drawnAs,
                .looks = person.looks,
                .portrait = person.portrait,
                .graph = person.graph};
    }

    /// As the reader has it, which may be of the wrong person.
    void addSecret(const Claim& claim, Scenario& known) const
    {
        const Secret* written = m_truth.canon().secretCalled(m_truth.lexicon().text(claim.kind));
        if (written == nullptr || claim.negated || std::ranges::count(known.secrets, written->id, &Secret::id) > 0)
            return;
        Secret secret{.id = written->id, .text = written->text};
        for (const SubjectId subject : claim.subjects()) {
            if (subject && known.indexOf(m_cast[subject].id))
                secret.about.push_back(m_cast[subject].id);
        }
        if (m_viewer && !claim.involves(m_viewer))
            secret.knownTo = {m_cast[m_viewer].id};
        if (secret.about.size() == written->about.size())
            known.secrets.push_back(std::move(secret));
    }

    const Society& m_truth;
    const Cast& m_cast;
    const Scenario& m_written;
    PersonId m_viewer;
    std::vector<KnownTie> m_ties;
    std::vector<Belief> m_beliefs;
    std::set<SubjectId> m_named;
    std::set<SubjectId> m_seenDead;
    std::set<Claim> m_secretsMet;
};

} // namespace

Edition::Edition(const Run& run, const Scenario& written, Reader wanted)
    : reader(std::move(wanted)), claims(run.rules().claims), rumours(localTalkOf(run, reader))
{
    if (reader.isAuthor()) {
        std::tie(scenario, society, stories) = std::tie(written, run.society(), run.stories());
        return;
    }
    const PersonId viewer = run.society().cast().find(reader.id);
    const std::vector<LivedScene> scenes = scenesLivedBy(viewer, run.stories(), run.society(), written);
    const Excerpter known(run.society(), written, viewer, rumours, scenes);
    scenario = known.scenario();
    society = known.society(scenario);
    stories = accountsOf(known.observations, scenes, society.cast().find(reader.id), society, claims);
}

StoryLog Edition::log(LogOptions options) const
{
    options.reader = reader;
    return {scenario, society, stories, claims, std::move(options)};
}

Scenario Edition::castNow() const
{
    Scenario now = scenario;
    if (!reader.isAuthor())
        return now;
    now.relationships.clear();
    for (const KnownTie& known : trueTies(society)) {
        Relationship entry = entryFor(known, society, scenario);
        const PersonId from = society.cast().find(entry.from), to = society.cast().find(entry.to);
        entry.strength = society.relationships().strength(from, to);
        entry.strengthBack = society.relationships().strength(to, from);
        if (now.indexOf(entry.from) && now.indexOf(entry.to))
            now.relationships.push_back(std::move(entry));
    }
    for (Person& person : now.people.editAll())
        person.dead = society.cast().isDead(society.cast().find(person.id));
    for (Secret& secret : now.secrets) {
        secret.knownTo.clear();
        const Claim claim = society.claimOf(secret);
        for (const PersonId person : society.minds().thinkingOf(claim.a)) {
            const std::string& id = society.cast()[person].id;
            if (!claim.involves(person) && society.stance(person, claim).isHeld() && now.indexOf(id)
                && std::ranges::count(secret.knownTo, id) == 0)
                secret.knownTo.push_back(id);
        }
    }
    bringGroupsUpToDate(now, society);
    return now;
}

Reader readerCalled(const std::string& name, const Scenario& scenario)
{
    // A word that could mean two readers means the one who knows less.
    if (folded(name) == "public")
        return {Reader::Kind::Public};
    const std::string id = name.substr(name.starts_with('@') ? 1 : 0);
    if (scenario.indexOf(id))
        return Reader::person(id);
    std::vector<std::string> ids, fitting;
    for (const Person& person : scenario.people) {
        ids.push_back(person.id);
        if (std::ranges::count(std::array{person.id, person.fullName(), person.everydayName()}, folded(id), folded) > 0)
            fitting.push_back(person.id);
    }
    if (fitting.size() == 1)
        return Reader::person(fitting.front());
    if (fitting.empty() && folded(name) == "author")
        return {};
    throw UsageError(fitting.empty() ? "nobody is called " + inQuotes(name) + didYouMean(id, ids)
                                     : inQuotes(name) + " could be " + listed(fitting, "or"));
}

} // namespace hearsay
