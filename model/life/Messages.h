#pragma once

#include "life/LifeContext.h"
#include "life/Message.h"

namespace hearsay {

/// Does nothing if the message names what the run lacks, or asks for what cannot be done.
void deliver(const LifeContext& life, const Message& message);

} // namespace hearsay
