#pragma once

#include "library/Game.h"

namespace hearsay {

/// Both are JSON. Throws `InputError` or `UsageError`.
[[nodiscard]] std::string answerTo(std::string_view question, Game& game, Diagnostics& diagnostics);

} // namespace hearsay
