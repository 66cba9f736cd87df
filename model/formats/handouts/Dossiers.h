#pragma once

#include "editions/Edition.h"
#include "formats/books/Book.h"

namespace hearsay {

/// The storyline chart of an edition, as an `svg` element. Drawing it needs fonts, so the views do it.
using ChartPainter = std::function<std::string(const Edition&)>;

/// The graph, the chart, and a page for each person. With `only`, just the pages of those with these ids.
[[nodiscard]] book::Book dossiersOf(const Edition& edition, const ChartPainter& chartOf,
                                    const std::set<std::string>& only = {});

} // namespace hearsay
