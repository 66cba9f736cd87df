#pragma once

#include "numbering/Numbers.h"
#include "story/telling/Storyteller.h"

namespace hearsay {

/// A field that a save leaves out. So a new field costs nothing, and an older save leaves it at its default.
template <typename T>
[[nodiscard]] bool isBlank(const T& value)
{
    if constexpr (std::is_floating_point_v<T>)
        return value == 0 && !std::signbit(value);
    else if constexpr (std::is_arithmetic_v<T>)
        return value == T();
    else if constexpr (std::is_enum_v<T>)
        return numberOf(value) == 0;
    else if constexpr (std::is_empty_v<T>) // It is retired.
        return true;
    else if constexpr (std::is_same_v<T, ThreadNumbers>) // What is kept of them is known only at the end.
        return false;
    else if constexpr (requires(T list) { list.clear(); })
        return value.empty();
    else if constexpr (std::is_constructible_v<bool, T>)
        return !value;
    else
        return false;
}

} // namespace hearsay
