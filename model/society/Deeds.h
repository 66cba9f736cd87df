#pragma once

#include "core/Time.h"
#include "society/Claim.h"

#include <map>
#include <vector>

namespace hearsay {

/// A kind of event that has happened between two subjects at least once, as one of them sees it.
struct Deed {
    Word kind;
    bool asActor = true;
    SubjectId other;
    SubjectId c;
    SubjectId d;
    MomentId latest;
    std::uint32_t repeats = 0; ///< After the first time.
    Seconds when = 0;          ///< Of the latest. Backstory is infinitely long ago.
};

/// All deeds, as a save has them. Each list is sorted by kind, side and the other subjects.
struct DeedListing {
    std::vector<std::vector<Deed>> byPerson;
    std::map<Word, Deed> latestOfKind;
    std::map<SubjectId, std::vector<Deed>> byProp;
    std::map<Word, std::vector<Deed>> byLastSubjects;
};

/// What has happened. Deeds are never forgotten, and so are most of a long run's memory: each is kept once, by its
/// actor.
class Deeds {
public:
    void addPerson() { m_byPerson.emplace_back(); }
    /// True if this is the first time. A mutual deed is one deed, that counts in either order.
    bool record(const Claim& deed, bool isMutual, MomentId moment, Seconds when, std::uint32_t times = 1);

    [[nodiscard]] std::vector<Deed> doneBy(SubjectId actor) const;
    /// Adds those to whom the subject has done this, or who have done it to the subject.
    void gatherOthers(SubjectId subject, Word kind, bool asActor, std::vector<SubjectId>& others) const;
    [[nodiscard]] bool hasHappened(Word kind) const
    {
        return kind.index() < m_hasHappened.size() && m_hasHappened[kind.index()];
    }
    /// The latest deed that answers the question.
    [[nodiscard]] std::optional<Deed> find(const Claim& question) const;
    [[nodiscard]] std::size_t count(const Claim& question) const;
    /// How many are kept.
    [[nodiscard]] std::size_t size() const;

    [[nodiscard]] DeedListing listing() const;
    /// Every person whom it names must have a list in it.
    void restore(const DeedListing& listing);

private:
    /// Of only an actor and a target, as most are.
    struct Plain {
        Word kind;
        SubjectId other;
        MomentId latest;
        std::uint32_t repeats = 0;
        Seconds when = 0;
    };
    struct Full : Plain {
        SubjectId c;
        SubjectId d;
    };
    /// Somebody who has done something to a subject.
    struct Actor {
        SubjectId id;
        std::uint32_t kinds = 0; ///< A bit for each kind, shared between many: enough to pass most actors over.
    };
    struct Record {
        std::vector<Plain> plain;  ///< Sorted by kind and target.
        std::vector<Full> full;    ///< Sorted by kind and the other subjects.
        std::vector<Actor> actors; ///< Sorted.
    };

    [[nodiscard]] const Record& recordOf(SubjectId subject) const;
    [[nodiscard]] Record& recordToChange(SubjectId subject);
    void noteKind(Word kind);
    bool add(SubjectId actor, const Deed& deed);
    /// With no target, to anybody.
    void forEachDone(SubjectId actor, Word kind, SubjectId target, const auto& visit) const;
    void forEachAnswer(const Claim& question, const auto& visit) const;

    std::vector<Record> m_byPerson;
    std::map<SubjectId, Record> m_byProp;
    std::map<Word, Deed> m_latestOfKind;
    std::vector<bool> m_hasHappened;                    ///< By kind. Most questions are about one that has not.
    std::map<Word, std::vector<Deed>> m_byLastSubjects; ///< For a question that names only a third or a fourth.
};

} // namespace hearsay
