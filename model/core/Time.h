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

/// Spreads a chore that is due once a `period` evenly over the ticks.
[[nodiscard]] constexpr bool isTurnOf(std::size_t index, Tick now, Tick period)
{
    return (index + static_cast<std::size_t>(now)) % static_cast<std::size_t>(period) == 0;
}

/// The lowest index whose turn it is. The others follow at steps of `period`.
[[nodiscard]] constexpr std::size_t firstInTurn(Tick now, Tick period)
{
    return static_cast<std::size_t>((period - now % period) % period);
}

/// As a clock shows it: "4:12", or "1:04:12".
[[nodiscard]] std::string clockText(Seconds time);
/// "2.5 s" under a minute, and from there as a clock shows it.
[[nodiscard]] std::string durationText(Seconds time);

} // namespace hearsay
