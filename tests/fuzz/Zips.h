#pragma once

#include <string>
#include <vector>

namespace hearsay::test {

/// Names and contents.
using ZipParts = std::vector<std::pair<std::string, std::string>>;

[[nodiscard]] std::string zipOf(const ZipParts& parts);
/// A workbook whose one sheet holds that XML.
[[nodiscard]] std::string xlsxOf(const std::string& sheet, const ZipParts& more = {});
/// A workbook of those tables, in XML.
[[nodiscard]] std::string odsOf(const std::string& tables);

} // namespace hearsay::test
