#pragma once

#include "party/Testimony.h"

namespace hearsay::party {

/// Somebody is ruled out: by a card alone, or by those who saw them elsewhere.
struct Clearing {
    PersonId who;
    SubjectId place;
    std::vector<PersonId> witnesses;
};

/// What one card comes to.
struct Inference {
    std::vector<Clearing> cleared;
    std::vector<PersonId> left;
};

/// One for each card, in order. Nobody's word for themself counts. Another's always does: if the one vouched for were
/// the murderer, the witness would be innocent, and so truthful.
[[nodiscard]] std::vector<Inference> deduce(const Testimony& testimony);

/// Those who say that they were where somebody claims to have been at that time, and did not see them.
[[nodiscard]] std::vector<PersonId> whoContradicts(const Account& account, Minute minute, const Testimony& testimony);

} // namespace hearsay::party
