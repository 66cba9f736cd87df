#include "formats/maps/TiledGrid.h"

#include <cmath>

namespace hearsay {

Vec2 TiledGrid::stepInTiles(Vec2 pixels) const
{
    Vec2 pitch = tileSize;
    if (orientation == Orientation::Isometric)
        pitch.x = tileSize.y;
    if (float& overlapped = staggersColumns ? pitch.x : pitch.y; orientation == Orientation::Staggered)
        overlapped = (overlapped + hexSide) / 2;
    return {pixels.x / pitch.x, pixels.y / pitch.y};
}

Vec2 TiledGrid::pictureStepInTiles(Vec2 pixels) const
{
    if (orientation != Orientation::Isometric)
        return stepInTiles(pixels);
    const Vec2 share{pixels.x / tileSize.x, pixels.y / tileSize.y};
    return {share.y + share.x, share.y - share.x};
}

Vec2 TiledGrid::staggerAt(Vec2 steps) const
{
    if (orientation != Orientation::Staggered)
        return {};
    const Vec2 toCentre = Vec2{0.5F, 0.5F} - stepInTiles(tileSize / 2);
    const float index = std::floor(staggersColumns ? steps.x + toCentre.x : steps.y + toCentre.y);
    const float shift = (std::fmod(index, 2.0F) == 0) == shiftsEven ? -0.5F : 0;
    return toCentre + (staggersColumns ? Vec2{0, shift} : Vec2{shift, 0});
}

} // namespace hearsay
