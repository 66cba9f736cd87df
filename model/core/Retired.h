#pragma once

namespace hearsay {

/// Holds the number of a field that is gone. An older save's value for it is read, and dropped.
template <typename T>
struct Retired {};

template <typename T>
inline constexpr Retired<T> retired{};

} // namespace hearsay
