#pragma once

#include "core/Id.h"
#include "core/Verdict.h"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hearsay {

struct Story;

/// Which stories are wanted. Whatever is left empty lets all pass.
struct StoryQuery {
    std::vector<std::string> words; ///< All must be in the text, the rule or the verdict, in any letter case.
    std::set<std::string> rules;
    std::set<Verdict> verdicts;
    std::set<std::string> people;
    std::optional<std::set<std::size_t>> stories;

    [[nodiscard]] bool passes(const Story& story, const std::function<const std::string&(PersonId)>& idOf) const;
    bool operator==(const StoryQuery&) const = default;
};

} // namespace hearsay
