#pragma once

#include "core/Id.h"
#include "core/Verdict.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace hearsay {

/// A kind of relationship, an event type, a tag, a trait or a place's id.
using Word = Id<struct WordTag>;
using MomentId = Id<struct MomentTag>;
using EventId = std::int64_t;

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
/// In a question, a missing person stands for anybody.
struct Claim {
    Word kind;
    PersonId a;
    PersonId b;
    bool negated = false;

    [[nodiscard]] Claim opposite() const { return {kind, a, b, !negated}; }
    [[nodiscard]] Claim reversed() const { return {kind, b, a, negated}; }
    [[nodiscard]] bool involves(PersonId person) const { return a == person || b == person; }
    friend auto operator<=>(const Claim&, const Claim&) = default;
};

} // namespace hearsay
