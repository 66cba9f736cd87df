#pragma once

#include "party/Confidences.h"
#include "party/Deduction.h"

namespace hearsay::party {

/// A run that can be solved from its booklets and cards.
struct Case {
    Evening evening;
    Testimony testimony;
    std::map<PersonId, Confidences> confidences;
    std::vector<Inference> chain; ///< By card. The last leaves only the murderer.

    [[nodiscard]] std::uint64_t seed() const { return evening.run->scenario().seed; }
    /// How many cards rule somebody out.
    [[nodiscard]] std::size_t cardsNeeded() const;
    /// The innocent who are seen doing something suspicious, or have a motive and no alibi for the death.
    [[nodiscard]] std::vector<PersonId> redHerrings() const;
    /// Higher for one that stays open to the last round, and that no one line gives away.
    [[nodiscard]] int merit() const;
};

[[nodiscard]] std::variant<Case, Flaw> caseOf(const RunSetup& setup, std::span<const TimedInput> inputs,
                                              const std::stop_token& stop = {});

} // namespace hearsay::party
