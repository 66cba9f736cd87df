#pragma once

#include "study/Summary.h"

namespace hearsay {

/// A measure over time, with its band; then over time and at the end for each varied field; then for each two of them.
[[nodiscard]] std::string measureCharts(const Summary& summary, std::size_t measure);

} // namespace hearsay
