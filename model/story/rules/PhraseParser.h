#pragma once

#include "story/rules/Line.h"
#include "story/rules/Mention.h"
#include "story/rules/Rule.h"

namespace hearsay {

/// Parses the parts that clauses are made of: people, claims, events, sums and conditions.
class PhraseParser {
public:
    /// With `isExact`, as in an effect, every person must be one whom the rule has found.
    PhraseParser(Line& line, Rule& rule, Lexicon& lexicon, std::vector<Mention>& mentions, bool isExact);

    [[nodiscard]] bool isPersonNext() const;
    Slot person() { return subject(sorts::person); }
    Slot subject(Sorts allowed);
    Slot tale();
    ClaimPattern claim();

    /// A claim that a rule reads, as opposed to one that it brings about.
    ClaimPattern askedClaim();
    EventPattern eventPattern();

    /// `kiss(A, B) [tags] about CLAIM`.
    EventPattern plainEvent();
    void tags(EventPattern& event);
    Quantity quantity();
    Sum sum();
    Condition condition();
    PlacePattern place();
    /// What follows `A wants`. No kind is `_` in a condition, and `nothing` in an effect.
    Desire desire(Slot who);

    void mention(Mention::Kind kind, const Token& token, bool produces = false);

private:
    Slot role();
    /// The bracketed list after a kind.
    ClaimPattern subjectsOf(Word kind);
    std::optional<Quantity> timeOfDay();
    Test mindTest(Slot holder);
    Slot exactly(Sorts allowed = sorts::person);
    Test test();
    Comparison comparison();
    Background membership(Sorts allowed);
    OnStage stageTest(OnStage::Kind kind);
    [[nodiscard]] bool isComparisonNext() const;

    Line& m_line;
    Rule& m_rule;
    Lexicon& m_lexicon;
    std::vector<Mention>& m_mentions;
    bool m_isExact;
    SlotSet m_seen = 0;
};

/// The slot of a variable, a named person or a tale. Fails if no `on` or `when` line gives it a value.
[[nodiscard]] Slot slotOf(const Rule& rule, const std::string& name, const Line& line, const Token& at,
                          bool mustBeFound);

} // namespace hearsay
