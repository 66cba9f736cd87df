#pragma once

#include <boost/container/vector.hpp>
#include <cstdint>

namespace hearsay {

/// Boost fails to compile if it is asked for the size that it would have stored anyway, as on a 32-bit platform.
using SmallListOptions =
    std::conditional_t<sizeof(std::size_t) == sizeof(std::uint32_t), void,
                       boost::container::vector_options_t<boost::container::stored_size<std::uint32_t>>>;

/// A vector that takes 16 bytes and not 24, for lists of which there are a great many, and most are empty.
template <typename T>
using SmallList = boost::container::vector<T, void, SmallListOptions>;

} // namespace hearsay
