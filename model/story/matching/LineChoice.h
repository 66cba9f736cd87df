#pragma once

#include "story/matching/Conditions.h"
#include "story/rules/LineSet.h"

#include <variant>

namespace hearsay {

/// What a cue gives for one parameter of a set.
using Given = std::variant<SubjectId, Claim>;

struct FittingLine {
    const LineSet::Line* line = nullptr;
    Binding binding;

    [[nodiscard]] const Variant& variant() const { return line->rule.wordings.front(); }
};

/// Of those that fit, the ones with most conditions, in the order written. A line that would try too many casts does
/// not fit.
[[nodiscard]] std::vector<FittingLine> fittingLines(const LineSet& set, std::span<const Given> about,
                                                    const Situation& situation);

} // namespace hearsay
