#pragma once

#include "formats/json/JsonField.h"
#include "run/Run.h"

namespace hearsay {

/// Whom an object such as `{"by": "ties of A", "count": 10}` picks as the run stands, best first, but for `others`.
/// Chance goes by the seed, the time and `purpose`, in which no count or share matters, so a larger pick holds a
/// smaller. It changes nothing. Throws `InputError`.
[[nodiscard]] std::vector<std::string> pickedBy(JsonField& pick, const nlohmann::json& purpose,
                                                std::span<const std::string> others, const Run& run,
                                                Diagnostics& diagnostics);

} // namespace hearsay
