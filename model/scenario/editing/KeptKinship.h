#pragma once

#include "scenario/Scenario.h"

namespace hearsay::edits {

/// `rest` is what is left of `whole` without some of its people. Those who were kin only through them get a tie that
/// says so: the children of a parent who has gone are siblings. `either` is all who go, or all who stay.
void keepKinship(const Scenario& whole, Scenario& rest, std::span<const std::string> either);

} // namespace hearsay::edits
