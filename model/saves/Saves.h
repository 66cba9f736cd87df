#pragma once

#include "run/Run.h"

namespace hearsay {

inline constexpr std::uint64_t saveVersion = 2;

/// Something that a restored run has lost.
struct Dropped {
    std::string what; ///< "person", "thing", "place" or "rule".
    std::string id;
};

struct Restored {
    std::unique_ptr<Run> run;
    double spareTicks = 0;
    std::vector<Dropped> dropped;
    bool isPatched = false; ///< By its scenario or its packs, so that it may not go on as it would have.
};

/// `spareTicks` is the share of a tick that a game has stepped beyond the run's time.
[[nodiscard]] std::string saveOf(const Run& run, double spareTicks);

/// With its checksum.
[[nodiscard]] std::string sealed(std::string bytes);

/// Under the built-in packs, and under `patch` if there is one. Throws `InputError`.
/// `onRead` is shown the state as it was saved, before either bears on it.
[[nodiscard]] Restored restore(std::string_view save, std::optional<Scenario> patch, Diagnostics& diagnostics,
                               const std::function<void(const Run&)>& onRead = {});

} // namespace hearsay
