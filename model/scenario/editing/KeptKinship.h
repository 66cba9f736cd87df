#pragma once

#include "scenario/RomanceGuard.h"
#include "scenario/Scenario.h"

namespace hearsay::edits {

/// `rest` is what is left of `whole` without some of its people. Those who were kin only through them get a tie that
/// says so: the children of a parent who has gone are siblings. `either` is all who go, or all who stay.
void keepKinship(const Scenario& whole, Scenario& rest, std::span<const std::string> either);

/// Gives two people, by their indices, a tie that only bars romance, and tells the scenario's guard of it. False if
/// they need none, as they may be kin already or are written as a couple.
bool barAsPossibleKin(Scenario& scenario, RomanceGuard& guard, std::size_t a, std::size_t b, bool isSecret);

} // namespace hearsay::edits
