#pragma once

#include "formats/importing/Import.h"

// Each takes a file's bytes, and throws `InputError` at the first fault.
namespace hearsay {

/// An edge list, a table of people or an adjacency matrix.
[[nodiscard]] Scenario parseCastTable(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseGraphMl(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseGexf(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseDot(std::string_view bytes, const Import& import);
[[nodiscard]] Scenario parseNodeLink(std::string_view bytes, const Import& import);

} // namespace hearsay
