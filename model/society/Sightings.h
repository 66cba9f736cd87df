#pragma once

#include "society/Claim.h"

#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace hearsay {

/// A stretch of time for which somebody was in sight at one place.
struct Sighting {
    PersonId saw;
    SubjectId place; ///< None between places.
    float from = 0;
    float to = 0;
};

/// Who saw whom, where and when. Each mind keeps only its latest, and none are kept unless something asks.
class Sightings {
public:
    using Forgotten = std::vector<std::pair<PersonId, Sighting>>;

    bool areUsed = false;   ///< By rules and in answers.
    bool areLogged = false; ///< Those that minds drop wait for `takeForgotten`.

    /// The last to end comes last.
    [[nodiscard]] std::span<const Sighting> of(PersonId who) const
    {
        return who.index() < m_byPerson.size() ? m_byPerson[who.index()] : std::span<const Sighting>();
    }
    /// The latest that ended no earlier than `since`. A missing person or place is any.
    [[nodiscard]] const Sighting* find(PersonId who, PersonId saw, SubjectId place, float since) const;
    /// Lengthens a stretch that has only just ended, or begins one.
    void note(PersonId who, const Sighting& sighting, std::size_t capacity);
    [[nodiscard]] Forgotten takeForgotten() { return std::exchange(m_forgotten, {}); }

    [[nodiscard]] auto state() const { return std::tie(m_byPerson); }

private:
    std::vector<std::vector<Sighting>> m_byPerson;
    Forgotten m_forgotten;
};

} // namespace hearsay
