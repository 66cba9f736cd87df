#pragma once

#include "society/Society.h"

// What somebody, or the public, can know of a run. Every edition, and blind play, asks here.
namespace hearsay {

/// For as long as this, something is still being said, or has been seen lately.
inline constexpr Seconds lately = 600;

struct KnownTie {
    Claim tie;
    bool isSecret = false;
};

/// The public ties; and the secret ones that `viewer` believes in, if there is one, rightly or not.
[[nodiscard]] std::vector<KnownTie> tiesKnownTo(PersonId viewer, const Society& society);
/// Every one, each once.
[[nodiscard]] std::vector<KnownTie> trueTies(const Society& society);

/// Such as "fondness". Empty for nothing much.
[[nodiscard]] std::string_view feelingOf(float strength);

/// An event or a change of mind, without what its witness could not tell: who else saw it, and whether it was a lie.
struct Observation {
    Event event;
    How how = How::Seen; ///< For a change of mind.
    MomentId moment;
};

/// In order. With no `viewer`, the deeds that were done openly.
[[nodiscard]] std::vector<Observation> observationsOf(PersonId viewer, const Society& society);
/// What they hold, and how they came to, with no word of whether it is so.
[[nodiscard]] std::vector<Belief> beliefsAsHeld(PersonId holder, const Society& society);

} // namespace hearsay
