#pragma once

#include "core/Geometry.h"
#include "scenario/UnknownKeys.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace hearsay {

/// How the scene draws an obstacle. Left unset, its shape decides.
enum class Look : std::uint8_t { House, Wall, Fence, Tree };
inline constexpr std::array<std::string_view, 4> lookNames{"house", "wall", "fence", "tree"};

struct Obstacle {
    Outline outline;
    bool blocksSight = true;
    std::optional<Look> look;
    UnknownKeys unknown;

    bool operator==(const Obstacle&) const = default;
};

struct Water {
    Outline outline;
    UnknownKeys unknown;

    bool operator==(const Water&) const = default;
};

struct Place {
    std::string id;
    std::string name; ///< As it reads in a sentence: "the mill".
    Vec2 at;
    float radius = 3;
    UnknownKeys unknown;

    [[nodiscard]] const std::string& shownName() const { return name.empty() ? id : name; }
    bool operator==(const Place&) const = default;
};

struct Stage {
    float width = 40;
    float height = 25;
    std::vector<Obstacle> obstacles;
    std::vector<Water> water;
    std::vector<Place> places;
    UnknownKeys unknown;

    [[nodiscard]] Vec2 extent() const { return {width, height}; }
    bool operator==(const Stage&) const = default;
};

} // namespace hearsay
