#pragma once

#include "formats/importing/Import.h"

#include <span>

namespace hearsay {

struct TraitCell {
    Person* person = nullptr;
    std::string_view text;
};

/// Numbers become one trait, scaled if they are not from 0 to 100; so do yes and no. A few categories become a trait
/// each. False if the column is none of these. Throws `InputError` at a number that could be either of two.
bool makeTraits(const std::string& heading, std::span<const TraitCell> cells, const Import& import,
                bool mayGroupByDots = false);

} // namespace hearsay
