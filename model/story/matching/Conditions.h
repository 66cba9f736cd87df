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

/// The kinds of tie that whoever fills a role must have. One that has also happened as a deed could hold with no tie,
/// and so is left out.
class TiesOfRole {
public:
    TiesOfRole(const Rule& rule, Slot slot, const Society& society);

    [[nodiscard]] std::span<const Word> kinds() const { return std::span(m_kinds).first(m_count); }
    /// False only if they lack one.
    [[nodiscard]] bool mayBeHadBy(PersonId person) const
    {
        return std::ranges::all_of(kinds(), [&](Word kind) { return m_relationships.mayHave(person, kind); });
    }

private:
    const Relationships& m_relationships;
    std::array<Word, 8> m_kinds; ///< Any more are not worth the test.
    std::size_t m_count = 0;
};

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
