#pragma once

#include "society/Claim.h"

#include <map>
#include <span>
#include <tuple>
#include <vector>

namespace hearsay {

/// A kind of event that has happened between someone and another at least once.
struct Deed {
    Word kind;
    bool asActor = true;
    PersonId other;
    MomentId latest;
};

/// What has happened, indexed by the people it happened to.
class Deeds {
public:
    void addPerson() { m_byPerson.emplace_back(); }

    /// True if this is the first time.
    bool record(const Claim& deed, MomentId moment);

    [[nodiscard]] std::span<const Deed> of(PersonId person) const { return m_byPerson[person.index()]; }
    [[nodiscard]] std::span<const Deed> of(PersonId person, Word kind, bool asActor) const;

    /// Any deed that answers the question.
    [[nodiscard]] const Deed* find(const Claim& question) const;

    [[nodiscard]] auto state() const { return std::tie(m_byPerson, m_latestOfKind); }

private:
    bool recordFor(PersonId person, const Deed& deed);

    std::vector<std::vector<Deed>> m_byPerson; ///< Each sorted by kind, side and other.
    std::map<Word, Deed> m_latestOfKind;
};

} // namespace hearsay
