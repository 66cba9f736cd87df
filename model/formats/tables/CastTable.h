#pragma once

#include "formats/importing/Import.h"

namespace hearsay {

/// An edge list, a table of people or an adjacency matrix. Throws `InputError` at the first fault.
[[nodiscard]] Scenario parseCastTable(std::string_view bytes, const Import& import);

} // namespace hearsay
