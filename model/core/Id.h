#pragma once

#include <array>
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

/// What a rule can be about: a person, a thing, a place or a group. The top bits say which, so a person's index is a
/// plain one.
using SubjectId = Id<struct SubjectTag>;
using PersonId = SubjectId; ///< One that is known to be a person.
using ThingId = SubjectId;
using GroupId = SubjectId;

enum class Sort : std::uint8_t { Person, Thing, Place, Group, Nothing };
inline constexpr int sortShift = 30;

[[nodiscard]] constexpr Sort sortOf(SubjectId subject)
{
    return subject ? static_cast<Sort>(subject.index() >> sortShift) : Sort::Nothing;
}
[[nodiscard]] constexpr bool isPerson(SubjectId subject)
{
    return subject.index() >> sortShift == 0;
}
/// Any number of sorts.
using Sorts = std::uint8_t;
namespace sorts {
inline constexpr Sorts person = 1, thing = 2, place = 4, group = 8;
inline constexpr Sorts any = person | thing | place; ///< That a claim can be about.
inline constexpr Sorts anyRole = any | group;
} // namespace sorts
[[nodiscard]] constexpr Sorts sortsOf(Sort sort)
{
    return static_cast<Sorts>(1U << static_cast<unsigned>(sort));
}
[[nodiscard]] constexpr bool isOf(Sorts wanted, SubjectId subject)
{
    return (wanted & sortsOf(sortOf(subject))) != 0;
}
inline constexpr std::array sortsInClaims{Sort::Person, Sort::Thing, Sort::Place};
inline constexpr std::array allSorts{Sort::Person, Sort::Thing, Sort::Place, Sort::Group};

/// Its position among those of its sort.
[[nodiscard]] constexpr std::size_t ordinalOf(SubjectId subject)
{
    return subject.index() & ((1U << sortShift) - 1);
}
[[nodiscard]] constexpr SubjectId subjectId(Sort sort, std::size_t number)
{
    return SubjectId(static_cast<std::size_t>(sort) << sortShift | number);
}

} // namespace hearsay
