#pragma once

#include "society/Society.h"
#include "society/Whereabouts.h"
#include "story/rules/Rule.h"

namespace hearsay {

/// What rules read and change.
struct Situation {
    Society& society;
    const Whereabouts& whereabouts;
};

[[nodiscard]] float valueOf(const Quantity& quantity, const Binding& binding, const Situation& situation);
[[nodiscard]] float valueOf(const Sum& sum, const Binding& binding, const Situation& situation);

/// Every slot that the test mentions must be bound.
[[nodiscard]] bool holds(const Test& test, const Binding& binding, const Situation& situation);
[[nodiscard]] bool holds(const Condition& condition, const Binding& binding, const Situation& situation);

/// A binding of just the people whom a rule names. Unset if one of them is not in the cast.
[[nodiscard]] std::optional<Binding> namedPeopleOf(const Rule& rule, const Cast& cast);

/// Gives a role to a person, unless it is taken by another, or they already play another variable.
[[nodiscard]] bool bindRole(const Rule& rule, Binding& binding, Slot slot, PersonId person);

/// The same people in the same variables, in cast order: what `either way` compares.
[[nodiscard]] Binding unordered(const Rule& rule, Binding binding);

/// A rule asks for more work or memory than a limit allows.
struct Explosion : std::runtime_error {
    Explosion(std::size_t limit, const std::string& unit) : std::runtime_error("it is " + overLimit(limit, unit)) {}
};

} // namespace hearsay
