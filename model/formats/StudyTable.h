#pragma once

#include "study/Study.h"

// A study's rows as CSV. A part has one column more than a whole table: its heading says what study and what shard it
// is, and its cells hold the rest of each row. So a part needs no other file beside it.

namespace hearsay {

[[nodiscard]] std::string tableHeader(const Prospectus& prospectus);
[[nodiscard]] std::string tableLine(const Prospectus& prospectus, const Row& row);

inline constexpr std::string_view partFormat = "hearsay-study-part";
inline constexpr std::uint64_t partVersion = 1;

struct Part {
    Prospectus prospectus;
    Shard shard;
};

[[nodiscard]] std::string partHeader(const Part& part);
[[nodiscard]] std::string partLine(const Prospectus& prospectus, const Row& row);

/// Reads no further than the header. Throws `InputError`.
[[nodiscard]] Part readPartHeader(const std::string& path);
enum class Extent : std::uint8_t { Whole, SoFar };
/// Streams a part. Throws `InputError` at a row that is damaged or out of turn, or if it should be whole and is not.
void readPartRows(const std::string& path, const std::function<void(const Row&)>& take, Extent extent = Extent::Whole);

} // namespace hearsay
