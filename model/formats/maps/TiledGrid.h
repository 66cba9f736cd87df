#pragma once

#include "core/Vec2.h"

#include <cstdint>

namespace hearsay {

/// How a map's pixels fall on the square grid of its tiles.
struct TiledGrid {
    enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered };

    Orientation orientation = Orientation::Orthogonal;
    Vec2 tileSize{1, 1};
    bool staggersColumns = false; ///< And not rows.
    bool shiftsEven = false;
    float hexSide = 0;

    [[nodiscard]] Vec2 stepInTiles(Vec2 pixels) const;
    /// For a step within a tile's picture, which on an isometric map stands upright.
    [[nodiscard]] Vec2 pictureStepInTiles(Vec2 pixels) const;
    /// What to add to a point, reached in steps from the origin, to put it on its own tile.
    [[nodiscard]] Vec2 staggerAt(Vec2 steps) const;
};

} // namespace hearsay
