#pragma once

#include "scenario/Stage.h"

#include <memory>

class dtNavMesh;

namespace hearsay {

/// Builds the Detour mesh of a stage's open ground with Recast, tile by tile and in parallel.
/// Detour's x and z are the stage's x and y.
[[nodiscard]] std::shared_ptr<const dtNavMesh> buildDetourMesh(const Stage& stage);

} // namespace hearsay
