#pragma once

#include "story/rules/LineSet.h"

namespace hearsay {

/// Works out what each role stands for, and whether the dead and the absent can fill it. That is known only when every
/// `claim` line has been read. Throws `InputError` if a role would have to be of two sorts.
void settleRoles(Rule& rule, const Lexicon& lexicon);
/// Whoever a cue gives may be dead or away.
void settleRoles(LineSet::Line& line, const Lexicon& lexicon);

/// Has a beat take each role for what an earlier rule did. Whether that changed it. Throws `InputError` if it cannot.
bool inheritSorts(const Rule& earlier, Rule& beat);

/// Where a rule gives a person to a built-in word that is about things, as in `take(A, B)`. Such a line never holds.
[[nodiscard]] std::vector<Diagnostic> misusesOfWorld(const Rule& rule, const Lexicon& lexicon);

/// "a person", "a person or a thing".
[[nodiscard]] std::string sortsText(Sorts wanted);

} // namespace hearsay
