#pragma once

#include <string>

namespace CLI {
class App;
}

namespace hearsay {

/// In roff, from the same definitions as `--help`, so that the two cannot differ.
[[nodiscard]] std::string manualPageOf(const CLI::App& app);

} // namespace hearsay
