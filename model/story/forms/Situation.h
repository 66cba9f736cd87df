#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"
#include "story/forms/Outcome.h"
#include "story/forms/RuleForm.h"

namespace hearsay {

/// What rules read and change.
struct Situation {
    Society& society;
    const Whereabouts& whereabouts;
};

/// For conditions alone, which change nothing.
[[nodiscard]] inline Situation readOnly(const Society& society, const Whereabouts& whereabouts)
{
    return {const_cast<Society&>(society), whereabouts};
}

/// One firing of a rule, as its effects have it.
struct Occasion {
    /// The belief that gives a story its verdict.
    struct Judgement {
        PersonId holder;
        Claim claim;
        Verdict verdict = Verdict::Fact;
    };

    const Binding& binding;
    const Situation& situation;
    std::span<const EventPtr> trail; ///< The events that it matched.
    MomentId moment;
    bool isOfLog = false; ///< A log already says all that happened.
    /// Whether a conclusion of theirs would be founded.
    std::function<bool(PersonId, const Claim&)> hasGrounds;

    std::vector<Outcome> outcomes;
    std::optional<Judgement> judgement; ///< The first belief that an effect has formed.
};

[[nodiscard]] float valueOf(const Quantity& quantity, const Binding& binding, const Situation& situation);
[[nodiscard]] float valueOf(const Sum& sum, const Binding& binding, const Situation& situation);

/// Such as "Ann's stress is 70". Empty for a constant.
[[nodiscard]] std::string figureOf(const Quantity& quantity, const Binding& binding, const Situation& situation,
                                   const Narrator& narrator);

/// None if no place is given, or the id is unknown.
[[nodiscard]] SubjectId placeUnder(const PlacePattern& place, const Binding& binding, const Cast& cast);

/// Of a test that reads a belief: where A stands, or where A thinks that B does.
[[nodiscard]] Stance stanceUnder(const Test& test, const Binding& binding, const Society& society);

} // namespace hearsay
