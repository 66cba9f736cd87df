#pragma once

#include "formats/importing/Import.h"

namespace hearsay::updating {

struct Updated {
    CastSource source;                 ///< What is to be remembered for the next time.
    std::set<std::string> agesToJudge; ///< Those known before, of whose age the source now shows something else.
};

/// Carries into the cast whatever `part` says otherwise than it did `before`, and keeps all that was done to the cast
/// meanwhile. Its ids have been through `recognise`. `adults` are those whom its ties show to be.
[[nodiscard]] Updated update(Scenario& cast, Scenario part, const CastSource& before,
                             const std::set<std::string>& adults, const Import& import);

} // namespace hearsay::updating
