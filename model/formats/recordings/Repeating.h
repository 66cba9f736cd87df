#pragma once

#include "formats/recordings/InputCodec.h"

#include <nlohmann/json_fwd.hpp>

// Where an input names a person, it may list several, or pick them. It then comes to a plain input for each, and
// those are what a run takes and a recording holds.

namespace hearsay {

struct Location;

using PlainReader = std::vector<Input> (*)(const std::string& key, JsonField& input, const InputScope& scope);

/// `body` is what stands under the input's key.
[[nodiscard]] bool isForSeveral(const nlohmann::json& body);
/// Whether what it comes to depends on how the run stands.
[[nodiscard]] bool picksPeople(const nlohmann::json& input);
/// For an input that came to nothing: warns if it picks people, and did not ask for none.
void warnOfEmptyPick(const nlohmann::json& input, const Location& where, Diagnostics& diagnostics);

/// The scope must have a run. Throws `InputError`.
[[nodiscard]] std::vector<Input> readForEach(const std::string& key, JsonField& input, const InputScope& scope,
                                             PlainReader reader);

} // namespace hearsay
