#pragma once

#include "core/Random.h"
#include "scenario/Person.h"

namespace hearsay {

enum class Gait : std::uint8_t { Stand, Walk, Jog, Run };

/// Lengths of the way to the goal, in metres, at which a being changes what it does.
struct Zones {
    float idle = 2; ///< Stops inside this.
    float walk = 3; ///< Sets off again only beyond this, so it does not twitch at the edge.
    float jog = 6;
    float run = 12;
};

[[nodiscard]] constexpr Gait gaitAt(float wayLength, const Zones& zones, Gait current)
{
    if (wayLength <= (current == Gait::Stand ? zones.walk : zones.idle))
        return Gait::Stand;
    // A being that is jostled back across a line does not break into a run for one step.
    const auto isBeyond = [&](float line, Gait gait) {
        return wayLength > line + (current != Gait::Stand && current < gait ? 0.3F : 0);
    };
    if (isBeyond(zones.run, Gait::Run))
        return Gait::Run;
    return isBeyond(zones.jog, Gait::Jog) ? Gait::Jog : Gait::Walk;
}

inline constexpr std::size_t colourCount = 8;
inline constexpr float radiusAtSizeOne = 0.225F;

/// What a being is born with.
struct Build {
    float size = 1;
    std::array<float, 4> speeds{0, 1.3F, 2.6F, 4.5F}; ///< By gait, in metres a second.
    Zones zones;
    std::uint8_t colour = 0;

    [[nodiscard]] float radius() const { return size * radiusAtSizeOne; }
    [[nodiscard]] float speedAt(Gait gait) const { return speeds[static_cast<std::size_t>(gait)]; }
};

/// All of one being's luck flows from this, so that adding another disturbs nothing.
[[nodiscard]] inline Random luckOf(std::uint64_t seed, std::string_view id)
{
    return Random(seed).with(id);
}

/// Draws whatever the author left unset, in keeping with what they did set.
[[nodiscard]] Build drawBuild(Random luck, const Body& written = {});

} // namespace hearsay
