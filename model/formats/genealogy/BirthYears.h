#pragma once

#include "formats/genealogy/FamilyTree.h"

namespace hearsay {

/// As somebody's own record has it: by their birth, or else by an age at some date, or by their christening.
[[nodiscard]] DateSpan birthOf(const Individual& person);

/// The years between which somebody must have been born.
struct BirthYears {
    std::optional<int> earliest;
    std::optional<int> latest;
};

/// For each individual. What their own record leaves open is narrowed by their kin's, unless lives are `isEpic`.
[[nodiscard]] std::vector<BirthYears> birthYearsIn(const FamilyTree& tree, bool isEpic);

} // namespace hearsay
