#pragma once

#include "study/Summary.h"

namespace hearsay {

/// One page that needs nothing else.
[[nodiscard]] std::string studyHtml(const Summary& summary);

} // namespace hearsay
