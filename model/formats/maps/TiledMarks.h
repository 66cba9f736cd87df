#pragma once

#include <optional>
#include <string_view>

namespace hearsay {

/// What a layer, an object or a tile says of itself, by its name, its class or its properties.
struct TiledMarks {
    std::optional<bool> blocks;
    std::optional<bool> isWater;
    std::optional<bool> isSeenThrough;
    bool isCalledWall = false;
    bool isMachinery = false; ///< A warp, a trigger, a spawn point or a route.
    bool isSprite = false;    ///< Somebody or something that the game moves about.

    /// For a class, or the name of a layer.
    [[nodiscard]] static TiledMarks ofLabel(std::string_view label);
    /// Stricter, since "Solid Oak Inn" and "Wall Street" are places.
    [[nodiscard]] static TiledMarks ofObjectName(std::string_view name);

    void takeProperty(std::string_view name, std::string_view value);
    /// Where both speak, `upper` stands.
    [[nodiscard]] TiledMarks under(const TiledMarks& upper) const;
};

} // namespace hearsay
