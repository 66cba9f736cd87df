#pragma once

#include "core/Time.h"
#include "core/Vec2.h"
#include "society/Relationships.h"

#include <algorithm>
#include <optional>

namespace hearsay {

using EventId = std::int64_t;

enum class Verdict : std::uint8_t { Fact, Correct, Mistaken, Lucky, Unfounded };
inline constexpr std::array<std::string_view, 5> verdictNames{"fact", "correct", "mistaken", "lucky", "unfounded"};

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

/// Something that happens. A change of mind is one too, of type `learns` or `doubts`, with the believer as its actor
/// and the teller as its target; but nobody witnesses it, and the event log leaves it out.
struct Event {
    std::optional<EventId> id; ///< For a change of mind, that of the event behind it.
    Seconds t = 0;
    Word type;
    PersonId actor;
    PersonId target;
    std::vector<Word> tags;
    std::optional<Claim> about;
    Verdict verdict = Verdict::Fact; ///< On `about`, as the actor holds it.
    std::optional<Vec2> at;
    Word place;
    std::vector<PersonId> witnesses; ///< In cast order, without the actor and the target.
    bool targetNotices = true;
    MomentId moment;

    [[nodiscard]] bool isChangeOfMind() const { return type == words::learns || type == words::doubts; }
    [[nodiscard]] bool hasTag(Word tag) const { return std::ranges::count(tags, tag) > 0; }
    [[nodiscard]] bool isNoticedBy(PersonId person) const
    {
        return person == actor || (person == target && targetNotices) || std::ranges::count(witnesses, person) > 0;
    }
};

using EventPtr = std::shared_ptr<const Event>;

} // namespace hearsay
