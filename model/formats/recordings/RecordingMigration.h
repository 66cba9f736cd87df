#pragma once

#include "core/Diagnostics.h"

#include <nlohmann/json_fwd.hpp>

namespace hearsay {

/// Makes a recording of any version say the same in the present one, with its scenario. Throws `InputError` if it is of
/// none.
void migrateRecording(nlohmann::json& recording, const Location& where, Diagnostics& diagnostics);

} // namespace hearsay
