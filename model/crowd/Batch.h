#pragma once

#include <cstddef>

namespace hearsay {

/// A run of indices that one thread takes through the stages of a pass.
struct Batch {
    static constexpr std::size_t most = 256;

    std::size_t first = 0;
    std::size_t end = 0;
};

} // namespace hearsay
