#pragma once

#include <functional>
#include <string>

namespace hearsay::test {

/// Gives a number below the one that it is given.
using Chooser = std::function<std::size_t(std::size_t)>;

/// A few legal rules, plots and sets of lines, of any clauses, for `legal-world.hearsay`. A chooser that gives only
/// 0 ends soon.
[[nodiscard]] std::string legalRules(const Chooser& choose);

} // namespace hearsay::test
