#pragma once

#include <algorithm>
#include <string>

namespace hearsay::test {

/// How much of the language a playing has reached.
struct Reach {
    int beats = 0;
    int endings = 0;
    int lines = 0; ///< Of the author's sets.
};

// These take rules for `legal-world.hearsay`. At a fault they throw `std::logic_error`, with the rules.

void checkAccepted(const std::string& rules);
/// Holds a short run to what the manual promises of any.
Reach playLegal(const std::string& rules);

} // namespace hearsay::test
