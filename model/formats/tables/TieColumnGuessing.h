#pragma once

#include "formats/tables/TableLayout.h"
#include "formats/tables/TableSample.h"

namespace hearsay {

/// For a list of ties whose layout has its headings: which columns hold the two ends, the kind and the weight, and how
/// sure that is.
void guessTieColumns(const Sample& sample, const ImportChoices& choices, TableLayout& layout);

} // namespace hearsay
