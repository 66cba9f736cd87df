#pragma once

#include "formats/json/JsonField.h"
#include "formats/json/JsonText.h"
#include "scenario/UnderWay.h"

namespace hearsay {

[[nodiscard]] UnderWay readUnderWay(JsonField& field);
/// Each of its lists that has entries, by its key.
[[nodiscard]] std::vector<std::pair<std::string_view, std::vector<JsonText>>> listsOf(const UnderWay& underWay);

} // namespace hearsay
