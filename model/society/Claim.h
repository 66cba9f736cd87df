#pragma once

#include "core/Id.h"
#include "core/Limits.h"
#include "core/Verdict.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hearsay {

/// A kind of relationship, an event type, a tag, a trait or a place's id.
using Word = Id<struct WordTag>;
using MomentId = Id<struct MomentTag>;
using EventId = std::int64_t;
using Subjects = std::array<SubjectId, limits::subjects>;

/// Where and when a deed was done, as far as somebody knows.
struct Circumstances {
    SubjectId place;
    std::optional<float> when;
};

/// How big a deed is, from 0 to 100.
using DeedSize = std::uint8_t;
inline constexpr DeedSize usualSize = 50;

/// One of the times that the same deed was done.
struct Occurrence {
    std::uint32_t nth = 0; ///< From 1. A guess or a lie is of none in particular.
    std::optional<DeedSize> size;
};

/// `isFounded`: it rests on something that somebody saw or took part in.
[[nodiscard]] constexpr Verdict verdictOn(bool isTrue, bool isFounded)
{
    if (isFounded)
        return isTrue ? Verdict::Correct : Verdict::Mistaken;
    return isTrue ? Verdict::Lucky : Verdict::Unfounded;
}

[[nodiscard]] constexpr bool isFounded(Verdict verdict)
{
    return verdict == Verdict::Correct || verdict == Verdict::Mistaken;
}

/// That a relationship holds or an event has happened; or, negated, that it does or has not.
/// In a question, a missing subject stands for any.
struct Claim {
    Word kind;
    SubjectId a;
    SubjectId b;
    SubjectId c;
    SubjectId d;
    bool negated = false;

    [[nodiscard]] static Claim about(Word kind, const Subjects& all, bool negated = false)
    {
        return {kind, all[0], all[1], all[2], all[3], negated};
    }
    [[nodiscard]] Subjects subjects() const { return {a, b, c, d}; }
    [[nodiscard]] std::size_t subjectCount() const
    {
        return (a ? 1U : 0U) + (b ? 1U : 0U) + (c ? 1U : 0U) + (d ? 1U : 0U);
    }
    [[nodiscard]] Claim opposite() const { return {kind, a, b, c, d, !negated}; }
    [[nodiscard]] Claim reversed() const { return {kind, b, a, c, d, negated}; }
    [[nodiscard]] bool involves(SubjectId subject) const
    {
        return a == subject || b == subject || c == subject || d == subject;
    }
    friend auto operator<=>(const Claim&, const Claim&) = default;
};

} // namespace hearsay
