#pragma once

#include <string>
#include <string_view>

// Formats that are not read, and must not pass for a table. Each function throws an `InputError` that names one.
namespace hearsay {

void refuseBinary(std::string_view bytes, const std::string& path);
/// `opening` is the file's first text, as UTF-8.
void refuseOtherText(std::string_view opening, const std::string& path);
void refuseUnknownMarkup(std::string_view opening, const std::string& path);
/// Its rows are a person and all their neighbours, which would be taken for two ends and a kind.
void refuseAdjacencyList(std::string_view bytes, const std::string& path);

} // namespace hearsay
