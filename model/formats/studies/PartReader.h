#pragma once

#include "formats/studies/StudyTable.h"

namespace hearsay {

/// Reads no further than the header. Throws `InputError`.
[[nodiscard]] Part readPartHeader(const std::string& path);
enum class Extent : std::uint8_t { Whole, SoFar };
/// Streams a part. Throws `InputError` at a row that is damaged or out of turn, or if it should be whole and is not.
void readPartRows(const std::string& path, const std::function<void(const Row&)>& take, Extent extent = Extent::Whole);

} // namespace hearsay
