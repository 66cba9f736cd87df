#pragma once

#include "document/Selection.h"
#include "scene/Animator.h"
#include "scene/Labels.h"
#include "theme/Camera.h"

// What the scene shows besides the ground and the beings.

namespace hearsay {

/// All that a person can see, as triangles.
[[nodiscard]] std::vector<Vec2> fieldOfSight(const Animator& animator, const std::string& id);

/// Both ends of a line from each body to its guide. The guides themselves are added to `stamps`.
[[nodiscard]] std::vector<Vec2> guideLines(const Animator& animator, const Box& region, std::vector<Stamp>& stamps);

/// A bold line round a shape, and its handles, of which the second half are smaller.
[[nodiscard]] std::vector<Vec2> outlineTriangles(const Outline& outline, const Outline& handles, float pixelsPerMetre);

/// Doors, and things that lie about. Hidden ones are small.
void stampFittings(const Animator& animator, const Camera& camera, std::vector<Stamp>& stamps);
void stampCarried(const Animator& animator, const Camera& camera, std::vector<Stamp>& stamps);
/// A ring round the feet of everybody who is highlighted.
void stampRings(const Animator& animator, const Selection& selection, std::vector<Stamp>& stamps);

/// Names and bubbles, as far as there is room to read them. Highlighted people are always named.
[[nodiscard]] std::vector<Label> labelsOf(const Animator& animator, const Selection& selection, const Camera& camera,
                                          bool showsNames);

} // namespace hearsay
