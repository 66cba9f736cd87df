#pragma once

#include "scenario/Scenario.h"

#include <cstdint>
#include <string_view>

// The colours that the window and the exports share, as 0xRRGGBB, made for a dark ground.
namespace hearsay::palette {

[[nodiscard]] std::uint32_t ofKind(std::string_view kind);
/// Its own colour, or else that of what it counts as.
[[nodiscard]] std::uint32_t ofKind(const std::string& kind, const Scenario& scenario);

} // namespace hearsay::palette
