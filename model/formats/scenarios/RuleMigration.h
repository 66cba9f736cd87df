#pragma once

#include "formats/scenarios/Migration.h"

#include <set>

// What version 3 of the scenario changes in the rules of an earlier one. Those need not parse, so this goes by tokens.

namespace hearsay {

/// Each that stands before a bracket.
[[nodiscard]] std::set<std::string> wordsCalledIn(const std::vector<std::string>& rules);
/// Those of them that the rules give a meaning of their own, as with `do` or `link`.
[[nodiscard]] std::set<std::string> wordsMadeBy(const std::vector<std::string>& rules);
/// Those of them that they make ties of.
[[nodiscard]] std::set<std::string> wordsLinkedBy(const std::vector<std::string>& rules);
[[nodiscard]] std::vector<std::string> withWordsRenamed(const std::vector<std::string>& rules,
                                                        const Renamings& renamings);

/// Such as `Act`, where a line begins with it and is no clause.
[[nodiscard]] std::set<std::string> variablesThatOpenClauses(const std::vector<std::string>& rules);
[[nodiscard]] std::vector<std::string> withVariableRenamed(const std::vector<std::string>& rules,
                                                           const std::string& variable, const std::string& newName);

/// A bare `{A}` was a full name, above any line `names everyday`. That line goes.
[[nodiscard]] std::vector<std::string> withFullNamesSpelt(const std::vector<std::string>& rules);

} // namespace hearsay
