#pragma once

#include "navigation/Terrain.h"
#include "theme/Camera.h"

#include <QImage>

namespace hearsay {

/// As the author says, or else by its shape: a broad box is a house, and what can be seen through is a fence.
[[nodiscard]] Look lookOf(const Obstacle& obstacle);

/// All of a stage that lies flat or never moves. Each obstacle is drawn inside its outline, so it blocks what it hides.
[[nodiscard]] QImage paintGround(const Terrain& terrain, const Camera& camera, qreal pixelRatio, bool showsNavmesh);

} // namespace hearsay
