#pragma once

#include <cstdint>

namespace hearsay {

class Run;

/// Of everything that a run holds, to the last bit: bodies, beliefs, ties, agendas, open matches and the log. It is the
/// same on every platform. A word counts by its text, and a field that is zero or empty counts for nothing, so a new
/// word or a new field that a run does not use leaves it alone.
[[nodiscard]] std::uint64_t stateHashOf(const Run& run);

} // namespace hearsay
