#pragma once

#include "formats/tables/TableLayout.h"
#include "formats/tables/TableSample.h"

namespace hearsay {

/// For a table whose header names no source and target: whether it lists people, ties or a matrix, whether it has a
/// header at all, and which columns hold the names.
void guessShape(const Sample& sample, const ImportChoices& choices, TableLayout& layout);

} // namespace hearsay
