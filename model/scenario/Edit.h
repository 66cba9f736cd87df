#pragma once

#include "scenario/Scenario.h"

#include <variant>

namespace hearsay {

/// Inserts, removes or replaces one entry of a scenario's list.
template <typename T>
struct Splice {
    std::size_t index = 0;
    std::optional<T> before; ///< Unset for an insertion.
    std::optional<T> after;  ///< Unset for a removal.
};

using Alteration = std::variant<Splice<Person>, Splice<Relationship>, Splice<PastEvent>, Splice<PriorBelief>>;

/// One undo step. It holds both sides of each alteration, so a running simulation can take up just what differs.
using Edit = std::vector<Alteration>;

void applyEdit(const Edit& edit, Scenario& scenario);
[[nodiscard]] Edit inverseOf(Edit edit);
[[nodiscard]] bool changesNothing(const Edit& edit);

/// Folds `later` into `earlier` if both replace the same entries, as the moments of one drag do.
[[nodiscard]] bool merge(Edit& earlier, const Edit& later);

/// The edits that an author makes. Each keeps a valid scenario valid.
namespace edits {

/// The id is made from the name.
[[nodiscard]] Edit addPerson(const Scenario& scenario, std::string_view name, Vec2 graphPosition);
[[nodiscard]] Edit changePerson(const Scenario& scenario, std::size_t index, Person person);
[[nodiscard]] Edit renamePerson(const Scenario& scenario, std::size_t index, std::string_view name);

[[nodiscard]] Edit placeInGraph(const Scenario& scenario, const std::vector<Vec2>& places);

/// Their relationships and their part in the backstory go with them.
[[nodiscard]] Edit removePerson(const Scenario& scenario, std::size_t index);

/// Empty if the two already have that kind of relationship.
[[nodiscard]] Edit connect(const Scenario& scenario, const std::string& from, const std::string& to,
                           const std::string& kind);

/// With the first common kind that the two do not yet have.
[[nodiscard]] Edit connectAnew(const Scenario& scenario, const std::string& from, const std::string& to);
[[nodiscard]] Edit removeRelationship(const Scenario& scenario, std::size_t index);

/// Removes every relationship between the two.
[[nodiscard]] Edit disconnect(const Scenario& scenario, const std::string& a, const std::string& b);

/// Empty if the two already have that kind of relationship.
[[nodiscard]] Edit changeKind(const Scenario& scenario, std::size_t index, const std::string& kind);
[[nodiscard]] Edit changeSecrecy(const Scenario& scenario, std::size_t index, bool secret);

/// Changes every entry between the two, as they share one strength each way.
[[nodiscard]] Edit changeStrength(const Scenario& scenario, const std::string& from, const std::string& to,
                                  float strength);

} // namespace edits

/// Whether the relationship is between these two, in either direction.
[[nodiscard]] bool joins(const Relationship& relationship, const std::string& a, const std::string& b);

/// The strength from one person to another, as written.
[[nodiscard]] float strengthIn(const Scenario& scenario, const std::string& from, const std::string& to);

} // namespace hearsay
