#pragma once

#include "scenario/Clock.h"
#include "scenario/RomanceGuard.h"
#include "scenario/Tuning.h"
#include "society/Cast.h"
#include "society/Chronicle.h"
#include "society/Deeds.h"
#include "society/Errand.h"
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
    PersonId a;
    PersonId b;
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

    [[nodiscard]] bool isHeld() const { return confidence >= believable; }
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
    Tuning tuning;
    Lexicon lexicon;
    Chronicle chronicle;
    Minds minds; ///< Changed through `Learning.h`, which tells the rules.
    News news;
    std::vector<Errand> errands; ///< Given by stories, and not yet taken up.
    Seconds now = 0;
    std::optional<Clock> clock;
    Sightings sightings;
    std::vector<Question> questions;   ///< Not yet answered.
    std::vector<PersonId> turnsOfFate; ///< Who has died, left or come, and whose body has yet to show it.
    PersonId player;
    std::optional<std::vector<BeliefChange>> beliefChanges; ///< Kept only if somebody will take them.

    [[nodiscard]] const Cast& cast() const { return m_cast; }
    [[nodiscard]] const Relationships& relationships() const { return m_relationships; }
    [[nodiscard]] const Things& things() const { return m_things; }
    [[nodiscard]] const std::set<PersonId>& theDead() const { return m_dead; }
    [[nodiscard]] const Deeds& deeds() const { return m_deeds; }
    [[nodiscard]] const RomanceGuard& guard() const { return m_guard; }

    [[nodiscard]] bool isInfant(PersonId person) const { return m_guard.ageOf(person.index()) < infantAge; }
    /// False for a romantic claim about people whom the guard keeps apart. Nobody comes to believe or tell one.
    [[nodiscard]] bool allows(const Claim& claim) const
    {
        return !lexicon[claim.kind].isRomantic || allowsRomance(claim);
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

    PersonId addPerson(Identity identity);
    void rename(PersonId person, Identity identity) { m_cast.rename(person, std::move(identity)); }
    /// A thing or a place.
    SubjectId enter(Sort sort, Identity identity);
    void setAdmitted(SubjectId subject, bool isAdmitted);
    void setFate(PersonId person, Fate fate);
    void setAsleep(PersonId person, bool isAsleep);
    void setPlayer(PersonId person);
    void setWant(PersonId person, Want want, bool isWritten = false);
    void noteToldOf(PersonId person) { m_cast.noteToldOf(person, now); }
    void setThing(ThingId thing, const ThingState& state);
    void setNumber(PersonId person, Word name, float value);
    void setAge(PersonId person, float years);
    /// They are again as old as the next guard says.
    void forgetAging(PersonId person) { m_agesByStory.erase(person); }
    void setStrength(PersonId from, PersonId to, float strength);
    void link(const Claim& relationship, bool isSecret, MomentId origin);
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
    void recordDeed(const Event& event, Seconds when, std::uint32_t times = 1);
    [[nodiscard]] EventId nextEventId() { return ++m_lastEventId; }

    [[nodiscard]] auto state() const
    {
        return std::tie(lexicon, chronicle, minds, news, errands, now, m_cast, m_relationships, m_deeds, m_lastEventId,
                        m_guard, m_kinByStory, m_things, sightings, questions, turnsOfFate, player, m_dead,
                        m_agesByStory, m_formerFeelings);
    }

private:
    /// A state of the world that answers the question, with every subject named.
    [[nodiscard]] std::optional<Claim> stateThatAnswers(const Claim& question) const;
    [[nodiscard]] std::optional<Claim> possessionThatAnswers(const Claim& question) const;
    /// Whether being in a secret tie tells this person of it. One that is implied is known only as its source is.
    [[nodiscard]] bool isPartyTo(PersonId holder, const Claim& claim, const Tie& tie) const;
    /// Brings the ties that are only implied into line with those that are stated.
    void implyTies(PersonId a, PersonId b);

    Cast m_cast;
    Relationships m_relationships;
    Deeds m_deeds;
    EventId m_lastEventId = 0;
    RomanceGuard m_guard;
    std::vector<Claim> m_kinByStory;
    Things m_things;
    std::set<PersonId> m_dead;
    std::map<PersonId, float> m_agesByStory;
    std::map<std::pair<PersonId, PersonId>, float> m_formerFeelings;
};

} // namespace hearsay
