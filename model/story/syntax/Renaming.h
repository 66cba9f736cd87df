#pragma once

#include "story/syntax/Tree.h"

// Each gives the entries of a tree again, with all else as it was written.

namespace hearsay::syntax {

/// A variable, or `@` and an id, in the blanks of a wording too.
[[nodiscard]] std::vector<std::string> withRoleRenamed(const Tree& tree, const std::string& role,
                                                       const std::string& newRole);

/// Where it stands bare, as in `at(A, id)` and `goes to id`.
[[nodiscard]] std::vector<std::string> withPlaceRenamed(const Tree& tree, const std::string& id,
                                                        const std::string& newId);

/// A rule's own name.
[[nodiscard]] std::vector<std::string> withRuleRenamed(const Tree& tree, const std::string& name,
                                                       const std::string& newName);

/// Adds the blanks of a line that name a role.
void renameInBlanks(const Line& line, const std::string& role, const std::string& newRole,
                    std::vector<Respelling>& changes);

} // namespace hearsay::syntax
