#pragma once

#include "core/Time.h"
#include "core/Vec2.h"
#include "society/Lexicon.h"

#include <algorithm>
#include <memory>
#include <optional>

namespace hearsay {

enum class Discretion : std::uint8_t {
    Openly,
    Slyly,    ///< The target never notices.
    Secretly, ///< Only the actor knows.
};

/// The nearest that there is.
[[nodiscard]] inline DeedSize deedSizeOf(float number)
{
    return static_cast<DeedSize>(std::lround(std::clamp(number, 0.0F, 100.0F)));
}

/// Something that happens. A change of mind is one too, of type `learns` or `doubts`, with the believer as its actor
/// and the teller as its target; but nobody witnesses it, and the event log leaves it out.
struct Event {
    std::optional<EventId> id; ///< For a change of mind, that of the event behind it.
    Seconds t = 0;
    MomentId moment;

    Word type;
    PersonId actor;
    SubjectId target;
    SubjectId third;
    SubjectId fourth;
    std::vector<Word> tags;
    std::optional<DeedSize> size;

    std::optional<Claim> about;
    Verdict verdict = Verdict::Fact; ///< On `about`, as the actor holds it.
    Circumstances told;              ///< Of `about`, as the actor gives them.
    Occurrence toldOf;               ///< Which time `about` was done.
    std::optional<float> toldUntil;  ///< The end of a sighting.
    PersonId source;                 ///< From whom the actor says that they had it.

    std::optional<Vec2> at;
    Word place;
    std::vector<PersonId> witnesses; ///< In cast order, without the actor and the target.
    bool targetNotices = true;
    PersonId unaware; ///< Somebody who misses it, however near they are.

    [[nodiscard]] Claim deed() const { return {type, actor, target, third, fourth}; }
    [[nodiscard]] static Event of(const Claim& deed)
    {
        return {.type = deed.kind, .actor = deed.a, .target = deed.b, .third = deed.c, .fourth = deed.d};
    }

    [[nodiscard]] bool isChangeOfMind() const { return type == words::learns || type == words::doubts; }
    /// It stands for an earlier beat of a plot, and is never news.
    [[nodiscard]] bool isCue() const { return !actor; }
    [[nodiscard]] bool hasTag(Word tag) const { return std::ranges::count(tags, tag) > 0; }
    [[nodiscard]] bool isNoticedBy(PersonId person) const
    {
        return person == actor || (person == target && targetNotices) || std::ranges::count(witnesses, person) > 0;
    }
};

using EventPtr = std::shared_ptr<const Event>;

} // namespace hearsay
