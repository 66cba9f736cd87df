#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

namespace hearsay {

class JsonField;

inline constexpr std::string_view scenarioFormat = "hearsay-scenario";
inline constexpr std::uint64_t scenarioVersion = 3;

/// Reads and validates a scenario. Throws `InputError` with every fault that it finds; warnings go to `diagnostics`.
[[nodiscard]] Scenario parseScenario(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// Reads some or all of the fields of one of the present version, and leaves validating it to the caller.
[[nodiscard]] Scenario readScenarioFields(JsonField& field, Diagnostics& diagnostics);

/// In a stable order, with an entry to a line, so that it diffs well.
[[nodiscard]] std::string scenarioText(const Scenario& scenario);

} // namespace hearsay
