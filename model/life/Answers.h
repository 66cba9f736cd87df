#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// Answers the questions that no rule has answered in time. What comes out depends on honesty, liking, loyalty and
/// what there is to hide, and asking again changes nothing unless one of those has changed.
void answerQuestions(Society& society, const Whereabouts& whereabouts);

} // namespace hearsay
