#pragma once

#include "scenario/Edit.h"
#include "society/Society.h"

namespace hearsay {

/// Keeps what the author's deletions take out of a run, so that undoing one brings it back as stories had left it.
class RecycleBin {
public:
    struct KeptPair {
        std::vector<Relationship> written; ///< It comes back only if the same is written again.
        Bond there;
        Bond back;
    };

    /// Like `amendSociety`. Whoever is deleted also loses the ties that stories gave them.
    void amend(Society& society, const Scenario& before, const Scenario& after, const Edit& edit);

    [[nodiscard]] auto state() const { return std::tie(m_people, m_pairs); }

private:
    using Pair = std::pair<PersonId, PersonId>; ///< In cast order.
    using Written = std::map<Pair, std::vector<Relationship>>;

    /// The ids of those whom the edit brings back as they were. Somebody new who takes an old id inherits no ties.
    std::set<std::string> takeReturning(const Society& society, const Edit& edit);
    void keep(Society& society, const Pair& pair, std::vector<Relationship> written, bool losesAll);
    void restore(Society& society, const Written& written);

    std::map<std::string, Person> m_people;
    std::map<Pair, std::vector<KeptPair>> m_pairs; ///< The latest deletion is last.
};

} // namespace hearsay
