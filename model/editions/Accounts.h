#pragma once

#include "editions/Knowing.h"
#include "story/telling/Story.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// Observations as stories, worded from their claims alone. They have no rule, and so no verdict. Those about the same
/// two people share a thread.
[[nodiscard]] SharedLog<Story> accountsOf(std::span<const Observation> observations, PersonId viewer,
                                          const Society& society, const ClaimWordings& claims);

} // namespace hearsay
