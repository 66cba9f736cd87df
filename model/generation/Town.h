#pragma once

#include "generation/Names.h"
#include "scenario/Scenario.h"

namespace hearsay {

/// A new town: a stage, households, workplaces, clustered friendships and secrets.
[[nodiscard]] Scenario generateTown(std::size_t people, std::uint64_t seed, const Names& names);

/// Gives a cast that has no stage a town to live in, with partners under one roof and friends close by.
void settleInTown(Scenario& scenario, const Names& names);

} // namespace hearsay
