#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// The teller may pass on the one juiciest thing that they believe. True if they did.
bool gossip(Society& society, const Whereabouts& whereabouts, PersonId teller, PersonId listener, Random random);

} // namespace hearsay
