#pragma once

#include "simulation/Agenda.h"

namespace hearsay {

/// Metres within which two people stop to talk.
inline constexpr float talkingRange = 1.7F;

/// The two stop, face each other and `meet`. A meeting that a story asked for holds them against the lure.
void beginTalk(const Scene& scene, PersonId first, PersonId second, bool isUrgent, MomentId cause);

/// Passes on gossip in mid-talk, and lets the person go when it is over.
void continueTalk(const Scene& scene, PersonId person);

/// May strike up a talk with someone who happens to be close.
void greetNeighbours(const Scene& scene, PersonId person);

} // namespace hearsay
