#pragma once

#include "study/Summary.h"

// The pictures in a study's report, as HTML and SVG that `study.css` colours.

namespace hearsay {

/// A share from 0 to 1, with its interval.
[[nodiscard]] std::string shareBar(const Estimate& share);
[[nodiscard]] std::string verdictBar(const VerdictCounts& counts);
/// An estimate for each label. Shares are scaled to 100%, and anything else to fit.
[[nodiscard]] std::string trendPlot(std::string_view caption, std::span<const std::string> labels,
                                    std::span<const Estimate> estimates, bool areShares);
/// The share of runs that had told a story, against time.
[[nodiscard]] std::string firstStoryPlot(const Summary& summary);

} // namespace hearsay
