#pragma once

#include "formats/importing/Import.h"

namespace hearsay {

/// A family tree in GEDCOM 5.5 or 7. Throws `InputError` at the first fault.
[[nodiscard]] Scenario parseGedcom(std::string_view bytes, const Import& import);

} // namespace hearsay
