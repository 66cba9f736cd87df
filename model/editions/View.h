#pragma once

#include "formats/json/JsonText.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// All that one person knows, and nothing else: as fields, and as prose that is addressed to them. It costs what they
/// know, however large the town.
[[nodiscard]] JsonText viewOf(PersonId person, const Society& society, const ClaimWordings& claims);

} // namespace hearsay
