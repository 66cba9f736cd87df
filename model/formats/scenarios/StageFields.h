#pragma once

#include "formats/json/JsonField.h"
#include "scenario/Stage.h"

namespace hearsay {

/// All but its backdrop, which the scenario holds.
[[nodiscard]] Stage readStage(JsonField& field, Diagnostics& diagnostics);

} // namespace hearsay
