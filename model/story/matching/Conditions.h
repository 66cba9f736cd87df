#pragma once

#include "story/forms/Situation.h"
#include "story/rules/Rule.h"

namespace hearsay {

/// Every slot that the test mentions must be bound.
[[nodiscard]] bool holds(const Test& test, const Binding& binding, const Situation& situation);
[[nodiscard]] bool holds(const Condition& condition, const Binding& binding, const Situation& situation);

/// A binding of just the people whom a rule names. Unset if one of them is not in the cast.
[[nodiscard]] std::optional<Binding> namedPeopleOf(const Rule& rule, const Cast& cast);

/// False if it needs a kind of tie that nobody has.
[[nodiscard]] bool hasItsTies(const Rule& rule, const Society& society);

/// Whether they are there to fill a role. Some roles are open to the dead and the absent.
[[nodiscard]] inline bool canFill(const Rule& rule, const Cast& cast, Slot slot, SubjectId subject)
{
    return cast.isOnStage(subject) || ((rule.mayBeGone & setOf(slot)) != 0 && cast.isAdmitted(subject));
}

/// Gives a role to a subject, unless it is of another sort, the role is taken by another, or they already play another
/// variable.
[[nodiscard]] bool bindRole(const Rule& rule, Binding& binding, Slot slot, SubjectId subject);

/// The same people in the same variables, in cast order: what `either way` compares.
[[nodiscard]] Binding unordered(const Rule& rule, Binding binding);

/// A rule asks for more work or memory than a limit allows.
struct Explosion : std::runtime_error {
    Explosion(std::size_t limit, const std::string& unit) : std::runtime_error("it is " + overLimit(limit, unit)) {}
};

} // namespace hearsay
