#pragma once

#include "core/Random.h"
#include "generation/Names.h"
#include "scenario/Stage.h"

namespace hearsay {

/// A square with houses and workplaces round it. The numbers are indices of places.
struct Quarter {
    std::vector<std::size_t> houses;
    std::vector<std::size_t> workplaces;
};

struct TownPlan {
    Stage stage;
    std::vector<Quarter> quarters;
};

/// A stage with room for so many people, as far as the largest stage allows.
[[nodiscard]] TownPlan planTown(std::size_t people, const Names& names, Random random);

} // namespace hearsay
