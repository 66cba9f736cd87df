#pragma once

#include "formats/json/JsonText.h"
#include "society/Society.h"
#include "speech/Turn.h"

namespace hearsay {

[[nodiscard]] JsonText turnJson(const Turn& turn, const Society& society);
[[nodiscard]] JsonText dialogueJson(const Dialogue& talk, const Society& society);
[[nodiscard]] JsonText idsJson(std::span<const PersonId> people, const Society& society);

} // namespace hearsay
