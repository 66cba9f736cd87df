#pragma once

#include "scenario/Scenario.h"

#include <array>
#include <cstdint>
#include <string_view>

// The colours that the window and the exports share, as 0xRRGGBB, made for a dark ground.
namespace hearsay::palette {

inline constexpr std::array<std::uint32_t, 8> beings{0xf79ac8, 0x6fd3cf, 0xf6b552, 0x7fa8ff,
                                                     0xc79bf2, 0x93dc6a, 0xf3e06a, 0xff9487};

[[nodiscard]] std::uint32_t ofKind(std::string_view kind);
/// Its own colour, or else that of what it counts as.
[[nodiscard]] std::uint32_t ofKind(const std::string& kind, const Scenario& scenario);

} // namespace hearsay::palette
