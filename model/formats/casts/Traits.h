#pragma once

#include "formats/importing/Import.h"

#include <span>

namespace hearsay {

struct TraitCell {
    Person* person = nullptr;
    std::string_view text;
};

/// Numbers become one trait, scaled if they are not from 0 to 100; so do yes and no. A few categories become a trait
/// each. False if the column is none of these.
bool makeTraits(const std::string& heading, std::span<const TraitCell> cells, const Import& import);

} // namespace hearsay
