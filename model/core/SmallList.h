#pragma once

#include <boost/container/vector.hpp>
#include <cstdint>

namespace hearsay {

/// A vector that takes 16 bytes and not 24, for lists of which there are a great many, and most are empty.
template <typename T>
using SmallList =
    boost::container::vector<T, void, boost::container::vector_options_t<boost::container::stored_size<std::uint32_t>>>;

} // namespace hearsay
