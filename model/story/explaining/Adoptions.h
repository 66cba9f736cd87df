#pragma once

#include "society/Society.h"

namespace hearsay {

/// When and how somebody first came to believe a claim.
struct Adoption {
    PersonId holder;
    Seconds t = 0;
    std::string_view how;
    PersonId from;
    PersonId root;         ///< With whom their chain of tellers begins. That one need not believe it.
    std::size_t depth = 0; ///< Tellings since then.
};

/// Each claim's, in order of time. Of the time before a save, it has only those who have not forgotten.
[[nodiscard]] std::map<Claim, std::vector<Adoption>> adoptionsIn(const Society& society);

} // namespace hearsay
