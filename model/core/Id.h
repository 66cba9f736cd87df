#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace hearsay {

/// An index into one kind of thing, which cannot be mistaken for another kind. By default it points at nothing.
template <typename Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::size_t index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index != none; }
    friend constexpr auto operator<=>(Id, Id) = default;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_index = none;
};

using BeingId = Id<struct BeingTag>;
using PersonId = Id<struct PersonTag>;

} // namespace hearsay
