#pragma once

/// The collision-free speed model of Tordeux, Chraibi and Seyfried (2016), with its constants.
namespace hearsay::avoidance {

inline constexpr float range = 1.2F;       ///< Metres beyond which bodies ignore each other.
inline constexpr float strength = 5;       ///< Repulsion on touching.
inline constexpr float falloff = 0.1F;     ///< Metres over which repulsion drops by a factor of e.
inline constexpr float timeGap = 0.55F;    ///< Seconds kept from whoever is ahead.
inline constexpr float trust = 0.4F;       ///< The share of their speed that they are expected to keep up.
inline constexpr float briskPace = 1.2F;   ///< Metres a second. Beyond it, the way ahead is evidently open.
inline constexpr float briskTrust = 0.55F; ///< Added to `trust` for the speed beyond that, so that a crowd can run.
inline constexpr float sidestep = 0.55F;   ///< How hard a body bears away from someone in its path.
inline constexpr float queueGap = 0.45F;   ///< Metres of air within which someone ahead counts as in the way.
inline constexpr float unhindered = 100;   ///< A speed that nobody reaches.

} // namespace hearsay::avoidance
