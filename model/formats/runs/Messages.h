#pragma once

#include "core/Diagnostics.h"
#include "formats/json/JsonText.h"
#include "simulation/Input.h"
#include "simulation/RunSetup.h"

#include <optional>
#include <string_view>
#include <vector>

namespace hearsay {

class JsonField;

/// From an object such as `{"tell": {…}}`. Unset if none of its keys is a verb.
[[nodiscard]] std::optional<Message> readMessage(JsonField& field, Diagnostics& diagnostics);
void addMessage(JsonText& object, const Message& message);

/// Reads JSON Lines of timed messages. Each id must be in the scenario, and be of the sort that its place asks for.
[[nodiscard]] std::vector<TimedInput> parseInputs(std::string_view text, const std::string& file,
                                                  const Scenario& scenario, const Lexicon& lexicon,
                                                  Diagnostics& diagnostics);

} // namespace hearsay
