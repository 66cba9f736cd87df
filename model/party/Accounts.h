#pragma once

#include "party/Evening.h"

namespace hearsay::party {

/// One for each guest. The innocent give the truth, and the murderer a cover story wherever nobody saw them.
[[nodiscard]] std::vector<Account> accountsOf(const Evening& evening);

/// Whether it may stand in this guest's booklet. No child reads of a romance, beyond who is whose partner.
[[nodiscard]] bool isFitFor(PersonId guest, const Claim& claim, const Evening& evening);

} // namespace hearsay::party
