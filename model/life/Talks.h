#pragma once

#include "life/LifeContext.h"

namespace hearsay {

/// The two stop, face each other and `meet`. A meeting that a story asked for holds them against the lure.
void beginTalk(const LifeContext& life, PersonId first, PersonId second, bool isUrgent, MomentId cause);

/// Passes on gossip in mid-talk, and lets the person go when it is over.
void continueTalk(const LifeContext& life, PersonId person);

/// May strike up a talk with someone who happens to be close.
void greetNeighbours(const LifeContext& life, PersonId person);

/// Somebody whom the player addresses stays a while, unless a story has sent them somewhere.
void holdAttention(const LifeContext& life, PersonId person, PersonId player);

} // namespace hearsay
