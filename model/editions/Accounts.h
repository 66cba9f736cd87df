#pragma once

#include "editions/Knowing.h"
#include "editions/Scenes.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// Observations and scenes as stories, worded from their claims and their speech alone. They have no rule, and so no
/// verdict. Those about the same two people share a thread.
[[nodiscard]] SharedLog<Story> accountsOf(std::span<const Observation> observations, std::span<const LivedScene> scenes,
                                          PersonId viewer, const Society& society, const ClaimWordings& claims);

} // namespace hearsay
