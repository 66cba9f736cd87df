#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <string>

namespace hearsay {

using Tick = std::int32_t;
using Seconds = double;

inline constexpr Tick ticksPerSecond = 30;
inline constexpr float tickLength = 1.0F / ticksPerSecond;
inline constexpr Seconds eternity = std::numeric_limits<Seconds>::infinity();

[[nodiscard]] constexpr Seconds secondsAt(Tick tick)
{
    return static_cast<Seconds>(tick) / ticksPerSecond;
}
[[nodiscard]] inline Tick ticksIn(Seconds time)
{
    return static_cast<Tick>(std::lround(time * ticksPerSecond));
}

/// Whether `deadline` has come, allowing for thirtieths of a second not adding up exactly.
[[nodiscard]] constexpr bool isDue(Seconds deadline, Seconds now)
{
    return deadline <= now + 1e-6;
}

/// As a clock shows it: "4:12", or "1:04:12".
[[nodiscard]] std::string clockText(Seconds time);
/// "2.5 s" under a minute, and from there as a clock shows it.
[[nodiscard]] std::string durationText(Seconds time);

} // namespace hearsay
