#pragma once

#include "editions/Edition.h"

namespace hearsay {

/// The storyline chart of all its stories, as an `svg` element for a white page. It needs a `QGuiApplication`.
[[nodiscard]] std::string chartSvg(const Edition& edition);

} // namespace hearsay
