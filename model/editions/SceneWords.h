#pragma once

#include "editions/Scenes.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// As whole sentences. Empty if there is nothing to tell.
[[nodiscard]] std::string sceneInWords(const LivedScene& scene, const Society& society, const Narrator& narrator);

} // namespace hearsay
