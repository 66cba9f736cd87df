#pragma once

#include <cstddef>

namespace hearsay::test {

/// How often `new` has been called. A program that asks gets a counting `new`.
[[nodiscard]] std::size_t allocationCount();

/// Bytes of heap in use.
[[nodiscard]] std::size_t heapInUse();

} // namespace hearsay::test
