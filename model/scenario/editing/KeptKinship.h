#pragma once

#include "scenario/Scenario.h"

namespace hearsay::edits {

/// `rest` is what is left of `whole` without some of its people. Those who were kin only through them get a tie that
/// says so: the children of a parent who has gone are siblings.
void keepKinship(const Scenario& whole, Scenario& rest);

} // namespace hearsay::edits
