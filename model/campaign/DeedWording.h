#pragma once

#include "run/Run.h"

// From what a game master typed to a kind of claim.
namespace hearsay::campaign {

struct DeedKind {
    std::string name;
    std::string claimLine; ///< For the scenario's rules, if the kind is new.
};

/// One that the rules have already, if it is worded alike, so that their stories follow. `target` may be none. A group
/// cannot be in a claim, and is named in its wording.
[[nodiscard]] DeedKind kindOfDeed(const std::string& did, SubjectId target, const Run& run);

/// Whether its verb, in any tense, is in one of the lists under `sounds`.
[[nodiscard]] bool sounds(std::string_view list, const std::string& did);
/// "Killed", and not "killed the dog of".
[[nodiscard]] bool isDeadly(const std::string& did);

} // namespace hearsay::campaign
