#pragma once

#include "editions/Edition.h"

// What the handouts of an edition say alike.
namespace hearsay {

[[nodiscard]] Narrator narratorOf(const Edition& edition);
/// Such as "The whole truth, at day 2, 19:40."
[[nodiscard]] std::string leadOf(const Edition& edition);
/// "Ann and Bo", or "Ann, Bo, Cy and 4 more".
[[nodiscard]] std::string someOf(std::span<const PersonId> people, const Narrator& narrator, std::size_t most = 4);
/// By the scenario's clock, if it has one.
[[nodiscard]] std::string timeOf(Seconds t, const Edition& edition);

} // namespace hearsay
