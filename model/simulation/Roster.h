#pragma once

#include "core/Id.h"
#include "core/Vec2.h"

#include <vector>

namespace hearsay {

/// Which body belongs to which mind, and where each being feels at home.
struct Roster {
    struct Home {
        Vec2 at;
        float radius = 3;
    };

    std::vector<BeingId> beingOf;   ///< By person.
    std::vector<PersonId> personOf; ///< By being; nobody for an extra.
    std::vector<Home> homeOf;       ///< By being.

    [[nodiscard]] BeingId operator[](PersonId person) const { return beingOf[person.index()]; }
    [[nodiscard]] PersonId operator[](BeingId being) const { return personOf[being.index()]; }
};

} // namespace hearsay
