#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// The teller may pass on the one juiciest thing that they believe. True if they did.
bool gossip(Society& society, const Whereabouts& whereabouts, PersonId teller, PersonId listener, Random random);

/// False only if nothing that anybody else comes to be or believe could make them gossip: to anybody, or to these.
[[nodiscard]] bool hasNews(const Society& society, PersonId teller,
                           std::optional<std::span<const PersonId>> listeners = {});

/// Whether `gossip` could tell anything now.
[[nodiscard]] bool mightTell(const Society& society, PersonId teller, PersonId listener);

} // namespace hearsay
