#pragma once

#include "editions/Edition.h"
#include "formats/books/Book.h"

namespace hearsay {

/// How many faces of the smallest die that will do go to each of some rumours, which come likeliest first. There must
/// be from 1 to 20.
[[nodiscard]] std::vector<int> facesFor(std::span<const float> weights);

/// A table for each place in which anything is being said.
[[nodiscard]] book::Book rumourTablesOf(const Edition& edition);

} // namespace hearsay
