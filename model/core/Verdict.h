#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hearsay {

enum class Verdict : std::uint8_t { Fact, Correct, Mistaken, Lucky, Unfounded };
inline constexpr std::array<std::string_view, 5> verdictNames{"fact", "correct", "mistaken", "lucky", "unfounded"};

} // namespace hearsay
