#pragma once

#include "scenario/Clock.h"
#include "scenario/RomanceGuard.h"
#include "scenario/Tuning.h"
#include "society/Canon.h"
#include "society/Cast.h"
#include "society/Chronicle.h"
#include "society/Deeds.h"
#include "society/Errand.h"
#include "society/Factions.h"
#include "society/Minds.h"
#include "society/Relationships.h"
#include "society/Sightings.h"
#include "society/Things.h"

#include <set>

namespace hearsay {

/// Something that a rule's conditions might read is different now.
struct Change {
    enum class Kind : std::uint8_t { Arrival, Number, Strength, Truth, Belief };

    Kind kind = Kind::Arrival;
    Word word; ///< The number's name, or the claim's kind.
    SubjectId a;
    SubjectId b;
    PersonId holder;
};

/// What the rules have not yet been told of.
struct News {
    std::vector<EventPtr> events;
    std::vector<Change> changes;
};

/// Where someone stands on a claim.
struct Stance {
    float confidence = 0;
    Claim claim; ///< With everybody named.
    Verdict verdict = Verdict::Unfounded;
    MomentId moment;
    Circumstances circumstances;
    float threshold = 100; ///< The confidence from which it is held.

    [[nodiscard]] bool isHeld() const { return confidence >= threshold; }
};

struct Question {
    PersonId asker;
    PersonId asked;
    SubjectId about;
    Seconds t = 0;
    MomentId moment;
};

/// The truth about the people, and what each of them believes. A copy is a snapshot.
class Society {
public:
    Society();
    Society(const Society& other);
    Society(Society&& other) noexcept;
    Society& operator=(const Society& other);
    Society& operator=(Society&& other) noexcept;
    ~Society();

    [[nodiscard]] const Tuning& tuning() const { return m_tuning; }
    [[nodiscard]] const std::optional<Clock>& clock() const { return m_clock; }
    [[nodiscard]] Seconds now() const { return m_now; }
    [[nodiscard]] PersonId player() const { return m_player; }
    [[nodiscard]] const Lexicon& lexicon() const { return m_lexicon; }
    [[nodiscard]] const Chronicle& chronicle() const { return m_chronicle; }
    [[nodiscard]] const Minds& minds() const { return m_minds; }
    [[nodiscard]] const Sightings& sightings() const { return m_sightings; }
    [[nodiscard]] const Cast& cast() const { return m_cast; }
    [[nodiscard]] const Relationships& relationships() const { return m_relationships; }
    [[nodiscard]] const Factions& factions() const { return m_factions; }
    [[nodiscard]] const Canon& canon() const { return *m_canon; }
    [[nodiscard]] const Things& things() const { return m_things; }
    [[nodiscard]] const std::set<PersonId>& theDead() const { return m_dead; }
    [[nodiscard]] const Deeds& deeds() const { return m_deeds; }
    [[nodiscard]] const RomanceGuard& guard() const { return m_guard; }

    [[nodiscard]] float threshold() const { return m_tuning.evidence.threshold; }
    [[nodiscard]] bool isHeld(const Belief& belief) const { return belief.confidence >= threshold(); }

    [[nodiscard]] bool isOnTies() const { return m_isOnTies; }
    /// Away from the end that has it. Only the author's own one-way kinds do not carry it both ways.
    [[nodiscard]] bool carriesNews(const Tie& tie) const;
    /// People meet along ties, and all the ties between these two carry news only the other way.
    [[nodiscard]] bool isAgainstArrow(PersonId teller, SubjectId listener) const;

    [[nodiscard]] bool isInfant(PersonId person) const { return m_guard.ageOf(person.index()) < infantAge; }
    /// False for a romantic claim about people whom the guard keeps apart. Nobody comes to believe or tell one.
    [[nodiscard]] bool allows(const Claim& claim) const
    {
        return !m_lexicon[claim.kind].isRomantic || allowsRomance(claim);
    }
    [[nodiscard]] bool allowsRomance(const Claim& claim) const;

    [[nodiscard]] bool isTrue(const Claim& question) const;

    /// Whether a deed has been done, or a tie begun by a story, no longer ago than that.
    [[nodiscard]] bool isRecent(const Claim& question, Seconds within) const;
    /// The firmest answer that someone has, from their beliefs, their own secrets or common knowledge.
    [[nodiscard]] Stance stance(PersonId holder, const Claim& question) const;

    /// Where the holder thinks that somebody else stands.
    [[nodiscard]] Stance insight(PersonId holder, PersonId believer, const Claim& question) const;
    /// What needs no belief: a public relationship, a secret of one's own, or what one has not done.
    [[nodiscard]] std::optional<Stance> certainty(PersonId holder, const Claim& question) const;

    /// A person's own secrets and their beliefs, which is all they know beyond common knowledge.
    [[nodiscard]] std::vector<Belief> privateKnowledgeOf(PersonId holder) const;

    /// Whether it is about what this person does, or a secret that they are in, so that they know the truth of it.
    [[nodiscard]] bool isOwnAffair(const Claim& claim, PersonId person) const;
    /// The author's secret of which this is the claim, or the denial. Null if there is none.
    [[nodiscard]] const Secret* secretThatAnswers(const Claim& question) const;
    [[nodiscard]] Claim claimOf(const Secret& secret) const;
    /// Those that they are in, and know of.
    [[nodiscard]] std::vector<Claim> secretTiesOf(PersonId person) const;
    /// In either direction, without those that only follow from them.
    [[nodiscard]] std::vector<Claim> statedTiesBetween(PersonId a, PersonId b) const;
    /// Those that count as this one, or are it.
    [[nodiscard]] std::vector<Claim> statedTiesBehind(const Claim& tie) const;
    /// Whether ending it would end a tie that the author has fixed.
    [[nodiscard]] bool isFixed(const Claim& tie) const;
    /// The entry of a tie, only if it is fixed or says who knows of it.
    [[nodiscard]] const Relationship* specialTie(const Claim& stated) const;
    /// From -100 to 100. Until it is set, it goes by where they belong.
    [[nodiscard]] float standing(PersonId person, GroupId group) const;

    void configure(const Scenario& scenario)
    {
        std::tie(m_tuning, m_clock) = std::tie(scenario.society.tuning, scenario.clock);
        m_isOnTies = scenario.isOnTies();
        m_canon = std::make_shared<const Canon>(scenario);
    }
    void setNow(Seconds now) { m_now = now; }

    /// For a society with no ties or beliefs yet. Otherwise see `redefineWords`.
    void setLexicon(Lexicon lexicon) { m_lexicon = std::move(lexicon); }
    Word intern(std::string_view text) { return m_lexicon.intern(text); }
    [[nodiscard]] Meaning& meaningToChange(Word word) { return m_lexicon[word]; }

    MomentId record(Moment moment, bool mayOpenThread) { return m_chronicle.record(std::move(moment), mayOpenThread); }
    void stopRecording() { m_chronicle.stopRecording(); }
    /// Chance meetings and gossip are left out of the chronicle from now on, but for what convinces somebody.
    void stopLoggingTalk() { m_dropsTalk = true; }
    [[nodiscard]] bool logsTalk() const { return !m_dropsTalk; }

    /// This tells the rules nothing. What a rule might read is changed through `Learning.h`.
    [[nodiscard]] Minds& mindsToChange() { return m_minds; }
    [[nodiscard]] Sightings& sightingsToChange() { return m_sightings; }

    PersonId addPerson(Identity identity);
    void rename(PersonId person, Identity identity) { m_cast.rename(person, std::move(identity)); }
    /// A thing, a place or a group.
    SubjectId enter(Sort sort, Identity identity);
    void setAdmitted(SubjectId subject, bool isAdmitted);
    void setFate(PersonId person, Fate fate);
    void setAsleep(PersonId person, bool isAsleep);
    void setPlayer(PersonId person);
    void setWant(PersonId person, Want want, bool isWritten = false);
    void noteToldOf(PersonId person) { m_cast.noteToldOf(person, m_now); }
    void setThing(ThingId thing, const ThingState& state);
    /// A leader who leaves is one no longer.
    void setMember(PersonId person, GroupId group, bool isMember);
    /// They join it if need be.
    void setLeader(GroupId group, PersonId person);
    void setTerms(GroupId one, GroupId other, Factions::Terms terms);
    void setStanding(PersonId person, GroupId group, std::optional<float> standing)
    {
        m_factions.setStanding(person, group, standing);
    }

    void setNumber(PersonId person, Word name, float value);
    void setAge(PersonId person, float years);
    /// They are again as old as the next guard says.
    void forgetAging(PersonId person) { m_agesByStory.erase(person); }
    void setStrength(PersonId from, PersonId to, float strength);
    void link(const Claim& relationship, bool isSecret, MomentId origin);
    void setWeight(const Claim& relationship, std::optional<float> weight);
    void unlink(const Claim& relationship);
    /// Also ends whatever counts as it: a wife who is no longer a partner is no longer a wife.
    void dissolve(const Claim& relationship);

    /// If no tie is left between the two, they are strangers, and feel nothing for each other.
    void estrange(PersonId a, PersonId b);
    /// Gives two whom the author estranged, and has now tied again, the feelings that they had.
    void reunite(PersonId a, PersonId b);
    /// If a tie that the scenario lacks bears on kinship, the guard heeds it from now on. Whether it makes kin.
    bool noteKinship(const Claim& relationship, Kinship::Proof weakest);
    /// Whether it differs from the last.
    bool setGuard(RomanceGuard guard);
    /// Takes up afresh what the scenario says of these people's ages and kin.
    void guardAnew(const Scenario& scenario, const std::set<std::string>& ids);
    void recordDeed(const Event& event, Seconds when, std::uint32_t times = 1);
    [[nodiscard]] EventId nextEventId() { return ++m_lastEventId; }

    // What waits for another part of the run to take it up.

    void announce(EventPtr event) { m_news.events.push_back(std::move(event)); }
    void announce(const Change& change) { m_news.changes.push_back(change); }
    [[nodiscard]] const News& news() const { return m_news; }
    void dropEventNews(std::size_t kept = 0) { m_news.events.resize(kept); }
    void dropChangeNews() { m_news.changes.clear(); }

    void send(const Errand& errand) { m_errands.push_back(errand); }
    [[nodiscard]] std::vector<Errand> takeErrands() { return std::exchange(m_errands, {}); }

    void ask(const Question& question) { m_questions.push_back(question); }
    [[nodiscard]] std::vector<Question> takeQuestions() { return std::exchange(m_questions, {}); }
    void noteAnswered(PersonId asker, PersonId asked)
    {
        std::erase_if(m_questions, [&](const Question& each) { return each.asked == asked && each.asker == asker; });
    }

    /// Who has died, left or come, and whose body has yet to show it.
    [[nodiscard]] std::vector<PersonId> takeTurnsOfFate() { return std::exchange(m_turnsOfFate, {}); }

    void keepBeliefChanges() { m_beliefChanges.emplace(); }
    [[nodiscard]] bool keepsBeliefChanges() const { return m_beliefChanges.has_value(); }
    void note(const BeliefChange& change) { m_beliefChanges.value().push_back(change); }
    [[nodiscard]] std::vector<BeliefChange> takeBeliefChanges() { return std::exchange(m_beliefChanges.value(), {}); }

    [[nodiscard]] auto state() const
    {
        return std::tie(m_lexicon, m_chronicle, m_minds, m_news, m_errands, m_now, m_cast, m_relationships, m_deeds,
                        m_lastEventId, m_guard, m_kinByStory, m_things, m_sightings, m_questions, m_turnsOfFate,
                        m_player, m_dead, m_agesByStory, m_formerFeelings, m_factions, m_dropsTalk);
    }

private:
    /// A state of the world that answers the question, with every subject named.
    [[nodiscard]] std::optional<Claim> stateThatAnswers(const Claim& question) const;
    [[nodiscard]] std::optional<Claim> possessionThatAnswers(const Claim& question) const;
    /// Whether being in a secret tie tells this person of it. One that is implied is known only as its source is.
    [[nodiscard]] bool isPartyTo(PersonId person, const Claim& tie) const;
    [[nodiscard]] bool isInOn(PersonId person, const Claim& stated) const;
    void lookAfreshAt(std::initializer_list<SubjectId> subjects);
    /// Brings the ties that are only implied into line with those that are stated.
    void implyTies(PersonId a, PersonId b);

    Tuning m_tuning;
    std::optional<Clock> m_clock;
    std::shared_ptr<const Canon> m_canon = std::make_shared<const Canon>();
    bool m_isOnTies = false;
    Seconds m_now = 0;
    Lexicon m_lexicon;

    Cast m_cast;
    PersonId m_player;
    std::set<PersonId> m_dead;
    Things m_things;
    Factions m_factions;
    Relationships m_relationships;
    std::map<std::pair<PersonId, PersonId>, float> m_formerFeelings;
    RomanceGuard m_guard;
    std::vector<Claim> m_kinByStory;
    std::map<PersonId, float> m_agesByStory;

    Deeds m_deeds;
    Chronicle m_chronicle;
    bool m_dropsTalk = false;
    EventId m_lastEventId = 0;
    Minds m_minds;
    Sightings m_sightings;

    News m_news;
    std::vector<Errand> m_errands;
    std::vector<Question> m_questions;
    std::vector<PersonId> m_turnsOfFate;
    std::optional<std::vector<BeliefChange>> m_beliefChanges;
};

} // namespace hearsay
