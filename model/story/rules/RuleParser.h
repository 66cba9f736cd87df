#pragma once

#include "story/rules/PhraseParser.h"

namespace hearsay {

inline constexpr std::array<std::string_view, 19> clauseWords{
    "rule",  "claim",  "on",   "unless", "within", "when", "pick",   "chance", "one",    "delay",
    "again", "either", "then", "tell",   "title",  "say",  "ending", "act",    "guarded"};

/// The word that opens a clause on this line, in lower case; empty if the line goes on with the clause above.
[[nodiscard]] std::string clauseOpenedBy(const Line& line);

/// Parses a rule from its lines, of which the first says `rule NAME`. Throws `InputError` at the first fault.
[[nodiscard]] Rule parseRule(std::span<Line> lines, Lexicon& lexicon, std::vector<Mention>& mentions, bool isBuiltIn,
                             bool hasEverydayNames);

/// Whether a line is `measure NAME`, and no condition on a variable of that name.
[[nodiscard]] bool opensMeasure(std::string_view line);
[[nodiscard]] Measure parseMeasure(std::span<Line> lines, Lexicon& lexicon, std::vector<Mention>& mentions);

/// Parses a `claim` from its lines, and notes its interest in the lexicon.
[[nodiscard]] std::pair<Word, ClaimWording> parseClaimWording(std::span<Line> lines, Lexicon& lexicon);

} // namespace hearsay
