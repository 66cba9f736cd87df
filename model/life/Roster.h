#pragma once

#include "core/Id.h"

#include <vector>

namespace hearsay {

/// Which body belongs to which mind.
struct Roster {
    std::vector<BeingId> beingOf;   ///< By person.
    std::vector<PersonId> personOf; ///< By being; nobody for an extra.

    [[nodiscard]] BeingId operator[](PersonId person) const { return beingOf[person.index()]; }
    [[nodiscard]] PersonId operator[](BeingId being) const { return personOf[being.index()]; }
};

} // namespace hearsay
