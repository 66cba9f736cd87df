#pragma once

#include "storylines/StorylineLayout.h"

class QPainter;

// A storyline chart is its lines, and then its knots over them, on any device.

namespace hearsay {

/// For a `StorylineLayout`.
[[nodiscard]] qreal storyLabelWidth(const QString& label);

/// With the times and the names.
void paintStorylines(QPainter& painter, const StorylineLayout& layout);
/// With their labels.
void paintStoryKnots(QPainter& painter, const StorylineLayout& layout);

} // namespace hearsay
