#pragma once

#include "study/Summary.h"

// The pictures in a study's report, as HTML and SVG that `study.css` colours.

namespace hearsay {

/// A share from 0 to 1, with its interval.
[[nodiscard]] std::string shareBar(const Estimate& share);
[[nodiscard]] std::string verdictBar(const VerdictCounts& counts);
/// An estimate for each label. Shares are scaled to 100%, and anything else to fit.
[[nodiscard]] std::string trendChart(std::string_view caption, std::span<const std::string> labels,
                                     std::span<const Estimate> estimates, bool areShares);
/// An estimate through time.
struct Band {
    std::string label;
    std::vector<std::pair<Seconds, Estimate>> points;
};

inline constexpr std::size_t mostBands = 6; ///< That can be told apart by colour.

[[nodiscard]] std::string timeChart(std::string_view caption, std::span<const Band> bands, Seconds span);

/// To about three figures.
[[nodiscard]] std::string figureText(double value);

/// The share of runs that had told a story, against time.
[[nodiscard]] std::string firstStoryChart(const Summary& summary);

} // namespace hearsay
